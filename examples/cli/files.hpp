// Writes output so that a run which fails or is interrupted leaves the folder as it was.
#pragma once

#include <filesystem>
#include <string>

#include "warren/io/document.hpp"

namespace warren::cli {

// Arguments are UTF-8, which on Windows a path made from a std::string need not assume.
inline std::filesystem::path path_from(const std::string& argument) {
  return std::u8string(argument.begin(), argument.end());
}

// The folder that holds a file, or "." if its path names none.
inline std::string folder_holding(const std::string& path) {
  const std::u8string folder = path_from(path).parent_path().generic_u8string();
  return folder.empty() ? "." : std::string(folder.begin(), folder.end());
}

// "-" stands for standard output. Neither of these writes over one of the run's inputs.
Result<void> write_to(const std::string& path, const Source& source);

// Also writes the default tileset beside the map, unless it is there already.
Result<void> write_with_tileset(const std::string& path, const Source& map);

}  // namespace warren::cli
