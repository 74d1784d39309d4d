// The fields of the records that some options are lists of.
#include "options.hpp"
#include "warren/io/words.hpp"

namespace warren::cli {

std::vector<Option> fields_of(SpawnTable& table) {
  constexpr std::size_t first = detail::to_size(MarkerKind::monster);
  const Choice kind = {
      {"monster", "loot", "prop"},
      [&table] { return detail::to_size(table.kind) - first; },
      [&table](std::size_t index) { table.kind = static_cast<MarkerKind>(first + index); },
      "MarkerKind"};
  constexpr Bounds depth = {0, INT32_MAX};
  constexpr Bounds budget = {0, 100'000};
  return {
      {"kind", kind, "", "The kind of marker that it places"},
      {"roles", &table.roles, "", "The rooms that it is for"},
      {"least_depth", &table.least_depth, "", "Only this many links from the start, or more",
       depth},
      {"most_depth", &table.most_depth, "", "Only this many, or fewer", depth},
      {"least_intensity", &table.least_intensity, "", "Only in rooms this tense, or more", percent},
      {"most_intensity", &table.most_intensity, "", "Only this tense, or less", percent},
      {"chance", &table.chance, "", "Percent of those rooms that it is used in", percent},
      {"least_budget", &table.least_budget, "", "What a room spends at intensity 0", budget},
      {"most_budget", &table.most_budget, "", "What a room spends at intensity 100", budget},
      {"per_tiles", &table.per_tiles, "", "Unless 0, the budget is for this many floor tiles",
       Bounds{0, max_tiles}},
      {"spawns", &table.spawns, "", "What it draws from; at least one"},
  };
}

std::vector<Option> fields_of(Spawn& spawn) {
  return {
      {"name", &spawn.name, "", "The marker's name"},
      {"weight", &spawn.weight, "", "Its odds against the others", Bounds{0, INT32_MAX}},
      {"cost", &spawn.cost, "", "What it takes from the budget", Bounds{1, INT32_MAX}},
      {"blocks", &spawn.blocks, "", "It stands in the player's way"},
      {"value", &spawn.value, "", "Copied to the marker, for the game's use"},
  };
}

std::vector<Option> fields_of(SpecialRoom& room) {
  return {
      {"role", &room.role, "", "The room's role"},
      {"placement", choice(room.placement, {"farthest", "nearest", "anywhere"}, "Placement"), "",
       "Which of the free dead ends it takes"},
      {"chance", &room.chance, "", "Percent of floors that have it", Bounds{0, 100}},
      {"key", &room.key, "", "The kind of key that its door takes, which the game drops"},
  };
}

}  // namespace warren::cli
