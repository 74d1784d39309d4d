// The table of formats and their writers. The one header that uses stb_image_write.
#pragma once

#ifdef WARREN_WITH_PNG
#include <stb_image_write.h>
#include <algorithm>
#include <memory>
#endif

#include "warren/config/detail/option_json.hpp"
#include "warren/config/detail/used_files.hpp"
#include "warren/config/formats.hpp"
#include "warren/io/ascii.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/json_write.hpp"
#include "warren/io/ldtk.hpp"
#include "warren/io/svg.hpp"
#include "warren/io/tiled.hpp"
#include "warren/io/tileset.hpp"

namespace warren {

WARREN_API Result<void> write_png(const Image& image, [[maybe_unused]] const Sink& sink) {
  using namespace detail;
#ifdef WARREN_WITH_PNG
  Sink own = sink;
  const auto send = [](void* to, void* bytes, int count) {
    (*static_cast<Sink*>(to))({static_cast<const char*>(bytes), to_size(count)});
  };
  if (stbi_write_png_to_func(send, &own, image.width(), image.height(), sizeof(Pixel),
                             image.cells().data(), 0) != 0) {
    return {};
  }
  return fail(ErrorCode::too_large, {"out of memory for a PNG of ", image.size()});
#else
  return fail(ErrorCode::bad_option, {"a PNG of ", image.size(), " needs WARREN_WITH_PNG defined"});
#endif
}

namespace detail::config {

// With the art of the rooms that the document embeds, if any came from an editor.
template <auto Write>
Result<void> write_for_editor(const Document& document, const Sink& sink,
                              const FormatOptions& look) {
  TiledOptions options = {look.atlas,      look.portable, look.collision, nullptr,
                          look.art_folder, look.folder,   look.warn};
  JsonTree tree;
  Templates sources;
  if (parse_json(found_beside(look.source, document.options), tree))
    read(JsonValue(tree, 0)["templates"], &sources);
  if (std::any_of(sources.begin(), sources.end(), is_imported)) {
    if (tree.error) return fail(tree.error->code, {"options: ", tree.error->message});
    Result<TemplateSet> set = make_template_set(sources, "free");
    if (!set) return set.error();
    options.templates = *set;
  }
  return Write(document, sink, options);
}

struct FormatWriter {
  Format format;
  Result<void> (*write)(const Document&, const Sink&, const FormatOptions&);
};

inline constexpr FormatWriter format_writers[] = {
    {{"ascii", ".txt", "text/plain", FormatKind::text},
     [](const Document& document, const Sink& sink, const FormatOptions& look) {
       return write_ascii(document, sink, {.colour = look.colour, .legend = look.picture.legend});
     }},
    {{"json", ".json", "application/json", FormatKind::text},
     [](const Document& document, const Sink& sink, const FormatOptions& look) {
       if (look.folder.empty() || document.options.find("imported_rooms") == std::string::npos)
         return write_json(document, sink);
       Document saved = document;
       saved.options = anchored_at(found_beside(look.source, document.options), look.folder);
       return write_json(saved, sink);
     }},
    {{"dot", ".dot", "text/vnd.graphviz", FormatKind::picture},
     [](const Document& document, const Sink& sink, const FormatOptions& look) {
       return write_dot(document, sink, look.picture);
     }},
    {{"svg", ".svg", "image/svg+xml", FormatKind::picture},
     [](const Document& document, const Sink& sink, const FormatOptions& look) {
       return write_svg(document, sink, look.picture);
     }},
#ifdef WARREN_WITH_PNG
    {{"png", ".png", "image/png", FormatKind::picture},
     [](const Document& document, const Sink& sink, const FormatOptions& look) {
       const Result<Image> image = to_image(document, look.picture);
       return image ? write_png(*image, sink) : image.error();
     }},
#endif
    {{"tmx", ".tmx", "application/xml", FormatKind::tiled}, write_for_editor<write_tmx>},
    {{"tmj", ".tmj", "application/json", FormatKind::tiled}, write_for_editor<write_tmj>},
    {{"ldtk", ".ldtk", "application/json", FormatKind::tiled}, write_for_editor<write_ldtk>},
};

inline Result<FormatWriter> find_writer(std::string_view name) {
  std::vector<std::string_view> names;
  for (const FormatWriter& writer : format_writers) {
    if (writer.format.name == name) return writer;
    names.push_back(writer.format.name);
  }
  return fail(ErrorCode::bad_option, {in_quotes(name), " is unknown; ", suggestion(name, names)});
}

}  // namespace detail::config

WARREN_API std::span<const Format> all_formats() {
  static const std::vector<Format> formats = [] {
    std::vector<Format> all;
    for (const auto& writer : detail::config::format_writers) all.push_back(writer.format);
    return all;
  }();
  return formats;
}

WARREN_API Result<Format> find_format(std::string_view name) {
  const auto writer = detail::config::find_writer(name);
  if (!writer) return writer.error();
  return writer->format;
}

WARREN_API Result<void> write_format(const Document& document, std::string_view format,
                                     const Sink& sink, const FormatOptions& options) {
  const auto writer = detail::config::find_writer(format);
  return writer ? writer->write(document, sink, options) : writer.error();
}

WARREN_API Result<std::string> to_format(const Document& document, std::string_view format,
                                         const FormatOptions& options) {
  return detail::collect(
      [&](const Sink& sink) { return write_format(document, format, sink, options); });
}

WARREN_API Result<void> write_default_tileset(const Sink& sink) {
  return write_png(default_tileset(), sink);
}

}  // namespace warren
