// What to ask of add_terrain.
#pragma once

#include "warren/core/detail/standard.hpp"

namespace warren {

// The lakes and the ground cover of each floor.
struct TerrainOptions {
  // Exactly this many on each floor. Unset, one for each 2,000 tiles, as far as there is space.
  std::optional<int> lakes = {};
  // Each lake is one of these: water, lava, chasm, or a solid tile of your own. Repeat one to
  // favour it.
  std::vector<std::string> liquids = detail::list_of("water", "water", "lava", "chasm");
  int rivers = 25;  // Percent of lakes that are long and winding.
  // Walkable tiles to strew on the floor of rooms: these two, or your own.
  std::vector<std::string> patches = detail::list_of("grass", "rubble");
  int cover = 12;  // About what percent of that floor they take.
};

}  // namespace warren
