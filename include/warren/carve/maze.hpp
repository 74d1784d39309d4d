// Mazes of one-tile passages: on their own, or filling the space round rooms.
#pragma once

#include <utility>

#include "warren/carve/detail/mazes/carving.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren {

// A dungeon of one room, ready for `populate`. It starts in a corner, and its goal marker is on the
// cell that takes longest to walk to. The size is from 5x5; an even side leaves its last tiles as
// rock. Linear time; seven allocations, and 4 bytes a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve_maze(Size size, const MazeStyle& style, Seed seed) {
  if (auto ok = detail::size_in_range(size, {5, 5}, "maze"); !ok) return ok.error();
  if (auto ok = detail::in_range(style); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::maze));
  detail::MazeCells maze(size);
  const int x = random.chance(50) ? 1 : maze.area.right() - 1;
  const Point start = {x, random.chance(50) ? 1 : maze.area.bottom() - 1};
  // The backtracker's first cells have few forks, so it sets out from elsewhere.
  const Point first = {maze.area.center().x | 1, maze.area.center().y | 1};
  maze.dig(first, 0);
  detail::backtrack(maze, first, style.winding, detail::NoRooms(), random);
  detail::braid_maze(maze, style.braid, random);
  const Point goal = detail::farthest_cell(maze, start);
  Dungeon dungeon;
  dungeon.floors.push_back(std::move(maze.tiles));
  detail::add_lone_room(dungeon, maze.area, start, goal);
  return dungeon;
}

// A maze in all the space round the rooms of a one-floor layout that has a goal and no links, such
// as place_maze_rooms gives. The rooms keep their ids, and each stretch of passages is added as a
// `junction`. `loops` is the percent of rooms that try for one more door. The goal has just one; if
// it is the only room, the start is out in the maze. Linear time; about 3 bytes a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve_maze_round(Layout layout, const MazeStyle& style, int loops, Seed seed) {
  Graph& graph = layout.graph;
  Result<void> ok = detail::in_range(style);
  if (ok) ok = validate(layout);
  if (!ok) return ok.error();
  ok = detail::in_range({{"loops", loops, detail::range::percent},
                         {"the layout's floors", layout.floors, 1, 1},
                         {"the number of rooms", detail::to_int(graph.rooms.size()),
                          detail::range::maze_rooms.from(1)}});
  if (!ok) return ok.error();
  if (!graph.links.empty() || graph.goals.size() != 1 ||
      (graph.goals.front() == graph.start && graph.rooms.size() > 1)) {
    return detail::malformed({"a maze needs rooms with no links, and one goal besides the start"});
  }
  detail::MazeCells maze(layout.size);
  ok = detail::set_rooms(maze, graph);
  if (!ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::maze));
  detail::MazeDoors<Engine>(maze, graph, random).build(style, loops);
  pace_rooms(graph);
  Dungeon dungeon{.graph = std::move(graph)};
  dungeon.floors.push_back(std::move(maze.tiles));
  return dungeon;
}

}  // namespace warren
