// Reads and writes whole files. A write that fails leaves what was there.
// On Windows, a path that is not ASCII needs a program whose code page is UTF-8.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"

namespace warren {

// All that is left of an open stream, which errors call `name`. Linear time and memory.
// `expected` is its length in bytes, if known, and saves copying.
WARREN_API Result<std::string> read_stream(std::FILE* stream, std::string_view name,
                                           std::size_t limit = max_file_bytes,
                                           std::size_t expected = 0);

// A file of more than `limit` bytes is refused unread.
WARREN_API Result<std::string> read_file(const std::string& path,
                                         std::size_t limit = max_file_bytes);

// Writes to an open stream and flushes it, so that a full disk is noticed.
WARREN_API Result<void> write_stream(std::FILE* stream, std::string_view name,
                                     const Source& source);

// Whether `path` is a device, a pipe or an open descriptor, beside which no other file can go.
WARREN_API bool is_stream(const std::string& path);

// Writes a new file beside `path` and renames it into place, with the old one's permissions. So if
// the source fails or throws, or the disk fails, the old file is whole and the new one is gone.
// A symbolic link is followed and kept.
WARREN_API Result<void> write_file(const std::string& path, const Source& source);

// The same, for text that you have whole.
WARREN_API Result<void> write_file(const std::string& path, std::string_view text);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/file.hpp"
#endif
