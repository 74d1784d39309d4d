// A dungeon that is all one room, as a cave or a plain maze is.
#pragma once

#include <utility>

#include "warren/model/dungeon.hpp"

namespace warren::detail {

// Paced as pace_rooms would. The goal's marker spares `populate` a search for the farthest tile.
inline Dungeon lone_room(Grid<Tile>&& tiles, Rect bounds, Point start, Point goal) {
  Dungeon dungeon;
  dungeon.floors.push_back(std::move(tiles));
  dungeon.graph.add_room({.role = Name::start,
                          .bounds = bounds,
                          .at = on_floor(start, 0),
                          .intensity = 50,
                          .critical = true});
  dungeon.graph.goals.push_back(0);
  dungeon.markers.push_back({.kind = MarkerKind::goal, .room = 0, .at = on_floor(goal, 0)});
  return dungeon;
}

}  // namespace warren::detail
