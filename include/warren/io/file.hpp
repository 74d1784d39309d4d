// Reads and writes whole files. A write that fails leaves what was there.
// On Windows, a path that is not ASCII needs a program whose code page is UTF-8.
#pragma once

#include <array>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "warren/io/detail/draft.hpp"
#include "warren/io/document.hpp"

namespace warren {

// All that is left of an open stream, which errors call `name`. Linear time and memory.
// `expected` is its length in bytes, if known, and saves copying.
inline Result<std::string> read_stream(std::FILE* stream, std::string_view name,
                                       std::size_t limit = max_file_bytes,
                                       std::size_t expected = 0) {
  std::string text;
  text.reserve(expected);
  std::array<char, 16'384> piece = {};
  while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), stream)) {
    if (count > limit - text.size()) return detail::too_long(name, limit);
    text.append(piece.data(), count);
  }
  if (std::ferror(stream) != 0) return detail::cannot("read", name);
  return text;
}

// A file of more than `limit` bytes is refused unread.
inline Result<std::string> read_file(const std::string& path, std::size_t limit = max_file_bytes) {
  const detail::OpenFile file = detail::open_file(path, "rb");
  if (!file) return detail::cannot("read", path);
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > limit) return detail::too_long(path, limit);
  return read_stream(file.get(), path, limit, no_size ? 0 : detail::to_size(size));
}

namespace detail {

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

}  // namespace detail

// Writes to an open stream and flushes it, so that a full disk is noticed.
inline Result<void> write_stream(std::FILE* stream, std::string_view name, const Source& source) {
  Result<void> written;
  const Result<void> made = source([&](std::string_view piece) {
    if (written) written = detail::write_piece(stream, name, piece);
  });
  if (written && std::fflush(stream) != 0) written = detail::cannot("write", name);
  return made ? written : made;
}

// Whether `path` is a device, a pipe or an open descriptor, beside which no other file can go.
inline bool is_stream(const std::string& path) {
  return detail::file_to_replace(detail::path_of(path)).empty();
}

// Writes a new file beside `path` and renames it into place, with the old one's permissions. So if
// the source fails or throws, or the disk fails, the old file is whole and the new one is gone.
// A symbolic link is followed and kept.
inline Result<void> write_file(const std::string& path, const Source& source) {
  using namespace detail;
  const std::filesystem::path target = file_to_replace(path_of(path));
  if (target.empty()) {
    OpenFile file = open_file(path, "ab");
    if (!file) return cannot("write", path);
    if (auto ok = write_stream(file.get(), path, source); !ok) return ok;
    return close_written(std::move(file), path);
  }
  std::error_code ignored;
  // Renaming would get round a file's being read-only.
  if (std::filesystem::exists(target, ignored) && !open_file(path, "ab")) {
    return cannot("write", path);
  }

  Draft draft(target, path);
  Result<void> written;
  const Result<void> made = source([&](std::string_view piece) {
    if (written) written = draft.append(piece);
  });
  if (!made || !written) return made ? written : made;
  return draft.replace_target();
}

inline Result<void> write_file(const std::string& path, std::string_view text) {
  return write_file(path, source_of(text));
}

}  // namespace warren
