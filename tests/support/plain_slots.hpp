// Slot placement the obvious way: pick a slot at random, and try again unless it is free and beside
// a room. Then find the doors by looking at every pair of rooms.
#pragma once

#include <vector>

#include <warren/warren.hpp>

namespace support {

inline void link_all_pairs(std::vector<warren::Slot>& slots) {
  for (warren::RoomId a = 0; a < slots.size(); ++a) {
    for (warren::RoomId b = 0; b < slots.size(); ++b) {
      for (const warren::Side side : warren::all_sides) {
        if (slots[a].cell + direction(side) != slots[b].cell) continue;
        slots[a].neighbours[static_cast<std::size_t>(side)] = b;
      }
    }
  }
}

inline std::vector<warren::Slot> plain_slots(warren::Size grid, warren::Point first, int count,
                                             warren::Random<>& random) {
  warren::Grid<std::uint8_t> filled(grid);
  std::vector<warren::Slot> slots;
  slots.reserve(static_cast<std::size_t>(count));
  for (warren::Point cell = first; static_cast<int>(slots.size()) < count;) {
    bool beside = slots.empty();
    for (const warren::Side side : warren::all_sides) {
      beside = beside || filled.get(cell + direction(side)) != 0;
    }
    if (beside && filled[cell] == 0) {
      filled[cell] = 1;
      slots.push_back({.cell = cell});
    }
    cell.x = random.between(0, grid.width - 1);
    cell.y = random.between(0, grid.height - 1);
  }
  link_all_pairs(slots);
  return slots;
}

}  // namespace support
