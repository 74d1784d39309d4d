// A branching floor of small and large rooms on a slot grid, with dead ends for special rooms.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/model/slot_grid.hpp"

namespace warren {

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
#endif
