// Which room holds each tile.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// The room of each walkable tile on one floor of a valid dungeon, stairs and pads included; no_room
// for doors, corridors and all that is solid. Build it once and keep it: linear time, 4 bytes a
// tile.
WARREN_API Grid<RoomId> room_map(const Dungeon& dungeon, int floor = 0);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/query/detail/room_map.hpp"
#endif
