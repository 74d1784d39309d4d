// Carves both kinds of maze.
#pragma once

#include "warren/carve/detail/lone_room.hpp"
#include "warren/carve/detail/mazes/doors.hpp"
#include "warren/carve/detail/mazes/trimmer.hpp"
#include "warren/carve/maze.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/model/pacing.hpp"

namespace warren {
namespace detail {

inline Result<void> in_range(const MazeStyle& style) {
  return in_range(
      {{"winding", style.winding, range::percent}, {"braid", style.braid, range::percent}});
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
  breadth_first(queue, [&](Point cell) {
    for (const Side side : all_sides) {
      const Point next = MazeCells::beyond(cell, side);
      if (maze.between(cell, side) == Tile::wall || maze.owner(next) != 0) continue;
      maze.owner(next) = 1;
      queue.push_back(next);
    }
  });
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
