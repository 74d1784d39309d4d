// Every format that a dungeon can be written in. It touches no file, so any front end can use it.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "options.hpp"
#include "warren/io/atlas.hpp"
#include "warren/io/palette.hpp"

namespace warren::cli {

// Each format takes what concerns it.
struct Look {
  PictureOptions picture = {};
  std::optional<Atlas> atlas = {};
  bool colour = false;  // Whether ascii has a terminal's escapes.
};

struct Format {
  enum class Kind : std::uint8_t { text, picture, tiled };

  std::string_view name;
  std::string_view extension;
  std::string_view media_type;
  Kind kind;
  Result<void> (*write)(const Document&, const Sink&, const Look&);
};

// The first is the default.
std::span<const Format> all_formats();

// The error suggests the nearest name.
Result<Format> format_named(std::string_view name);

// A whole file in the format of that name.
Result<std::string> to_format(const Document& document, std::string_view name,
                              const Look& look = {});

// The flags and controls that set `picture`, which must outlive them.
std::vector<Option> options_of(PictureOptions& picture);

// The PNG that a Tiled map without an atlas names as default_tileset_name.
Result<void> write_default_tileset(const Sink& sink);

// An error starts with `file`, the name of the text.
Result<Atlas> atlas_from(std::string_view text, std::string_view file);

}  // namespace warren::cli
