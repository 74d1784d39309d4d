// Mazes of one-tile passages: on their own, or filling the space round rooms.
#pragma once

#include <cstdint>
#include <utility>

#include "warren/carve/lone_room.hpp"
#include "warren/carve/maze_doors.hpp"
#include "warren/core/list.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

inline Result<void> in_range(const MazeStyle& style) {
  return in_range({{"winding", style.winding, 0, 100}, {"braid", style.braid, 0, 100}});
}

struct NoRooms {
  static bool admits(std::uint32_t, Point, Side, std::size_t) { return false; }
  static void enter(Point, Side, List<Point>&) {}
};

// Breadth first. It uses up the owners, which must all be 0.
inline Point farthest_cell(MazeCells& maze, Point from) {
  List<Point> queue;
  queue.reserve(maze.count());
  queue.push_back(from);
  maze.owner(from) = 1;
  for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    for (const Side side : all_sides) {
      const Point next = MazeCells::beyond(queue[i], side);
      if (maze.between(queue[i], side) == Tile::wall || maze.owner(next) != 0) continue;
      maze.owner(next) = 1;
      queue.push_back(next);
    }
  }
  return queue.back();
}

// Rooms that do not touch, and of which none spans the map, leave the other cells connected.
inline Result<void> set_rooms(MazeCells& maze, const Graph& graph) {
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Rect box = graph.rooms[id].bounds;
    if ((box.x & box.y & box.width & box.height & 1) == 0 || lesser(box.width, box.height) < 3 ||
        graph.rooms[id].shape != RoomShape::box) {
      return malformed({"room ", id, " must be a box of 3x3 or more, with odd x, y and sides"});
    }
    if (box.width == maze.area.width || box.height == maze.area.height) {
      return malformed({"room ", id, " reaches right across the map, and leaves no way past"});
    }
    for (int y = box.y - 2; y <= box.bottom() + 1; y += 2) {
      for (int x = box.x - 2; x <= box.right() + 1; x += 2) {
        if (maze.owner({x, y}) >= MazeCells::outside) continue;
        return malformed({"rooms ", maze.owner({x, y}), " and ", id, " must be 3 tiles apart"});
      }
    }
    maze.claim(box, id);
    maze.tiles.fill(box, Tile::floor);
  }
  return {};
}

}  // namespace detail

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
  return detail::lone_room(std::move(maze.tiles), maze.area, start, goal);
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
  ok = detail::in_range(
      {{"loops", loops, 0, 100},
       {"the layout's floors", layout.floors, 1, 1},
       {"the number of rooms", detail::to_int(graph.rooms.size()), 1, max_rooms / 2}});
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
