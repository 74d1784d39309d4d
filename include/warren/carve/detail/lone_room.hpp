// A dungeon that is all one room, as a cave or a plain maze is.
#pragma once

#include "warren/model/dungeon.hpp"

namespace warren::detail {

// Paced as pace_rooms would. The goal's marker spares `populate` a search for the farthest tile.
inline void add_lone_room(Dungeon& dungeon, Rect bounds, Point start, Point goal) {
  dungeon.graph.add_room({.role = Name::start,
                          .bounds = bounds,
                          .at = on_floor(start, 0),
                          .intensity = 50,
                          .critical = true});
  dungeon.graph.goals.push_back(0);
  dungeon.markers.push_back({.kind = MarkerKind::goal, .room = 0, .at = on_floor(goal, 0)});
}

}  // namespace warren::detail
