// One connected cave, with the start and the goal at its two ends.
#pragma once

#include "warren/carve/cave.hpp"
#include "warren/populate/populate.hpp"
#include "warren/recipes/detail/reuse.hpp"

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

// The same dungeon, in the memory of one that you have. It allocates only when a level outgrows
// that, as the first few do. An error leaves `into` as it was.
template <RandomEngine Engine = DefaultEngine>
Result<void> caves_into(const CavesOptions& options, Seed seed, Dungeon& into) {
  detail::Reuse<> reuse(into);
  Result<void> ok = detail::in_range(options.content);
  if (ok) ok = detail::cave_in_range<Engine>(options.size, options.cave);
  if (!ok) return ok;
  reuse.empty_dungeon(0);
  detail::fill_cave<Engine>(into, options.size, options.cave, seed);
  detail::populate_valid<Engine>(into, options.content, seed);
  return {};
}

}  // namespace warren
