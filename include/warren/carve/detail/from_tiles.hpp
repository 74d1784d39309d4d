#pragma once

#include "warren/carve/detail/from_tiles/prepare.hpp"
#include "warren/carve/from_tiles.hpp"
#include "warren/model/pacing.hpp"

namespace warren {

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
