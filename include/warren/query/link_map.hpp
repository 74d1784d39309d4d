// Which link each door belongs to.
#pragma once

#include "warren/model/dungeon.hpp"

namespace warren {

// The link of each door and stair on one floor of a valid dungeon; no_link for all other tiles.
// Build it once and keep it: linear time, 4 bytes a tile.
inline Grid<LinkId> link_map(const Dungeon& dungeon, int floor = 0) {
  WARREN_ASSERT(detail::to_size(floor) < dungeon.floors.size());
  const Graph& graph = dungeon.graph;
  Grid<LinkId> links(dungeon.floors[detail::to_size(floor)].size(), no_link);
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (door.at.floor == floor) links[door.at.point()] = id;
    }
  }
  return links;
}

}  // namespace warren
