// The steps that both kinds of maze share.
#pragma once

#include "warren/carve/detail/lone_room.hpp"
#include "warren/carve/detail/mazes/doors.hpp"
#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/message.hpp"

namespace warren::detail {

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

}  // namespace warren::detail
