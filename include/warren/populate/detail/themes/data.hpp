// A set of themes, checked, with its drawings worked out.
#pragma once

#include "warren/populate/detail/counts.hpp"
#include "warren/populate/detail/themes/group.hpp"

namespace warren::detail::furnishing {

// By ThemePlace.
inline constexpr ById<std::string_view, 7> place_words = {"focus", "aisle",  "centre", "rows",
                                                          "wall",  "corner", "scatter"};

struct StepData {
  List<Group> groups;
  std::optional<std::size_t> carpet;  // The prop under each group, or down the aisle.
};

struct ThemeData {
  std::vector<Theme> themes;
  List<List<StepData>> steps;  // By theme.

  static const ThemeData* of(const ThemeSet& set) { return set.data_.get(); }
  ThemeSet shared() && {
    ThemeSet set;
    set.data_ = std::make_shared<const ThemeData>(std::move(*this));
    return set;
  }
};

inline CountRule count_of(const Theme& theme) {
  return {theme.per_level, theme.per_run, theme.level};
}

}  // namespace warren::detail::furnishing
