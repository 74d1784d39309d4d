// A map for looking at themes.
#pragma once

#include "warren/populate/themes.hpp"

namespace warren {

// A row for each theme, of the same six rooms, or of two corridors. A theme's roles and bounds are
// set aside; a room stays bare if a step's `least` does not fit it. It has no links, and is not to
// be played. Linear time.
WARREN_API Result<Dungeon> theme_sheet(const ThemeSet& set, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/theme_sheet.hpp"
#endif
