// What `mixed` will not do with a pin.
#pragma once

#include "warren/recipes/mixed.hpp"

namespace warren::detail {

inline std::string warning_of(const RoomTemplate& room, const MixedOptions& options) {
  for (const std::string& pin : options.pins) {
    if (pin != room.name || room.poses == 1 || room.shape != "free") continue;
    return say(
        {"the pin \"", pin, "\" is never mirrored or rotated: mixed takes a room as it is drawn"});
  }
  return "";
}

}  // namespace warren::detail
