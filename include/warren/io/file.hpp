// Reads and writes whole files. A write that fails leaves what was there.
#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "warren/core/detail/message.hpp"
#include "warren/io/document.hpp"

namespace warren {
namespace detail {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

inline std::error_code last_error() { return {errno, std::generic_category()}; }

inline Error cannot(std::string_view verb, std::string_view name,
                    std::error_code why = last_error()) {
  return fail(ErrorCode::file, {"cannot ", verb, " ", name, ": ", why.message()});
}

inline Error too_long(std::string_view name, std::size_t limit) {
  return fail(ErrorCode::too_large, {name, " is too large; the most is ", limit, " bytes"});
}

// The file that a write to `path` should replace, at the end of any symbolic links. Empty if `path`
// must be written in place: a device, a pipe, or an open descriptor such as /dev/stdout.
inline std::filesystem::path file_to_replace(std::filesystem::path path) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type != fs::file_type::regular && type != fs::file_type::not_found) return {};
  for (int hops = 0; hops < 64; ++hops) {
    const fs::path folder = fs::canonical(fs::absolute(path, error).parent_path(), error);
    if (folder == "/dev/fd" || folder.generic_string().starts_with("/proc/")) return {};
    const fs::path next = fs::read_symlink(path, error);
    if (error) return path;
    path = folder / next;
  }
  return {};
}

}  // namespace detail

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
  const detail::OpenFile file(std::fopen(path.c_str(), "rb"));
  if (!file) return detail::cannot("read", path);
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > limit) return detail::too_long(path, limit);
  return read_stream(file.get(), path, limit, no_size ? 0 : detail::to_size(size));
}

// Writes to an open stream and flushes it, so that a full disk is noticed.
inline Result<void> write_stream(std::FILE* stream, std::string_view name, const Source& source) {
  Result<void> written;
  const Result<void> made = source([&](std::string_view piece) {
    if (!written || piece.empty()) return;
    if (std::fwrite(piece.data(), 1, piece.size(), stream) != piece.size()) {
      written = detail::cannot("write", name);
    }
  });
  if (written && std::fflush(stream) != 0) written = detail::cannot("write", name);
  return made ? written : made;
}

// Whether `path` is a device, a pipe or an open descriptor, beside which no other file can go.
inline bool is_stream(const std::string& path) { return detail::file_to_replace(path).empty(); }

// Writes a new file beside `path` and renames it into place, with the old one's permissions. So if
// the source or the disk fails, the old file is whole. A symbolic link is followed and kept.
inline Result<void> write_file(const std::string& path, const Source& source) {
  namespace fs = std::filesystem;
  using detail::cannot;
  const auto fill = [&](detail::OpenFile file) -> Result<void> {
    if (!file) return cannot("write", path);
    if (auto ok = write_stream(file.get(), path, source); !ok) return ok;
    if (std::fclose(file.release()) != 0) return cannot("write", path);
    return {};
  };
  const auto open = [](const fs::path& file, const char* mode) {
    return detail::OpenFile(std::fopen(file.string().c_str(), mode));
  };

  const fs::path target = detail::file_to_replace(path);
  if (target.empty()) return fill(open(path, "ab"));
  std::error_code error;
  const fs::file_status old = fs::status(target, error);
  // Renaming would get round a file's being read-only.
  if (fs::exists(old) && !open(target, "ab")) return cannot("write", path);

  fs::path draft;
  detail::OpenFile file;
  for (int number = 0; !file; ++number) {
    draft = target.parent_path() / detail::say({".warren-", number, ".tmp"});
    file = open(draft, "wbx");
    if (!file && errno != EEXIST) return cannot("write", path);
  }
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
  Result<void> written = fill(std::move(file));
  if (written) {
    fs::rename(draft, target, error);
    if (error) written = cannot("write", path, error);
  }
  if (!written) fs::remove(draft, error);
  return written;
}

inline Result<void> write_file(const std::string& path, std::string_view text) {
  return write_file(path, source_of(text));
}

}  // namespace warren
