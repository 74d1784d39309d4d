// Which link each door belongs to.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// The link of each door and stair on one floor of a valid dungeon; no_link for all other tiles.
// Build it once and keep it: linear time, 4 bytes a tile.
WARREN_API Grid<LinkId> link_map(const Dungeon& dungeon, int floor = 0);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/query/detail/link_map.hpp"
#endif
