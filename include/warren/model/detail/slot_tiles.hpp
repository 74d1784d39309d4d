// Where slots, their rooms and their doors lie on the map.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/core/grid.hpp"
#include "warren/model/detail/footprint.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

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

inline Result<void> slot_size_in_range(Size slot) {
  return in_range("slot_size", {"the width of slot_size", slot.width, range::slot_side}, "x",
                  {"the height of slot_size", slot.height, range::slot_side});
}

// Fails unless `cells` slots of this size, on each floor, are within the limits.
inline Result<void> slots_in_range(Size cells, Size slot, int floors) {
  if (auto ok = slot_size_in_range(slot); !ok) return ok;
  const std::int64_t width = std::int64_t{cells.width} * slot.width;
  const std::int64_t height = std::int64_t{cells.height} * slot.height;
  if (greater(width, height) <= max_side && width * height * floors <= max_tiles) return {};
  return fail(ErrorCode::too_large,
              {"slots ", cells, " of ", slot, " tiles each are too large; the most is ", max_side,
               " tiles a side and ", max_tiles, " tiles over all floors"});
}

// Adds a room of one to four slots. It stands in the middle of the first.
inline RoomId add_slot_room(Layout& layout, View<const Point> cells, int floor) {
  Graph& graph = layout.graph;
  const Range slots = {to_u32(graph.slots.size()), to_u32(cells.size())};
  Rect box = rect_at(cells[0]);
  for (const Point cell : cells) {
    box = box.joined(rect_at(cell));
    graph.slots.push_back({.cell = cell});
  }
  return graph.add_room({.bounds = slot_tiles(box, layout.slot_size).grown(-1),
                         .at = on_floor(slot_center(cells[0], layout.slot_size), floor),
                         .slots = slots});
}

// Adds a link that leaves `cell`, a slot of link.from, by `side`.
inline LinkId add_slot_link(Layout& layout, const Link& link, Point cell, Side side) {
  const int floor = layout.graph.rooms[link.from].at.floor;
  const Point out = slot_door(cell, side, layout.slot_size);
  const std::array<Door, 2> doors = {
      {{on_floor(out, floor), side}, {on_floor(out + direction(side), floor), side}}};
  return layout.graph.add_link(link, {doors.data(), doors.size()});
}

// Moves a slot layout and sizes its map, so that the map is just the slots in use.
inline void crop_to_slots(Layout& layout) {
  Graph& graph = layout.graph;
  Rect used = rect_at(graph.slots.front().cell);
  for (const Slot& slot : graph.slots) used = used.joined(rect_at(slot.cell));
  const Rect tiles = slot_tiles(used, layout.slot_size);
  layout.size = tiles.size();
  for (Slot& slot : graph.slots) slot.cell = slot.cell - used.corner();
  for (Door& door : graph.doors)
    door.at = on_floor(door.at.point() - tiles.corner(), door.at.floor);
  for (Room& room : graph.rooms) {
    room.bounds = rect_at(room.bounds.corner() - tiles.corner(), room.bounds.size());
    room.at = on_floor(room.at.point() - tiles.corner(), room.at.floor);
  }
}

// The room in each slot of a layout, or no_room.
class SlotOwners {
 public:
  explicit SlotOwners(const Layout& layout)
      : rows_(layout.size.height / layout.slot_size.height + 1),
        owners_({layout.size.width / layout.slot_size.width, rows_ * layout.floors}, no_room) {
    for (RoomId id = 0; id < layout.graph.rooms.size(); ++id) {
      const Room& room = layout.graph.rooms[id];
      for (const Slot& slot : layout.graph.slots_of(room)) {
        owners_[slot.cell + Point{0, rows_ * room.at.floor}] = id;
      }
    }
  }

  // `cell` may be one off the map.
  [[nodiscard]] RoomId at(Point cell, int floor) const {
    return owners_.get(cell + Point{0, rows_ * floor}, no_room);
  }

 private:
  int rows_;  // Floors are stacked, with an empty row between them.
  Grid<RoomId> owners_;
};

// Whether each room of a valid layout fills one to four whole slots, as the slot stages leave them.
inline Result<void> on_slot_grid(const Layout& layout) {
  const Size slot = layout.slot_size;
  if (lesser(slot.width, slot.height) < 5) {
    return fail(ErrorCode::bad_input, {"the layout is not on a slot grid"});
  }
  const Size grid = {layout.size.width / slot.width, layout.size.height / slot.height};
  for (RoomId id = 0; id < layout.graph.rooms.size(); ++id) {
    const Room& room = layout.graph.rooms[id];
    const Point first = slot_at(room.bounds.corner(), slot);
    Rect box = rect_at(first);
    std::uint32_t cells = 0;
    for (const Slot& each : layout.graph.slots_of(room)) {
      const bool fits = grid.contains(each.cell) && rect_at(first, {2, 2}).contains(each.cell);
      const std::uint32_t bit = fits ? cell_bit(each.cell - first) : 16;
      cells |= (cells & bit) != 0 ? 16 : bit;
      if (fits) box = box.joined(rect_at(each.cell));
    }
    if (footprint_of(cells) == footprints.size() ||
        slot_tiles(box, slot).grown(-1) != room.bounds || room.door_mask > 15) {
      return fail(ErrorCode::bad_input, {"room ", id, " does not fill whole slots"});
    }
  }
  return {};
}

}  // namespace warren::detail
