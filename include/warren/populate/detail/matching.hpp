// Which rooms a spawn table is for, and what it may spend there.
#pragma once

#include "warren/populate/detail/counts.hpp"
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

// `tiles` counts only for a table that scales.
inline std::int64_t budget_of(const SpawnTable& table, int intensity, std::int64_t tiles) {
  const std::int64_t budget =
      table.least_budget + ((table.most_budget - table.least_budget) * intensity + 50) / 100;
  return table.per_tiles > 0 ? (budget * tiles + table.per_tiles / 2) / table.per_tiles : budget;
}

inline std::int64_t usual_cost(const Spawn& spawn) {
  return std::int64_t{spawn.cost} * (spawn.pack.least + spawn.pack.most) / 2;
}

inline CountRule count_of(const SpawnTable& table, const Spawn& spawn) {
  return {spawn.per_level, spawn.per_run, {table.least_level, table.most_level}};
}

}  // namespace warren::detail
