// Walls that could be dug or bombed, with no lock any the worse.
#pragma once

#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// A place where dig_wall could make a link.
struct DiggableWall {
  Position at = {};         // Its tile on the side of `from`.
  Side faces = Side::east;  // The way to `to`: east or south.
  int thickness = 1;        // 1 or 2.
  RoomId from = no_room;    // The room to its west or north.
  RoomId to = no_room;      // The room to its east or south.

  friend bool operator==(const DiggableWall&, const DiggableWall&) = default;
};

// Each wall of one or two tiles between two rooms that the player can already walk between, by no
// lock, drop, forced room or goal. A door there keeps the dungeon sound and its verdict the same,
// but rules out the walls beside it. In reading order. The dungeon must be valid. Linear time, 9
// bytes a tile.
WARREN_API std::vector<DiggableWall> diggable_walls(const Dungeon& dungeon, int floor = 0);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/query/detail/diggable.hpp"
#endif
