// The templates that `delve` will pass over.
#pragma once

#include "warren/recipes/delve_options.hpp"
#include "warren/recipes/detail/delve/pins.hpp"
#include "warren/templates/detail/built_in.hpp"

namespace warren::detail {

inline std::string warning_of(const RoomTemplate& room, const DelveOptions& options) {
  for (const std::string& pin : options.pins) {
    if (digging::after_name(pin, room.name)) return "";
  }
  for (const char* role : {"normal", "start", "boss", "junction"}) {
    if (room.feature && has_role(room, role)) return "";
  }
  const char* const why =
      room.feature
          ? "a delve puts features only in rooms of the roles normal, start, boss and junction"
          : digging::misfit(room);
  if (why == nullptr || is_built_in(room)) return "";
  return say({"room \"", room.name, "\" will never appear, as ", why});
}

}  // namespace warren::detail
