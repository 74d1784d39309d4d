#include "formats.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "warren/io/ascii.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/json_write.hpp"
#include "warren/io/svg.hpp"
#include "warren/io/tiled.hpp"

namespace warren::cli {
namespace {

Result<void> write_png(const Image& image, const Sink& sink) {
  const auto send = [](void* to, void* bytes, int count) {
    (*static_cast<Sink*>(to))({static_cast<const char*>(bytes), detail::to_size(count)});
  };
  Sink to = sink;
  if (stbi_write_png_to_func(send, &to, image.width(), image.height(), sizeof(Pixel),
                             image.cells().data(), 0) != 0) {
    return {};
  }
  return detail::fail(ErrorCode::too_large, {"out of memory for a PNG of ", image.size()});
}

}  // namespace

std::span<const Format> all_formats() {
  using enum Format::Kind;
  static constexpr std::array<Format, 7> formats = {{
      {"ascii", ".txt", "text/plain", text,
       [](const Document& document, const Sink& sink, const Look& look) {
         return write_ascii(document, sink, {.colour = look.colour, .legend = look.picture.legend});
       }},
      {"json", ".json", "application/json", text,
       [](const Document& document, const Sink& sink, const Look&) {
         return write_json(document, sink);
       }},
      {"dot", ".dot", "text/vnd.graphviz", picture,
       [](const Document& document, const Sink& sink, const Look& look) {
         return write_dot(document, sink, look.picture);
       }},
      {"svg", ".svg", "image/svg+xml", picture,
       [](const Document& document, const Sink& sink, const Look& look) {
         return write_svg(document, sink, look.picture);
       }},
      {"png", ".png", "image/png", picture,
       [](const Document& document, const Sink& sink, const Look& look) {
         const Result<Image> image = to_image(document, look.picture);
         return image ? write_png(*image, sink) : image.error();
       }},
      {"tmx", ".tmx", "application/xml", tiled,
       [](const Document& document, const Sink& sink, const Look& look) {
         return write_tmx(document, sink, {look.atlas});
       }},
      {"tmj", ".tmj", "application/json", tiled,
       [](const Document& document, const Sink& sink, const Look& look) {
         return write_tmj(document, sink, {look.atlas});
       }},
  }};
  return formats;
}

Result<Format> format_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Format& format : all_formats()) {
    if (format.name == name) return format;
    names.push_back(format.name);
  }
  return detail::fail(ErrorCode::bad_option, {"--format: ", detail::in_quotes(name),
                                              " is unknown; ", detail::suggestion(name, names)});
}

Result<std::string> to_format(const Document& document, std::string_view name, const Look& look) {
  const Result<Format> format = format_named(name);
  if (!format) return format.error();
  return detail::collect([&](const Sink& sink) { return format->write(document, sink, look); });
}

std::vector<Option> options_of(PictureOptions& picture) {
  constexpr std::string_view group = "Pictures";
  const std::vector<std::string_view> tints(detail::tint_words.begin(), detail::tint_words.end());
  return {
      {"tint", choice(picture.tint, tints), "TINT", "What a room's colour shows", {}, group},
      {"solution", &picture.solution, "", "Draw the steps that win", {}, group},
      {"legend", &picture.legend, "", "Add the legend and the seed", {}, group},
      {"scale", &picture.scale, "PIXELS",
       "The side of a tile; by default 12, or less in a large png", Bounds{1, 64}, group},
  };
}

Result<void> write_default_tileset(const Sink& sink) { return write_png(default_tileset(), sink); }

Result<Atlas> atlas_from(std::string_view text, std::string_view file) {
  Result<Atlas> atlas = read_atlas(text);
  if (!atlas) return detail::fail(atlas.error().code, {file, ": ", atlas.error().message});
  return atlas;
}

}  // namespace warren::cli
