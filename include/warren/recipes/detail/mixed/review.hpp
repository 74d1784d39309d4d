// What `mixed` will not do with a pin.
#pragma once

#include "warren/recipes/mixed.hpp"

namespace warren::detail {

inline std::string warning_of(const RoomTemplate& room, const MixedOptions& options) {
  if (!is_among(room.name, options.pins) || room.poses == 1 || room.shape != "free") return "";
  return say({"the pin \"", room.name,
              "\" is never mirrored or rotated: mixed takes a room as it is drawn"});
}

}  // namespace warren::detail
