#pragma once

#include "warren/query/link_map.hpp"

namespace warren {

WARREN_API Grid<LinkId> link_map(const Dungeon& dungeon, int floor) {
  WARREN_ASSERT(detail::to_size(floor) < dungeon.floors.size());
  const Graph& graph = dungeon.graph;
  Grid<LinkId> links(detail::tiles_on(dungeon, floor).size(), no_link);
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (door.at.floor == floor) links[door.at.point()] = id;
    }
  }
  return links;
}

}  // namespace warren
