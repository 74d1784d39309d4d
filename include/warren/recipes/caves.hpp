// One connected cave, with the start and the goal at its two ends.
#pragma once

#include "warren/carve/cave.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

// What to ask of `caves`.
struct CavesOptions {
  Size size = {80, 50};          // Tiles; 5 to max_side each way.
  CaveStyle cave = {};           // How it is grown or dug.
  PopulateOptions content = {};  // Spawns and furniture.
};

// carve_cave and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> caves(const CavesOptions& options, Seed seed);

// The same dungeon, in the memory of one that you have. It allocates only when a level outgrows
// that, as the first few do. An error leaves `into` as it was.
template <RandomEngine Engine = DefaultEngine>
Result<void> caves_into(const CavesOptions& options, Seed seed, Dungeon& into);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/caves.hpp"
#endif
