// The floors of rooms that are not plain boxes, as lists of rectangles. Each holds the room's `at`
// and is connected, and a passage is dug to it from every door.
#pragma once

#include "warren/core/random.hpp"
#include "warren/model/detail/slot_tiles.hpp"

namespace warren::detail {

// Row by row. `nibble` says how many tiles to take off each end of a row, in turn.
template <class Nibble>
void add_ellipse(List<Rect>& floors, Rect box, Nibble nibble) {
  const std::int64_t w = box.width;
  const std::int64_t h = box.height;
  int inset = 0;
  for (int row = 0; row < box.height; ++row) {
    const std::int64_t dy = 2 * row + 1 - h;
    const auto outside = [&](int column) {
      const std::int64_t dx = 2 * column + 1 - w;
      return dx * dx * h * h + dy * dy * w * w > w * w * h * h;
    };
    while (inset > 0 && !outside(inset - 1)) --inset;
    while (2 * inset + 2 < box.width && outside(inset)) ++inset;
    const int middle = box.center().x;
    const int left = lesser(middle, box.x + inset + nibble());
    const int right = greater(middle + 1, box.right() - inset - nibble());
    floors.push_back({left, box.y + row, right - left, 1});
  }
}

// From `from` along one axis, then along the other to `to`.
inline void add_passage(List<Rect>& floors, Point from, Point to, bool sideways) {
  const Point turn = sideways ? Point{to.x, from.y} : Point{from.x, to.y};
  floors.push_back(rect_at(from).joined(rect_at(turn)));
  floors.push_back(rect_at(turn).joined(rect_at(to)));
}

// Four ragged lobes, each leaning on one side of the bounds.
template <RandomEngine Engine>
void add_cave(List<Rect>& floors, const Room& room, Random<Engine>& random) {
  const Rect box = room.bounds;
  for (const Side side : all_sides) {
    const int width = random.between(box.width / 2 + 1, box.width * 3 / 4 + 1);
    const int height = random.between(box.height / 2 + 1, box.height * 3 / 4 + 1);
    const auto slide = [&](int lean, int slack) {
      return lean == 0 ? random.between(0, slack) : lean < 0 ? 0 : slack;
    };
    const int x = box.x + slide(direction(side).x, box.width - width);
    const int y = box.y + slide(direction(side).y, box.height - height);
    const Rect lobe = {x, y, width, height};
    add_ellipse(floors, lobe, [&] { return random.chance(35) ? 1 : 0; });
    add_passage(floors, lobe.center(), room.at.point(), true);
  }
}

// An L is two of its slots side by side and two one above the other.
inline void add_slot_pairs(List<Rect>& floors, View<const Slot> slots, Size slot_size) {
  for (const Slot& a : slots) {
    for (const Slot& b : slots) {
      if (b.cell - a.cell != Point{1, 0} && b.cell - a.cell != Point{0, 1}) continue;
      floors.push_back(slot_tiles(rect_at(a.cell).joined(rect_at(b.cell)), slot_size).grown(-1));
    }
  }
}

inline bool is_box(const Room& room) {
  return (room.shape == RoomShape::box || room.shape > RoomShape::cave) && room.slots.count != 3;
}

// The floors of all such rooms on one floor of a layout.
template <RandomEngine Engine>
List<Rect> shaped_floors(const Layout& layout, int floor, Seed seed) {
  const Graph& graph = layout.graph;
  List<Rect> floors;
  floors.reserve(256);
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (is_box(room) || room.at.floor != floor) continue;
    if (room.slots.count == 3) {
      add_slot_pairs(floors, graph.slots_of(room), layout.slot_size);
    } else if (room.shape == RoomShape::round) {
      add_ellipse(floors, room.bounds, [] { return 0; });
      add_passage(floors, room.at.point(), room.bounds.center(), true);
    } else {
      Random<Engine> random(stream(seed, Stream::shapes).split(id));
      add_cave(floors, room, random);
    }
  }
  const auto dig_from = [&](const Room& room, const Door& door, Side inward) {
    if (is_box(room) || room.slots.count == 3 || door.at.floor != floor) return;
    const Point step = door.at.point() + direction(inward);
    if (room.bounds.contains(door.at.point())) {  // Stairs, which need floor all round.
      floors.push_back(rect_at(door.at.point()).grown(1).clipped(room.bounds));
    }
    if (room.bounds.contains(step)) {
      add_passage(floors, step, room.at.point(), direction(inward).x != 0);
    }
  };
  for (const Link& link : graph.links) {
    for (const Door& door : graph.doors_of(link)) {
      dig_from(graph.rooms[link.from], door, opposite(door.faces));
      dig_from(graph.rooms[link.to], door, door.faces);
    }
  }
  return floors;
}

}  // namespace warren::detail
