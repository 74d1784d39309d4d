// The pairs of rooms that are near enough to be worth a corridor.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/limits.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

// Packed so that pairs sort by distance, with no ties.
struct RoomPair {
  std::uint64_t packed;

  [[nodiscard]] RoomId first() const { return to_u32(packed >> 20 & 0xfffff); }
  [[nodiscard]] RoomId second() const { return to_u32(packed & 0xfffff); }
  friend bool operator<(RoomPair a, RoomPair b) { return a.packed < b.packed; }
};
static_assert(max_rooms <= 1 << 20);

// Each room claims the ground nearest to it, on a coarse grid, and rooms whose ground meets are
// neighbours: a rough Delaunay graph, which always connects them all. Nearest pairs come first.
inline List<RoomPair> neighbouring_rooms(const Layout& layout) {
  constexpr int scale = 4;
  const std::vector<Room>& rooms = layout.graph.rooms;
  Grid<RoomId> owner({divide_up(layout.size.width, scale), divide_up(layout.size.height, scale)},
                     no_room);
  List<RoomPair> pairs;
  pairs.reserve(4 * rooms.size());
  // The last few partners of each room, which weeds out most repeats before the sort.
  Grid<RoomId> recent({8, to_int(rooms.size())}, no_room);
  List<Point> queue;
  queue.reserve(to_size(owner.size().area()));
  // Gives the cell to the room if it has no owner. If it has another, the two are a pair.
  const auto takes = [&](Point cell, RoomId room) {
    if (owner[cell] == no_room) {
      owner[cell] = room;
      return true;
    }
    if (owner[cell] == room) return false;
    const RoomId low = lesser(room, owner[cell]);
    const RoomId high = greater(room, owner[cell]);
    if (std::exchange(recent[{to_int(high % 8), to_int(low)}], high) == high) return false;
    const Rect shared = rooms[low].bounds.clipped(rooms[high].bounds);
    const int apart = greater(0, -shared.width) + greater(0, -shared.height);
    pairs.push_back({std::uint64_t{to_u32(apart)} << 40 | std::uint64_t{low} << 20 | high});
    return false;
  };
  for (RoomId room = 0; room < rooms.size(); ++room) {
    const Rect floor = rooms[room].bounds;
    for (int y = floor.y / scale; y * scale < floor.bottom(); ++y) {
      for (int x = floor.x / scale; x * scale < floor.right(); ++x) {
        if (takes({x, y}, room)) queue.push_back({x, y});
      }
    }
  }
  flood(queue,
        [&](Point next, Point from) { return owner.contains(next) && takes(next, owner[from]); });
  sort_unique(pairs);
  return pairs;
}

}  // namespace warren::detail
