// One map from several dungeons of any style, set out in rows and joined by doors.
#pragma once

#include <vector>

#include "warren/carve/map_zone.hpp"
#include "warren/core/engine.hpp"

namespace warren {

// A dungeon that is ready for lock_dungeon and populate. Zones lie a tile apart, a pinned one has
// two more all round, and the map is just large enough. Rooms keep their order, zone after zone.
// `loops` is the percent of spare borders between zones that try for a corridor too. A pinned room
// of role `start` is the start, or else the first unpinned zone's own is; a pinned `boss` is the
// goal, or else a far room is. Linear time; 5 bytes a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> join_zones(std::vector<MapZone> zones, int loops, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/zones/joining.hpp"
#endif
