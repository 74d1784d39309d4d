// Screen-sized rooms on a grid of slots, on one floor or several.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/model/slot_grid.hpp"

namespace warren {

struct SlotLayoutOptions {
  int rooms = 12;         // Exactly this many, over all floors; 1 to as many as the slots hold.
  Size slots = {16, 16};  // Columns and rows of the grid. The map is cropped to the slots in use.
  int floors = 1;         // 1 to max_floors, with at least two rooms on each if there are several.
  // Neighbours always get the doors of a spanning tree. This is the percent of the other
  // neighbouring pairs that get doors too.
  int loops = 100;
  int sprawl = 0;                      // 0 grows a compact cluster, and 100 a winding chain.
  bool south_entrance = false;         // Start in the middle of the bottom row, not of the grid.
  Size slot_size = default_slot_size;  // Tiles to a room, walls included.
};

// Room 0 is the start. Each floor grows from the slot below the stairs of the one above, so stairs
// line up. Linear in the rooms and the slots within their reach, with a dozen allocations.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_slots(const SlotLayoutOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/slots.hpp"
#endif
