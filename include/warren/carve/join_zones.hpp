// One map from several dungeons of any style, set out in rows and joined by doors.
#pragma once

#include <cstddef>
#include <vector>

#include "warren/carve/detail/zones/joining.hpp"
#include "warren/carve/detail/zones/merging.hpp"
#include "warren/core/random.hpp"
#include "warren/model/pacing.hpp"

namespace warren {

// A dungeon that is ready for lock_dungeon and populate. Zones lie a tile apart, a pinned one has
// two more all round, and the map is just large enough. Rooms keep their order, zone after zone.
// `loops` is the percent of spare borders between zones that try for a corridor too. A pinned room
// of role `start` is the start, or else the first unpinned zone's own is; a pinned `boss` is the
// goal, or else a far room is. Linear time; 5 bytes a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> join_zones(std::vector<MapZone> zones, int loops, Seed seed) {
  const Result<void> ok =
      detail::in_range({{"loops", loops, detail::range::percent},
                        {"the number of zones", detail::to_int(zones.size()), 2, max_rooms}});
  if (!ok) return ok.error();
  for (std::size_t i = 0; i < zones.size(); ++i) {
    const Result<void> valid = detail::validate_zone(zones[i]);
    if (!valid) return detail::fail(valid.error().code, {"zone ", i, ": ", valid.error().message});
  }
  return detail::join_valid<Engine>(zones, loops, seed);
}

}  // namespace warren
