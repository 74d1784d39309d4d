// Locks a carved dungeon, and redraws the links that this changes.
#pragma once

#include <utility>

#include "warren/carve/detail/fill_in.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/locks/place_locks.hpp"

namespace warren::detail {

// Fills in a link's doors, and the corridor between them if it has one.
inline void wall_up(Dungeon& dungeon, const Link& link, List<Point>& pending) {
  const View<const Door> doors = dungeon.graph.doors_of(link);
  if (link.jumps()) {
    for (const Door& end : doors)
      dungeon.floors[to_size(end.at.floor)][end.at.point()] = Tile::floor;
    return;
  }
  if (doors.empty()) return;
  const Door& first = doors[0];
  Grid<Tile>& tiles = dungeon.floors[to_size(first.at.floor)];
  const Point ahead = direction(first.faces);
  const Point apart = doors.back().at.point() - first.at.point();
  const bool one_threshold = dot(ahead, apart) == 0 && manhattan(apart, {}) < to_int(doors.size());
  for (const Door& door : doors) fill_in(dungeon.floors[to_size(door.at.floor)], door.at.point());
  if (one_threshold) return;
  for (pending.assign(1, first.at.point() + ahead); !pending.empty();) {
    const Point at = pending.back();
    pending.pop_back();
    if (tiles.get(at) != Tile::floor) continue;
    fill_in(tiles, at);
    for (const Side side : all_sides) pending.push_back(at + direction(side));
  }
}

// The dungeon must be valid, with one goal and no locks.
template <RandomEngine Engine>
Result<void> lock_tiles(Dungeon& dungeon, const Puzzle& puzzle, Seed seed, LoopReport& report) {
  Layout layout{.graph = std::move(dungeon.graph)};
  if (auto ok = lock_layout<Engine>(layout, puzzle, seed, report); !ok) return ok;
  const Graph& graph = dungeon.graph = std::move(layout.graph);
  List<Point> pending;
  for (const Link& link : report.removed) wall_up(dungeon, link, pending);
  for (const Link& link : graph.links) {  // A loop may have become a drop, or an arch a door.
    if (link.kind == LinkKind::portal) continue;
    for (const Door& door : graph.doors_of(link)) {
      dungeon.floors[to_size(door.at.floor)][door.at.point()] = threshold_of(graph, link, door);
    }
  }
  return {};
}

}  // namespace warren::detail
