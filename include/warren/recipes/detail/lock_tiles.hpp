// Locks a carved dungeon, and redraws the links that this changes.
#pragma once

#include <algorithm>

#include "warren/carve/detail/walls.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/locks/detail/placing/lock_layout.hpp"
#include "warren/query/detail/zones.hpp"
#include "warren/query/regions.hpp"
#include "warren/query/room_map.hpp"
#include "warren/recipes/lock_dungeon.hpp"

namespace warren::detail {

// Fills in a link's doors, and the corridor between them if it has one.
inline void wall_up(Dungeon& dungeon, const Link& link, List<Point>& pending) {
  const View<const Door> doors = dungeon.graph.doors_of(link);
  if (link.jumps()) {
    for (const Door& end : doors) cell_at(dungeon.floors, end.at) = Tile::floor;
    return;
  }
  if (doors.empty()) return;
  const Door& first = doors[0];
  Grid<Tile>& tiles = tiles_on(dungeon, first.at.floor);
  const Point ahead = direction(first.faces);
  const Point apart = doors.back().at.point() - first.at.point();
  const bool one_threshold = dot(ahead, apart) == 0 && manhattan(apart, {}) < to_int(doors.size());
  for (const Door& door : doors) fill_in(tiles_on(dungeon, door.at.floor), door.at.point());
  if (one_threshold) return;
  for (pending.assign(1, first.at.point() + ahead); !pending.empty();) {
    const Point at = pending.back();
    pending.pop_back();
    if (tiles.get(at) != Tile::floor) continue;
    fill_in(tiles, at);
    for (const Side side : all_sides) pending.push_back(at + direction(side));
  }
}

// Any link might get a lock, so a swimmer must not be able to pass from any room to another.
inline Result<void> no_lake_joins_rooms(const Dungeon& dungeon) {
  const TileTest liquid = TileTest::liquid(dungeon.legend);
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    const Grid<Tile>& tiles = tiles_on(dungeon, floor);
    if (std::none_of(tiles.cells().begin(), tiles.cells().end(), liquid)) continue;
    const Regions lakes = find_regions(
        map_of(tiles.size(), [&](Point at) { return liquid(tiles[at]); }), {Neighbours::eight});
    const Grid<RoomId> rooms = room_map(dungeon, floor);
    List<RoomId> shores(lakes.list.size(), no_room);
    for (const Point at : points_in(tiles.size())) {
      for (const Point step : lakes[at] == no_region ? View<const Point>() : all_directions) {
        const RoomId room = rooms.get(at + step, no_room);
        RoomId& shore = shores[lakes[at]];
        if (shore == no_room) shore = room;
        if (room != no_room && room != shore)
          return malformed({"the lake at ", at,
                            " joins two rooms, so a lock could be swum round; lock the dungeon "
                            "before its terrain"});
      }
    }
  }
  return {};
}

// The dungeon must be valid, with one goal and no locks.
template <RandomEngine Engine>
Result<void> lock_tiles(Dungeon& dungeon, const Puzzle& puzzle, Seed seed, LoopReport& report) {
  Layout layout{.graph = std::move(dungeon.graph)};
  if (auto ok = lock_layout<Engine>(layout, puzzle, seed, report); !ok) return ok;
  const Graph& graph = dungeon.graph = std::move(layout.graph);
  List<Point> pending;
  for (const Link& link : report.removed) wall_up(dungeon, link, pending);
  for (const Marker& marker : dungeon.markers) {  // A torch keeps its wall, however buried.
    Tile& tile = cell_at(dungeon.floors, marker.at);
    if (tile == Tile::edge && !report.removed.empty()) tile = Tile::wall;
  }
  for (const Link& link : graph.links) {  // A loop may have become a drop, or an arch a door.
    if (link.kind == LinkKind::portal) continue;
    for (const Door& door : graph.doors_of(link)) {
      cell_at(dungeon.floors, door.at) = threshold_of(graph, link, door);
    }
  }
  return {};
}

}  // namespace warren::detail

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> lock_dungeon(Dungeon dungeon, const LockOptions& options, Seed seed,
                             LoopReport* loops) {
  const Result<detail::Puzzle> puzzle = detail::puzzle_of(options);
  if (!puzzle) return puzzle.error();
  if (dungeon.find(MarkerKind::start) != nullptr) {
    return detail::malformed({"the dungeon is populated already; lock it first"});
  }
  Result<void> ok = validate(dungeon);
  if (ok) ok = detail::unlocked_with_one_goal(dungeon.graph);
  if (ok) ok = detail::no_lake_joins_rooms(dungeon);
  LoopReport report;
  if (ok) ok = detail::lock_tiles<Engine>(dungeon, *puzzle, seed, report);
  if (!ok) return ok.error();
  if (loops != nullptr) *loops = std::move(report);
  return dungeon;
}

}  // namespace warren
