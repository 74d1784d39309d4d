// How large a grid of slots the limits on a map allow.
#pragma once

#include "warren/core/detail/advice.hpp"

namespace warren::detail {

inline Result<void> slot_size_in_range(Size slot) {
  return in_range({{"the width of slot_size", slot.width, range::slot_side},
                   {"the height of slot_size", slot.height, range::slot_side}});
}

// `grid`, cut down if need be. It keeps at least two slots, if it had them.
inline Size grid_within_limits(Size grid, Size slot, int floors) {
  return shrunk(grid, {max_side / slot.width, max_side / slot.height},
                max_tiles / (slot.area() * floors));
}

inline Error too_many_rooms(int rooms, Size slot, int most) {
  return fail(ErrorCode::too_large, {rooms, " rooms of ", slot,
                                     " tiles each could make too large a map; the most is ", most});
}

}  // namespace warren::detail
