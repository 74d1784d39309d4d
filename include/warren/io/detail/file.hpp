#pragma once

#include <cstdio>
#include <filesystem>
#include <system_error>

#include "warren/io/detail/draft.hpp"
#include "warren/io/detail/other_case.hpp"
#include "warren/io/file.hpp"

namespace warren {

WARREN_API Result<std::string> read_stream(std::FILE* stream, std::string_view name,
                                           std::size_t limit, std::size_t expected) {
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

WARREN_API Result<std::string> read_file(const std::string& path, std::size_t limit) {
  const detail::OpenFile file = detail::open_file(path, "rb");
  if (!file) {
    const Error error = detail::cannot("read", path);
    const std::string meant = detail::in_other_case(detail::path_of(path));
    if (meant.empty()) return error;
    return detail::fail(error.code, {error, "; letter case counts, so did you mean ", meant, "?"});
  }
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > limit) return detail::too_long(path, limit);
  return read_stream(file.get(), path, limit, no_size ? 0 : detail::to_size(size));
}

WARREN_API Result<void> write_stream(std::FILE* stream, std::string_view name,
                                     const Source& source) {
  Result<void> written;
  const Result<void> made = source([&](std::string_view piece) {
    if (written) written = detail::write_piece(stream, name, piece);
  });
  if (written && std::fflush(stream) != 0) written = detail::cannot("write", name);
  return made ? written : made;
}

WARREN_API bool is_stream(const std::string& path) {
  return detail::file_to_replace(detail::path_of(path)).empty();
}

WARREN_API Result<void> write_file(const std::string& path, const Source& source) {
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

WARREN_API Result<void> write_file(const std::string& path, std::string_view text) {
  return write_file(path, source_of(text));
}

}  // namespace warren
