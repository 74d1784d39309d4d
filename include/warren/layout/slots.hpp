// Rooms on a grid of slots: screens on one floor or several, or a branching floor with dead ends.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// What to ask of place_slots.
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

// What to ask of place_branches.
struct BranchOptions {
  int rooms = 12;     // Exactly this many; enough for the dead ends, up to 100,000.
  int dead_ends = 5;  // At least this many, each of one slot, besides the start; 2 to 12.
  // Percent chance that a new room tries to be 2x1, 1x2, 2x2 or an L.
  int large_rooms = 20;
  int loops = 0;                       // Percent chance that a gap between two rooms is filled.
  Size slot_size = default_slot_size;  // Tiles to a slot, walls included.
};

// The goal is the farthest dead end, and with three or more of those it is never beside the start.
// The grid is 13x13 for up to 33 rooms, and the map is cropped to the slots in use. Linear in the
// rooms.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_branches(const BranchOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/branches.hpp"
#include "warren/layout/detail/slots.hpp"
#endif
