// Paths that one file gives for another. Nothing here touches the disk.
#pragma once

#include <filesystem>

#include "warren/model/names.hpp"

namespace warren::detail {

inline std::string folder_of(std::string_view path) {
  return std::string(path.substr(0, path.find_last_of("/\\") + 1));
}

// With its dot, in small letters.
inline std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./\\");
  return dot != path.npos && path[dot] == '.' ? lower_case(path.substr(dot)) : "";
}

// A file's name, without its folder or extension.
inline std::string stem_of(std::string_view path) {
  const std::string_view name = path.substr(folder_of(path).size());
  return std::string(name.substr(0, name.size() - extension_of(name).size()));
}

inline bool is_absolute(std::string_view path) {
  return path.find_first_of("/\\") == 0 || path.find(':') == 1;
}

// `path` as a file in `folder` means it, with no "." and no needless "..".
inline std::string path_within(const std::string& folder, const std::string& path) {
  if (is_absolute(path)) return path;
  return (std::filesystem::path(folder) / path).lexically_normal().generic_string();
}

inline bool is_editor_file(std::string_view path) {
  const std::string extension = extension_of(path);
  return extension == ".tmx" || extension == ".tmj" || extension == ".ldtk";
}

// Both editors once saved their files as .json.
inline bool is_editor_json(std::string_view text) {
  const auto has = [&](std::string_view field) { return text.find(field) != text.npos; };
  return (has("\"orientation\"") && has("\"tilesets\"")) ||
         (has("\"jsonVersion\"") && has("\"defs\""));
}

}  // namespace warren::detail
