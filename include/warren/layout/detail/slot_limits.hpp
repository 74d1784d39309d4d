// How large a grid of slots the limits on a map allow.
#pragma once

#include "warren/core/detail/advice.hpp"

namespace warren::detail {

inline Result<void> grid_in_range(Size grid) {
  return in_range("slots", {"the width of slots", grid.width, range::slots}, "x",
                  {"the height of slots", grid.height, range::slots});
}

// `grid`, cut down if need be. It keeps at least two slots, if it had them.
inline Size grid_within_limits(Size grid, Size slot, int floors) {
  return shrunk(grid, {max_side / slot.width, max_side / slot.height},
                max_tiles / (slot.area() * floors));
}

inline Error too_many_rooms(int rooms, Size slot, int most) {
  return fail(ErrorCode::too_large,
              {rooms, " rooms of ", slot, " tiles each could make too large a map",
               the_most("rooms", most)});
}

}  // namespace warren::detail
