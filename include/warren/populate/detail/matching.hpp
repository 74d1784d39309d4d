// Which rooms a spawn table is for.
#pragma once

#include "warren/populate/spawn_tables.hpp"

namespace warren::detail {

inline bool matches(const SpawnTable& table, const Dungeon& dungeon, const Room& room) {
  if (room.depth < table.least_depth || room.depth > table.most_depth) return false;
  if (room.at.floor < table.least_floor || room.at.floor > table.most_floor) return false;
  if (!table.by_distance &&
      (room.intensity < table.least_intensity || room.intensity > table.most_intensity))
    return false;
  const bool lone = dungeon.graph.rooms.size() == 1 && !dungeon.window;
  const std::string_view role = dungeon.graph.names[lone ? Name::normal : room.role];
  // A start that is a whole cave or maze is too much of the level to leave empty.
  const bool vast =
      room.role == Name::start && room.slots.count == 0 && room.bounds.size().area() > 256;
  return is_among(role, table.roles) || (vast && is_among("normal", table.roles));
}

inline bool matches_any_room(const SpawnTable& table, const Dungeon& dungeon) {
  for (const Room& room : dungeon.graph.rooms) {
    if (matches(table, dungeon, room)) return true;
  }
  return false;
}

}  // namespace warren::detail
