#pragma once

#include "warren/populate/built_in_themes.hpp"
#include "warren/populate/detail/themes/reader.hpp"

namespace warren {

WARREN_API Result<ThemeSet> ThemeSet::make(std::vector<Theme> themes) {
  using namespace detail;
  if (themes.empty()) return malformed({"a set needs at least one theme"});
  furnishing::ThemeData data;
  for (Theme& theme : themes) {
    const std::string name = theme.name;
    const auto flaw = furnishing::ThemeChecker(data, std::move(theme)).add();
    if (!flaw) continue;
    return malformed({"theme \"", name, "\"", flaw->step ? say({", step ", *flaw->step}) : "",
                      flaw->drawing ? say({", drawing ", *flaw->drawing, " at ", flaw->at}) : "",
                      ": ", flaw->problem});
  }
  return std::move(data).shared();
}

WARREN_API std::span<const Theme> ThemeSet::themes() const {
  return data_ ? data_->themes : std::span<const Theme>();
}

WARREN_API Result<ThemeSet> read_themes(std::string_view text, std::string_view name) {
  if (text.size() > max_theme_bytes) {
    return detail::fail(ErrorCode::too_large,
                        {name, ": a file of themes is at most ", max_theme_bytes, " bytes"});
  }
  return detail::furnishing::ThemeReader(name).read(std::string(text));
}

WARREN_API const ThemeSet& built_in_themes() {
  static const ThemeSet set = *read_themes(built_in_theme_text, "built-in themes");
  return set;
}

}  // namespace warren
