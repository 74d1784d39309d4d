// Reads files and folders by the caller's own functions, or else from the disk.
#pragma once

#include <filesystem>
#include <system_error>

#include "warren/io/detail/open_file.hpp"
#include "warren/io/file.hpp"

namespace warren::detail {

inline Result<std::string> read_through(const FileReader& files, const std::string& path,
                                        std::size_t limit) {
  return files ? files(path, limit) : read_file(path, limit);
}

inline std::optional<std::vector<std::string>> list_through(const FolderReader& folders,
                                                            const std::string& path) {
  if (folders) return folders(path);
  std::error_code failed;
  std::filesystem::directory_iterator entry(path_of(path), failed);
  if (failed) return std::nullopt;
  std::vector<std::string> names;
  for (; !failed && entry != std::filesystem::directory_iterator(); entry.increment(failed)) {
    const std::u8string name = entry->path().filename().u8string();
    names.emplace_back(name.begin(), name.end());
  }
  return names;
}

}  // namespace warren::detail
