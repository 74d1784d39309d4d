// The files that a config or a saved dungeon stands on.
#pragma once

#include <filesystem>
#include <system_error>

#include "warren/import/limits.hpp"
#include "warren/io/detail/json/room_paths.hpp"
#include "warren/io/detail/read_through.hpp"

namespace warren::detail::config {

inline Result<std::string> read_used(const ImportOptions& from, const std::string& path,
                                     std::size_t limit) {
  if (from.uses) from.uses(path);
  return read_through(from.files, path, limit);
}

inline bool is_editor_json_at(const ImportOptions& from, const std::string& path) {
  if (extension_of(path) != ".json") return false;
  const Result<std::string> text = read_through(from.files, path, max_import_file_bytes);
  return text && is_editor_json(*text);
}

// Rooms that the file at `holder` embeds, with their paths from the working folder.
inline std::string taken_from(std::string_view holder, const std::string& rooms,
                              const ImportOptions& from) {
  const bool anchored = is_anchored(rooms);
  if (!anchored && !from.uses) return rooms;
  const std::string moved = with_paths(rooms, false, [&](const std::string& path) {
    std::string beside = path_within(folder_of(holder), path);
    if (from.uses) from.uses(beside);
    if (from.uses && !anchored) from.uses(path);
    return beside;
  });
  return anchored ? moved : rooms;
}

// A file that went to standard output, or came from 1.1, cannot know where it lies: its paths begin
// where it was made. That is taken to be the working folder, unless its files are only beside it.
inline std::string found_beside(std::string_view holder, const std::string& options) {
  const std::string folder = folder_of(holder);
  if (folder.empty()) return options;
  return with_rooms(options, [&](const std::string& rooms) {
    bool here = false;
    bool beside = false;
    const std::string moved = with_paths(rooms, false, [&](const std::string& path) {
      std::error_code missing;
      std::string other = path_within(folder, path);
      here = here || std::filesystem::exists(path_of(path), missing);
      beside = beside || std::filesystem::exists(path_of(other), missing);
      return other;
    });
    return beside && !here ? moved : rooms;
  });
}

}  // namespace warren::detail::config
