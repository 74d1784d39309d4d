// The rooms that `platformer` and `metroidvania` have no use for.
#pragma once

#include "warren/recipes/metroidvania.hpp"
#include "warren/recipes/platformer.hpp"
#include "warren/templates/built_in.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren::detail {

// `lack` is why the recipe has no room of its shape, if that is so.
inline std::string side_warning_of(const RoomTemplate& room, std::string lack) {
  // Warren's own set serves every recipe, so each leaves some of it unused.
  if (side_templates().find(room.name) != nullptr) return "";
  if (lack.empty() && !has_role(room, "normal") && room.shape != "1x1")
    lack = "only a normal room can be large";
  bool wanted = false;
  for (const char* role : {"normal", "start", "boss", "treasure"}) wanted |= has_role(room, role);
  if (lack.empty() && !wanted) lack = say({"no room will have the role \"", room.roles[0], "\""});
  return lack.empty() ? "" : say({"room \"", room.name, "\" will never appear, as ", lack});
}

inline std::string warning_of(const RoomTemplate& room, const PlatformerOptions& /*options*/) {
  return side_warning_of(room, room.shape == "1x1" ? "" : "each room is one screen");
}

inline std::string warning_of(const RoomTemplate& room, const MetroidvaniaOptions& options) {
  if (room.shape == "1x1") return side_warning_of(room, "");
  if (room.shape != "2x1" && room.shape != "1x2")
    return side_warning_of(room, "each room is 1x1, 2x1 or 1x2");
  const std::size_t footprint = room.shape == "2x1" ? 1 : 2;
  if (find_gap(data_of(options.templates), "normal", footprint, false).layouts.empty())
    return side_warning_of(room, "");
  return side_warning_of(room, "no normal room of its shape has every doorway and no `uses`");
}

}  // namespace warren::detail
