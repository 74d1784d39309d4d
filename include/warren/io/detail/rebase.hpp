// Spells a path for a file that is saved elsewhere.
#pragma once

#include <filesystem>
#include <system_error>

#include "warren/io/detail/open_file.hpp"
#include "warren/io/detail/paths.hpp"

namespace warren::detail {

// The way from `folder` to `path`, both of which are absolute or begin at the working folder. It
// goes by the links that they name, unless that leads astray or further round. Where there is no
// way, as between drives, it is the whole path.
inline std::string way_to(const std::string& path, const std::string& folder) {
  namespace fs = std::filesystem;
  std::error_code failed;
  const auto whole = [&](const std::string& text) {
    const fs::path found = fs::absolute(path_of(text), failed);
    return failed ? path_of("/" + text) : found;
  };
  const auto real = [&](const fs::path& named) {
    const fs::path found = fs::weakly_canonical(named, failed);
    return (failed ? named / "" : found / "").lexically_normal();
  };
  const auto climbs = [](const fs::path& way) {
    std::size_t count = 0;
    for (const fs::path& part : way) count += part == ".." ? 1U : 0U;
    return count;
  };
  if (path.empty() || (is_absolute(path) && !path_of(path).is_absolute())) return path;
  const fs::path to = whole(path).lexically_normal();
  const fs::path from = whole(folder.empty() ? "." : folder);
  const fs::path named = to.parent_path().lexically_relative(from.lexically_normal());
  const fs::path direct = real(to.parent_path()).lexically_relative(real(from));
  const bool by_name = !named.empty() && real(from / named) == real(to.parent_path()) &&
                       (direct.empty() || climbs(named) <= climbs(direct));
  const fs::path& way = by_name ? named : direct;
  const std::u8string text =
      (way.empty() ? to : way / to.filename()).lexically_normal().generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace warren::detail
