#pragma once

#include "warren/carve/detail/mazes/carving.hpp"
#include "warren/carve/detail/mazes/trimmer.hpp"
#include "warren/carve/maze.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren {

template <RandomEngine Engine>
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

template <RandomEngine Engine>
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

template <RandomEngine Engine>
Result<Dungeon> trim_dead_ends(Dungeon dungeon, int percent, Seed seed) {
  if (auto ok = detail::in_range({{"trim", percent, detail::range::percent}}); !ok)
    return ok.error();
  if (auto ok = validate(dungeon); !ok) return ok.error();
  detail::trim_valid<Engine>(dungeon, percent, seed);
  return dungeon;
}

}  // namespace warren
