#pragma once

#include "warren/carve/detail/place_exactly.hpp"
#include "warren/carve/detail/terrain/terrain.hpp"
#include "warren/carve/terrain.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> add_terrain(Dungeon dungeon, const TerrainOptions& options, Seed seed) {
  using namespace detail;
  Result<void> ok = in_range(options);
  if (ok) ok = valid_and_unpopulated(dungeon);
  if (!ok) return ok.error();
  const Seed own = Random<Engine>(stream(seed, Stream::terrain)).bits64();
  TerrainOptions tried = options;
  return place_exactly(std::move(dungeon), "lakes", options.lakes, own,
                       [&](Dungeon& into, std::optional<int> lakes, Seed its_seed) {
                         tried.lakes = lakes;
                         return add_terrain_valid(into, tried, {}, its_seed);
                       });
}

}  // namespace warren
