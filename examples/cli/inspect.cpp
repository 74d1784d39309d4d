// The command `inspect`. The one file that decodes images.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#include <stb_image.h>

#include <cstring>
#include <filesystem>
#include <memory>
#include <system_error>

#include "commands.hpp"
#include "files.hpp"
#include "warren/import/inspect.hpp"
#include "warren/import/limits.hpp"
#include "warren/io/file.hpp"

namespace warren::cli {
namespace {

std::optional<Image> read_image(const std::string& path) {
  const Result<std::string> file = read_file(path, max_import_file_bytes);
  const auto* const bytes = file ? reinterpret_cast<const stbi_uc*>(file->data()) : nullptr;
  const int length = file ? static_cast<int>(file->size()) : 0;
  Size size;
  const bool fits = file &&
                    stbi_info_from_memory(bytes, length, &size.width, &size.height, nullptr) != 0 &&
                    size.area() <= max_picture_pixels;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      fits ? stbi_load_from_memory(bytes, length, &size.width, &size.height, nullptr, sizeof(Pixel))
           : nullptr,
      stbi_image_free);
  if (!pixels) {
    warn(in_quotes(path) + " is missing, or is no PNG, JPEG, BMP or GIF, so its art is left out");
    return std::nullopt;
  }
  Image image(size);
  std::memcpy(static_cast<void*>(image.cells().data()), pixels.get(), image.cells().size_bytes());
  return image;
}

Result<void> draw_as_read(const std::vector<std::string>& paths, const ImportOptions& options,
                          const std::string& path) {
  const Result<Image> image = picture_as_read(paths, options, read_image);
  if (!image) return image.error();
  return write_to(path, [&](const Sink& sink) { return write_png(*image, sink); });
}

}  // namespace

Result<Exit> run_inspect(const std::vector<std::string>& paths, const Input& flags,
                         const std::string& output) {
  if (flags.picture && path_from(*flags.picture).extension() != ".png")
    return usage("--picture: name a .png");
  std::error_code missing;
  if (output != "-" && !is_stream(output) &&
      std::filesystem::exists(std::filesystem::symlink_status(path_from(output), missing)))
    return usage("will not write over " + output + "; name another file");
  const ImportOptions options = import_options(flags.editor);
  const Result<Inspection> found = inspect(paths, options);
  if (!found) return found.error();
  std::string text = flags.picture && !found->own_mapping.empty() ? "" : found->report + "\n";
  if (!found->own_mapping.empty())
    text += "Its mapping is " + bare_or_quoted(found->own_mapping) + ".\n";
  if (output == "-" && found->own_mapping.empty()) {
    text += "A draft of a mapping, which -o writes:\n" + found->mapping;
  } else if (output != "-") {
    if (auto ok = write_to(output, source_of(found->mapping)); !ok) return ok.error();
    text += "A draft of its mapping is in " + bare_or_quoted(output) +
            ". Check it, and answer its questions.\n";
  }
  Result<Exit> printed = print(text, Exit::done);
  if (!printed || !flags.picture) return printed;
  if (auto ok = draw_as_read(paths, options, *flags.picture); !ok) return ok.error();
  return printed;
}

}  // namespace warren::cli
