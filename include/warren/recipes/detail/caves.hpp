#pragma once

#include "warren/carve/detail/caves/cave.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/caves.hpp"
#include "warren/recipes/detail/reuse.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> caves(const CavesOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  if (auto ok = detail::in_range(options.content, 1); !ok) return ok.error();
  Result<Dungeon> dungeon = carve_cave<Engine>(options.size, options.cave, seed);
  if (dungeon) detail::populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

template <RandomEngine Engine>
Result<void> caves_into(const CavesOptions& options, Seed seed, Dungeon& into) {
  seed = detail::level_seed(options.content.run, seed);
  detail::Reuse<> reuse(into);
  Result<void> ok = detail::in_range(options.content, 1);
  if (ok) ok = detail::cave_in_range<Engine>(options.size, options.cave);
  if (!ok) return ok;
  reuse.empty_dungeon(0);
  detail::fill_cave<Engine>(into, options.size, options.cave, seed);
  detail::populate_valid<Engine>(into, options.content, seed);
  return {};
}

}  // namespace warren
