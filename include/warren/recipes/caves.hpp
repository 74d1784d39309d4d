// One connected cave, with the start and the goal at its two ends.
#pragma once

#include "warren/carve/cave.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

struct CavesOptions {
  Size size = {80, 50};  // Tiles; 5 to max_side each way.
  CaveStyle cave = {};
  PopulateOptions content = {};
};

// carve_cave and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> caves(const CavesOptions& options, Seed seed) {
  if (auto ok = detail::in_range(options.content); !ok) return ok.error();
  Result<Dungeon> dungeon = carve_cave<Engine>(options.size, options.cave, seed);
  if (dungeon) detail::populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace warren
