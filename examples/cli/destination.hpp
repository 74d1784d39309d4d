// Where a dungeon goes, and in what form.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "warren/config/formats.hpp"
#include "warren/io/kit.hpp"

namespace warren::cli {

// As the flags give it.
struct Destination {
  std::optional<std::string> format;  // If unset, from the path's extension.
  std::string path = "-";
  std::optional<std::string> atlas;  // The path of a JSON file.
  std::optional<std::string> kit;    // Likewise.
  std::optional<bool> portable;
  std::optional<std::string> collision;
  PictureOptions picture;
  bool fingerprint = false;
  std::string source;  // The file that the dungeon or its config comes from.
};

// A destination that has been checked, before the work of making a dungeon.
struct Target {
  Format format;
  FormatOptions look;
  std::string path;
  bool fingerprint = false;
  std::optional<Kit> kit = {};  // Set for glb.
};

inline Error usage(std::string message) { return {ErrorCode::bad_option, std::move(message)}; }

// A user's text, escaped so that it cannot drive a terminal, and cut short if long.
std::string in_quotes(std::string_view text);

// The same, but only if it holds more than a terminal should see.
std::string bare_or_quoted(const std::string& word);

std::string lower_case(std::string text);

void warn(std::string_view text);

bool is_terminal(std::FILE* stream);

// The formats of a dungeon, as "ascii|json|...".
std::string format_names();

Result<Format> format_for(const Destination& to);

Result<Target> target_of(const Destination& to);

// Also writes the default tileset beside a Tiled map that needs it, unless it is there already.
Result<void> save(const Document& document, const Target& target);

}  // namespace warren::cli
