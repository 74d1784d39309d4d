// A dungeon before it has tiles: every room, door and corridor is already in its final place.
#pragma once

#include <vector>

#include "warren/model/graph.hpp"

namespace warren {

// One straight stretch of the floor between a link's doors, on the floor of those doors.
struct Corridor {
  LinkId link = no_link;  // The link that it is part of.
  Rect area = {};         // Its floor tiles. Its walls lie just outside.

  friend bool operator==(const Corridor&, const Corridor&) = default;
};

// What the layout stages give, and `carve` and stamp_rooms take.
struct Layout {
  Size size = {};       // Of each floor, in tiles.
  int floors = 1;       // 1 to max_floors.
  Size slot_size = {};  // Tiles to a slot, walls included; 0x0 unless rooms are on a slot grid.
  Graph graph = {};     // Its rooms have their bounds, and its links their doors.
  std::vector<Corridor> corridors = {};  // Those of one link lie together.
  // These two are for a layout whose rooms name their templates.
  int wall = 1;                         // The least thickness of every wall.
  std::vector<Position> openings = {};  // Tiles that lead from a room's doorway out of the map.
};

// Each slot is one screen with its own walls, and a door sits in the middle of a side, so a link
// between two slots is two thresholds back to back.
inline constexpr Size default_slot_size = {13, 9};

// The column and row of the slot that holds a tile of the map: which screen to show. `slot_size` is
// that of a dungeon on a slot grid.
constexpr Point slot_at(Point tile, Size slot_size) {
  WARREN_ASSERT(slot_size.width > 0 && slot_size.height > 0);
  return {tile.x / slot_size.width, tile.y / slot_size.height};
}

// Adds a room whose floor is `bounds`. Its walls lie just outside, and must be on the map.
inline RoomId add_room(Layout& layout, Rect bounds, int floor = 0) {
  return layout.graph.add_room({.bounds = bounds, .at = on_floor(bounds.center(), floor)});
}

}  // namespace warren
