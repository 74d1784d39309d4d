// Opens, writes and closes a file, finds the one that a path leads to, and words the errors.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "warren/core/detail/message.hpp"

namespace warren::detail {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

inline OpenFile open_file(const std::string& path, const char* mode) {
#ifdef _MSC_VER
#pragma warning(suppress : 4996)  // fopen_s would not share the file with an editor.
#endif
  return OpenFile(std::fopen(path.c_str(), mode));
}

// The path whose string() is `text`.
inline std::filesystem::path path_of(const std::string& text) {
#ifdef __MINGW32__
  return std::u8string(text.begin(), text.end());  // From a std::string, it may assume Latin-1.
#else
  return text;
#endif
}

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

inline Result<void> write_piece(std::FILE* file, std::string_view name, std::string_view piece) {
  if (piece.empty() || std::fwrite(piece.data(), 1, piece.size(), file) == piece.size()) return {};
  return cannot("write", name);
}

inline Result<void> close_written(OpenFile file, std::string_view name) {
  if (std::fclose(file.release()) != 0) return cannot("write", name);
  return {};
}

}  // namespace warren::detail
