// A look at a project of Tiled's or LDtk's, if WARREN_WITH_IMPORT is defined.
#pragma once

#include <cstring>

#include "warren/c/detail/handles.hpp"
#include "warren/c/detail/options.hpp"

#ifdef WARREN_WITH_IMPORT
#include "warren/import/inspect.hpp"
#else
#include "warren/config/detail/importers.hpp"
#endif

namespace warren::detail::c {

#ifdef WARREN_WITH_IMPORT

inline Result<std::string> inspection_json(const std::string& path, const char* options) {
  ImportOptions how;
  const Result<void> ok = read_load_options(options, how);
  const Result<Inspection> found = ok ? inspect({path}, how) : ok.error();
  if (!found) return found.error();
  return fmt::format(R"({{"report":{},"mapping":{},"own_mapping":{}}})", json_string(found->report),
                     json_string(found->mapping), json_string(found->own_mapping));
}

inline Result<std::string> png_as_read(const std::string& path, const char* options,
                                       std::span<const std::uint8_t> pixels) {
  ImportOptions how;
  std::map<std::string, std::pair<Size, const std::uint8_t*>> art;
  const auto known =
      words("files", "mapping", "project", "levels", "start", "goal", "figures", "images");
  const Result<void> ok = read_options(options, known, [&](JsonValue root) {
    how = read_import_options(root);
    root["images"].each([&](JsonValue each) {
      each.allow_only(words("path", "size"));
      const auto [width, height] = each.needed("size").wholes<2>("[width, height]", 0, 32'767);
      const std::uint64_t bytes = sizeof(Pixel) * std::uint64_t{to_u32(width * height)};
      if (bytes > pixels.size()) return each.refuse("the pixels end before this image does");
      art[path_within("", std::string(each.needed("path").text()))] = {{width, height},
                                                                       pixels.data()};
      pixels = pixels.subspan(to_size(bytes));
    });
  });
  const auto read = [&](const std::string& name) -> std::optional<Image> {
    const auto found = art.find(path_within("", name));
    if (found == art.end() || found->second.first.area() == 0) return std::nullopt;
    Image image(found->second.first);
    std::memcpy(static_cast<void*>(image.cells().data()), found->second.second,
                image.cells().size_bytes());
    return image;
  };
  const Result<Image> image = ok ? picture_as_read({path}, how, read) : ok.error();
  if (!image) return image.error();
  return collect([&](const Sink& sink) { return write_png(*image, sink); });
}

#else

inline Error inspection_json(const std::string& path, const char* /*options*/) {
  return config::level_from_editor(path, {});
}

inline Error png_as_read(const std::string& path, const char* options,
                         std::span<const std::uint8_t> /*pixels*/) {
  return inspection_json(path, options);
}

#endif

}  // namespace warren::detail::c
