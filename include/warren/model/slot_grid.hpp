// How slots map to tiles. Each slot is one screen with its own walls, and a door sits in the middle
// of a side, so a link between two slots is two thresholds back to back.
#pragma once

#include <array>
#include <span>

#include "warren/core/message.hpp"
#include "warren/model/layout.hpp"

namespace warren {

inline constexpr Size default_slot_size = {13, 9};

namespace detail {

constexpr Rect slot_tiles(Rect cells, Size slot) {
  return {cells.x * slot.width, cells.y * slot.height, cells.width * slot.width,
          cells.height * slot.height};
}

constexpr Point slot_center(Point cell, Size slot) {
  return slot_tiles(rect_at(cell), slot).center();
}

constexpr Point slot_door(Point cell, Side side, Size slot) {
  const Rect tiles = slot_tiles(rect_at(cell), slot);
  const Point way = direction(side);
  const Point center = tiles.center();
  return {way.x == 0  ? center.x
          : way.x < 0 ? tiles.x
                      : tiles.right() - 1,
          way.y == 0  ? center.y
          : way.y < 0 ? tiles.y
                      : tiles.bottom() - 1};
}

// Fails unless `cells` slots of this size, on each floor, are within the limits.
inline Result<void> slots_in_range(Size cells, Size slot, int floors) {
  if (auto ok = in_range({{"the width of slot_size", slot.width, 5, 255},
                          {"the height of slot_size", slot.height, 5, 255}});
      !ok) {
    return ok;
  }
  const std::int64_t width = std::int64_t{cells.width} * slot.width;
  const std::int64_t height = std::int64_t{cells.height} * slot.height;
  if (greater(width, height) <= max_side && width * height * floors <= max_tiles) return {};
  return fail(ErrorCode::too_large,
              {"slots ", cells, " of ", slot, " tiles each are too large; the most is ", max_side,
               " tiles a side and ", max_tiles, " tiles over all floors"});
}

// Adds a room of one to four slots. It stands in the middle of the first.
inline RoomId add_slot_room(Layout& layout, std::span<const Point> cells, int floor) {
  Graph& graph = layout.graph;
  const Range slots = {to_u32(graph.slots.size()), to_u32(cells.size())};
  Rect box = rect_at(cells.front());
  for (const Point cell : cells) {
    box = box.joined(rect_at(cell));
    graph.slots.push_back({.cell = cell});
  }
  return graph.add_room({.bounds = slot_tiles(box, layout.slot_size).grown(-1),
                         .at = on_floor(slot_center(cells.front(), layout.slot_size), floor),
                         .slots = slots});
}

// Adds a link that leaves `cell`, a slot of link.from, by `side`.
inline LinkId add_slot_link(Layout& layout, const Link& link, Point cell, Side side) {
  const int floor = layout.graph.rooms[link.from].at.floor;
  const Point out = slot_door(cell, side, layout.slot_size);
  const std::array<Door, 2> doors = {
      {{on_floor(out, floor), side}, {on_floor(out + direction(side), floor), side}}};
  return layout.graph.add_link(link, doors);
}

}  // namespace detail
}  // namespace warren
