// How many of a spawn or a theme a level has, and a whole run of levels.
//
// Each may have `per_level` and `per_run`, as {least, most}. Both hold on every seed, or else the
// options are refused on every seed. A run's count is shared out evenly among its levels by the
// seed alone, so any level can be made by itself. A level that is in no run is a run of one.
#pragma once

#include <cstdint>

#include "warren/core/geometry.hpp"

namespace warren {

inline constexpr Interval any_number = {0, INT32_MAX};  // The interval that sets no bound.

// One of several levels that share a seed. Each has a layout of its own.
struct RunLevel {
  int level = 1;   // From 1.
  int levels = 1;  // Up to 1,000.

  friend bool operator==(RunLevel, RunLevel) = default;
};

}  // namespace warren
