// Checks a user's grid, finds its two ends, and then its doors and rooms.
#pragma once

#include "warren/carve/detail/from_tiles/gaps.hpp"
#include "warren/carve/detail/walls.hpp"
#include "warren/carve/from_tiles.hpp"
#include "warren/model/detail/own_tiles.hpp"
#include "warren/model/pacing.hpp"

namespace warren {
namespace detail {

// An end is where the options put it, or else on the grid's one stair of that kind.
inline Result<void> find_end(const Dungeon& dungeon, const char* name, Tile stairs,
                             std::optional<Point>& end) {
  const Grid<Tile>& tiles = dungeon.floors[0];
  if (end && !dungeon.walkable(on_floor(*end, 0)))
    return malformed({"the ", name, ", ", *end, ", is not a walkable tile"});
  for (const Point at : points_in(tiles.size())) {
    if (tiles[at] != stairs) continue;
    if (end.value_or(at) != at)
      return malformed({"the tile at ", at, " is ", dungeon.legend.name(stairs), ", but the ", name,
                        " is at ", *end, "; make it a tile of your own"});
    end = at;
  }
  return {};
}

// Leaves the floor that `start` can walk to, or else the largest part.
inline Result<void> keep_one_part(Dungeon& dungeon, std::optional<Point> start, bool fill) {
  Grid<Tile>& tiles = dungeon.floors[0];
  const Regions parts = find_regions(map_of(dungeon, 0));
  if (parts.list.empty()) return malformed({"the grid has no walkable tile"});
  const int kept = start ? parts[*start] : parts.largest();
  for (const Point at : points_in(tiles.size())) {
    if (parts[at] == no_region || parts[at] == kept) continue;
    if (!fill) {
      return malformed({"the floor at ", at, " cannot be walked to from ",
                        parts.list[to_size(kept)].first,
                        set_to("fill_islands", "true", "; join it, or set ")});
    }
    tiles[at] = Tile::wall;
  }
  return {};
}

// Doors that are no link become inner doors, and the mouths of corridors arches.
inline Result<void> draw_gaps(Dungeon& dungeon, View<const Gap> gaps) {
  Grid<Tile>& tiles = dungeon.floors[0];
  Grid<bool> linked(tiles.size());
  for (const Gap& gap : gaps) {
    linked.fill(gap.tiles, true);
    if (!gap.given) tiles.fill(gap.tiles, Tile::arch);
  }
  for (const Point at : points_in(tiles.size())) {
    if (!tiles.bounds().grown(-1).contains(at) && dungeon.legend.walkable(tiles[at]))
      dungeon.openings.push_back(on_floor(at, 0));
    if (linked[at] || tiles[at] < Tile::door || tiles[at] > Tile::drop) continue;
    const Result<Tile> inner =
        tiles[at] == Tile::arch ? Tile::floor : own_tile(dungeon.legend, {"inner_door", '/', true});
    if (!inner) return inner.error();
    tiles[at] = *inner;
  }
  return {};
}

}  // namespace detail

WARREN_API Result<Dungeon> dungeon_from_tiles(Grid<Tile> tiles, const FromTilesOptions& options) {
  using namespace detail;
  if (auto ok = size_in_range(tiles.size(), {1, 1}); !ok) return ok.error();
  for (const Tile tile : tiles.cells()) {
    if (!options.legend.describes(tile))
      return malformed({"tile value ", to_int(tile), " is not in the legend"});
  }
  Dungeon dungeon = {.legend = options.legend};
  Grid<Tile>& grid = dungeon.floors.emplace_back(std::move(tiles));
  std::optional<Point> start = options.start;
  std::optional<Point> goal = options.goal;
  Result<void> ok = find_end(dungeon, "start", Tile::stairs_up, start);
  if (ok) ok = find_end(dungeon, "goal", Tile::stairs_down, goal);
  if (ok) ok = keep_one_part(dungeon, start, options.fill_islands);
  if (!ok) return ok.error();
  if (goal && !dungeon.walkable(on_floor(*goal, 0)))
    return malformed({"the goal, ", *goal, ", cannot be walked to"});
  raise_walls(grid);

  List<Point> ends;
  for (const std::optional<Point>& end : {start, goal}) {
    if (end) ends.push_back(*end);
  }
  const List<Gap> gaps = GapFinder(grid, dungeon.legend).find(options.arches, ends);
  if (ok = draw_gaps(dungeon, gaps); !ok) return ok.error();
  Graph& graph = dungeon.graph;
  RoomFinder finder(graph, grid, dungeon.legend, 0);
  finder.add(gaps, ends);
  if (graph.rooms.size() > max_rooms)
    return fail(ErrorCode::too_large, {"the grid has more than ", max_rooms, " rooms"});
  if (goal) graph.goals = {finder.room_at(*goal)};
  if (goal && !start) graph.start = grow_tree(graph).order.back();
  if (goal && graph.goals[0] == graph.start)
    dungeon.markers.push_back(
        {.kind = MarkerKind::goal, .room = graph.start, .at = on_floor(*goal, 0)});
  for (const RoomId end : {graph.start, goal ? graph.goals[0] : graph.start})
    graph.rooms[end].role = Name::normal;
  pace_rooms(graph);
  tell_floors_the_legend(dungeon);
  return dungeon;
}

}  // namespace warren
