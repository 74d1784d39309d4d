// The option `themes`: reading its files, and making one set of them.
#pragma once

#include "warren/config/detail/content.hpp"
#include "warren/config/detail/used_files.hpp"
#include "warren/populate/themes.hpp"

namespace warren::detail::config {

inline Result<std::string> read_theme_file(const std::string& path, const ImportOptions& from) {
  const std::string extension = extension_of(path);
  if (is_among(extension, {".json", ".tmx", ".tmj", ".tsx", ".tsj", ".ldtk", ".ldtkl", ".world",
                           ".png", ".svg", ".dot"})) {
    return malformed({path, ": themes are plain text, and not a ", extension,
                      " file; `warren themes --print` gives some to start from"});
  }
  return read_used(from, path, max_theme_bytes);
}

// Unset if there are no files.
inline Result<ThemeSet> make_theme_set(const ThemeFiles& themes) {
  std::vector<Theme> all;
  std::vector<std::string_view> homes;
  for (const TemplateSource& file : themes.files) {
    if (!file.text && file.name != built_in_name)
      return malformed({"themes: ", in_quotes(file.name), " has no text"});
    Result<ThemeSet> set = file.text ? read_themes(*file.text, file.name) : built_in_themes();
    if (!set || themes.files.size() == 1) return set;
    for (const Theme& theme : set->themes()) {
      for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].name != theme.name) continue;
        return malformed({file.name, ": the theme ", in_quotes(theme.name), " is in ", homes[i],
                          " too; rename one of them"});
      }
      all.push_back(theme);
      homes.push_back(file.name);
    }
    if (all.size() > to_size(max_themes)) break;  // Which `make` refuses.
  }
  return all.empty() ? ThemeSet() : ThemeSet::make(std::move(all));
}

}  // namespace warren::detail::config
