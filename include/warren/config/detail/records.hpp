// The fields of the records that some options are lists of.
#pragma once

#include "warren/config/detail/option.hpp"

namespace warren::detail::config {

inline std::vector<Option> fields_of(SpawnTable& table) {
  constexpr std::size_t first = to_size(MarkerKind::monster);
  const Choice kind = {
      {"monster", "loot", "prop"},
      [&table] { return to_size(table.kind) - first; },
      [&table](std::size_t index) { table.kind = static_cast<MarkerKind>(first + index); },
      "MarkerKind"};
  return {
      {"kind", kind, "", "The kind of marker that it places"},
      {"roles", &table.roles, "", "The rooms that it is for"},
      {"least_depth", &table.least_depth, "", "Only this many links from the start, or more",
       range::room_depth},
      {"most_depth", &table.most_depth, "", "Only this many, or fewer", range::room_depth},
      {"least_intensity", &table.least_intensity, "", "Only in rooms this tense, or more",
       range::percent},
      {"most_intensity", &table.most_intensity, "", "Only this tense, or less", range::percent},
      {"chance", &table.chance, "", "Percent of those rooms that it is used in", range::percent},
      {"least_budget", &table.least_budget, "", "What a room spends at intensity 0",
       range::spawn_budget},
      {"most_budget", &table.most_budget, "", "What a room spends at intensity 100",
       range::spawn_budget},
      {"per_tiles", &table.per_tiles, "", "Unless 0, the budget is for this many floor tiles",
       range::per_tiles},
      {"spawns", &table.spawns, "", "What it draws from; at least one"},
      {"required", &table.required, "",
       "It spawns in every room that it is for, or else on the goal"},
      {"guards", &table.guards, "",
       "Its spawns stand by loot, keys and items; list it after the loot"},
      {"by_distance", &table.by_distance, "",
       "Intensity goes by each tile's distance from the way in"},
      {"least_floor", &table.least_floor, "", "Only on this floor, counted from 0, or a later one",
       range::room_depth},
      {"most_floor", &table.most_floor, "", "Only on this floor, or an earlier one",
       range::room_depth},
      {"least_level", &table.least_level, "",
       "Only on this level of a run, counted from 1, or a later one", range::level},
      {"most_level", &table.most_level, "", "Only on this level, or an earlier one", range::level},
      {"waves", &table.waves, "", "Monsters come in so many waves, each with the whole budget",
       range::waves},
  };
}

inline std::vector<Option> fields_of(Spawn& spawn) {
  return {
      {"name", &spawn.name, "", "The marker's name"},
      {"weight", &spawn.weight, "", "Its odds against the others", range::weight},
      {"cost", &spawn.cost, "", "What it takes from the budget", range::spawn_cost},
      {"blocks", &spawn.blocks, "", "It stands in the player's way"},
      {"value", &spawn.value, "", "Copied to the marker, for the game's use"},
      {"pack", &spawn.pack, "", "So many stand together", range::pack},
      {"whole", &spawn.whole, "", "A pack comes with at least its least, or not at all"},
      {"per_level", Count{&spawn.per_level}, "", "How many packs of it a level has"},
      {"per_run", Count{&spawn.per_run}, "", "How many packs of it a whole run has"},
  };
}

inline std::vector<Option> fields_of(SpecialRoom& room) {
  return {
      {"role", &room.role, "", "The room's role"},
      {"placement", choice(room.placement, {"farthest", "nearest", "anywhere"}, "Placement"), "",
       "Which of the free dead ends it takes"},
      {"chance", &room.chance, "", "Percent of floors that have it", range::percent},
      {"key", &room.key, "", "The kind of key that its door takes, which the game drops"},
  };
}

template <class T>
concept Record = requires(T& record) {
  fields_of(record);
};

}  // namespace warren::detail::config
