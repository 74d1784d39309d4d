// Every format that a dungeon can be written in, by name. Nothing here touches a file.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/atlas.hpp"
#include "warren/io/document.hpp"
#include "warren/io/image.hpp"
#include "warren/io/picture_options.hpp"
#include "warren/io/tiled_options.hpp"

namespace warren {

// Which of FormatOptions concern a format.
enum class FormatKind : std::uint8_t {
  text,     // ASCII and JSON.
  picture,  // It takes FormatOptions::picture.
  tiled     // A map for Tiled or LDtk.
};

// One way to write a dungeon.
struct Format {
  std::string_view name = {};          // As write_format takes it, such as "svg".
  std::string_view extension = {};     // With its dot.
  std::string_view media_type = {};    // For a Content-Type, such as "image/svg+xml".
  FormatKind kind = FormatKind::text;  // Which options concern it.
};

// Each format takes what concerns it.
struct FormatOptions {
  PictureOptions picture = {};      // For the formats of FormatKind::picture.
  std::optional<Atlas> atlas = {};  // For Tiled. If unset, the map names default_tileset_name.
  bool colour = false;              // Whether ascii has a terminal's escapes.
  bool portable = true;             // Whether a Tiled map suits game engines; see TiledOptions.
  Collision collision = Collision::none;  // Of a Tiled map.
  // See TiledOptions. The art itself comes from the document's options.
  std::string art_folder = {};
  std::string folder = {};  // The paths in a dungeon's JSON begin there too.
  Sink warn = {};           // Is told of what a map for an editor cannot hold.
  // The saved dungeon or config that it came from, if any. Art that is not where that says is
  // looked for beside it.
  std::string source = {};
};

// The first is the default. "png" is among them if WARREN_WITH_PNG is defined, as it is for the
// target warren::compiled. Elsewhere that takes stb_image_write.h, compiled in one file of yours.
WARREN_API std::span<const Format> all_formats();

// The error suggests the nearest name.
WARREN_API Result<Format> find_format(std::string_view name);

// Calls the writer of the format with that name, and fails and costs as that does.
WARREN_API Result<void> write_format(const Document& document, std::string_view format,
                                     const Sink& sink, const FormatOptions& options = {});

// The same, as one string.
WARREN_API Result<std::string> to_format(const Document& document, std::string_view format,
                                         const FormatOptions& options = {});

// It needs WARREN_WITH_PNG.
WARREN_API Result<void> write_png(const Image& image, const Sink& sink);

// The PNG that a Tiled map without an atlas names. It needs WARREN_WITH_PNG.
WARREN_API Result<void> write_default_tileset(const Sink& sink);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/config/detail/formats.hpp"
#endif
