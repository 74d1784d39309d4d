// Finds the file that was meant, where a path that works on Windows or macOS fails on Linux.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>

#include "warren/model/names.hpp"

namespace warren::detail {

inline std::string text_of_path(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

// A path that exists, and differs from `path` only in letter case. Empty if there is none.
inline std::string in_other_case(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  fs::path found;
  for (const fs::path& part : path) {
    std::error_code failed;
    fs::path own = fs::exists(found / part, failed) ? part : fs::path();
    if (own.empty()) {
      const std::string wanted = lower_case(text_of_path(part));
      for (fs::directory_iterator each(found.empty() ? fs::path(".") : found, failed);
           !failed && each != fs::directory_iterator(); each.increment(failed)) {
        const fs::path name = each->path().filename();
        if (lower_case(text_of_path(name)) == wanted && (own.empty() || name < own)) own = name;
      }
    }
    if (own.empty()) return "";
    found /= own;
  }
  return found == path ? "" : text_of_path(found);
}

}  // namespace warren::detail
