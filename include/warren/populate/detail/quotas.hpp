// Hands a level's counted spawns to its rooms before any is filled, so that no room's markers
// depend on another's.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/populate/detail/matching.hpp"

namespace warren::detail {

// One pack for one room.
struct SpawnGrant {
  RoomId room;
  std::size_t table;
  std::size_t entry;
  bool needed;  // To make up its least.
};

// The rooms, in any order, draw as they would with no count, and keep what is within the most. What
// is then short of the least goes round them again, or on the goal if the table is for no room.
inline void grant_table(const Dungeon& dungeon, const SpawnData& data, std::size_t index,
                        RunLevel run, Seed level, Seed of_run, List<SpawnGrant>& grants) {
  const SpawnTable& table = data.tables[index];
  Random<> random(stream(level, Stream::counts).split(index));
  List<RoomId> rooms;
  for (RoomId id = 0; id < dungeon.graph.rooms.size(); ++id) {
    if (matches(table, dungeon, dungeon.graph.rooms[id])) rooms.push_back(id);
  }
  random.shuffle(rooms);
  List<Interval> left;
  for (const Spawn& spawn : table.spawns) {
    const CountRule count = count_of(table, spawn);
    left.push_back(count.is_free() ? Interval{} : allowance(count, run, of_run, spawn.name));
  }
  const auto grant = [&](RoomId room, std::size_t entry) {
    grants.push_back({room, index, entry, left[entry].least-- > 0});
    --left[entry].most;
  };
  for (const RoomId id : rooms) {
    const Room& room = dungeon.graph.rooms[id];
    if (!random.chance(table.chance)) continue;
    std::int64_t tiles = room.bounds.size().area();
    std::int64_t budget = budget_of(table, table.by_distance ? 50 : room.intensity, tiles);
    for (int misses = 0; budget > 0 && misses < 4 && tiles > 0; ++misses) {
      const std::size_t entry = data.odds[index].all.draw(random);
      const Spawn& spawn = table.spawns[entry];
      if (spawn.cost > budget) continue;
      if (left[entry].most > 0) grant(id, entry);
      budget -= usual_cost(spawn);
      --tiles;
      misses = -1;
    }
  }
  std::size_t turn = 0;
  for (std::size_t entry = 0; entry < left.size(); ++entry) {
    while (left[entry].least > 0)
      grant(rooms.empty() ? dungeon.graph.goals.front() : rooms[turn++ % rooms.size()], entry);
  }
}

// In order of room, and then of table. `seed` is the level's.
inline List<SpawnGrant> grants_of(const Dungeon& dungeon, const SpawnData& data,
                                  std::optional<RunLevel> run, Seed seed) {
  List<SpawnGrant> grants;
  for (std::size_t index = 0; index < data.tables.size(); ++index) {
    if (data.odds[index].counts)
      grant_table(dungeon, data, index, run.value_or(RunLevel{}), seed, run_seed(run, seed),
                  grants);
  }
  sort(grants, [](const SpawnGrant& a, const SpawnGrant& b) { return a.room < b.room; });
  return grants;
}

}  // namespace warren::detail
