// How slots map to tiles. Each slot is one screen with its own walls, and a door sits in the middle
// of a side, so a link between two slots is two thresholds back to back.
#pragma once

#include "warren/core/grid.hpp"
#include "warren/core/limits.hpp"
#include "warren/core/result.hpp"
#include "warren/model/layout.hpp"

namespace warren {

inline constexpr Size default_slot_size = {13, 9};

// The column and row of the slot that holds a tile of the map: which screen to show. `slot_size` is
// that of a dungeon on a slot grid.
constexpr Point slot_at(Point tile, Size slot_size) {
  WARREN_ASSERT(slot_size.width > 0 && slot_size.height > 0);
  return {tile.x / slot_size.width, tile.y / slot_size.height};
}

}  // namespace warren
