// The pairs of rooms that are near enough to be worth a corridor.
#pragma once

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
  const auto offer = [&](Point cell, RoomId room) {
    if (owner[cell] == no_room) {
      owner[cell] = room;
      queue.push_back(cell);
    } else if (owner[cell] != room) {
      const RoomId low = lesser(room, owner[cell]);
      const RoomId high = greater(room, owner[cell]);
      if (std::exchange(recent[{to_int(high % 8), to_int(low)}], high) == high) return;
      const Rect shared = rooms[low].bounds.clipped(rooms[high].bounds);
      const int apart = greater(0, -shared.width) + greater(0, -shared.height);
      pairs.push_back({std::uint64_t{to_u32(apart)} << 40 | std::uint64_t{low} << 20 | high});
    }
  };
  for (RoomId room = 0; room < rooms.size(); ++room) {
    const Rect floor = rooms[room].bounds;
    for (int y = floor.y / scale; y * scale < floor.bottom(); ++y) {
      for (int x = floor.x / scale; x * scale < floor.right(); ++x) offer({x, y}, room);
    }
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    for (const Side side : all_sides) {
      const Point next = queue[i] + direction(side);
      if (owner.contains(next)) offer(next, owner[queue[i]]);
    }
  }
  sort_unique(pairs);
  return pairs;
}

}  // namespace warren::detail
