// What many tests ask of a dungeon, and pictures of maps as text.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <utility>

#include <warren/warren.hpp>

namespace support {

template <class T>
T value_of(warren::Result<T> result) {
  REQUIRE_MESSAGE(result, result.error().message);
  return *std::move(result);
}

template <class T>
bool refused(const warren::Result<T>& result, const std::string& words) {
  INFO(result.error().message);
  CHECK(result.error().message.find(words) != std::string::npos);
  return !result;
}

inline std::string picture(const warren::Grid<warren::Tile>& tiles,
                           const warren::Legend& legend = {}) {
  std::string text = "\n";
  for (int y = 0; y < tiles.height(); ++y) {
    for (const warren::Tile tile : tiles.row(y)) text += legend.symbol(tile);
    text += "|\n";
  }
  return text;
}

inline warren::Dungeon audited(warren::Result<warren::Dungeon> made) {
  warren::Dungeon dungeon = value_of(std::move(made));
  const auto faults = warren::audit(dungeon);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message,
                  picture(dungeon.floors.front(), dungeon.legend));
  return dungeon;
}

// Passes the audit and, unless it is a window, is proved safe with no search.
inline warren::Dungeon sound(warren::Result<warren::Dungeon> made) {
  warren::Dungeon dungeon = audited(std::move(made));
  if (dungeon.window) return dungeon;
  const warren::SolveReport report = value_of(warren::solve(dungeon.graph, {.steps = false}));
  REQUIRE(report.verdict == warren::Verdict::safe);
  REQUIRE(report.states == 0);
  return dungeon;
}

// Far more than a game would want, and most of it in the way.
inline const warren::SpawnTables& dense_spawns() {
  using warren::MarkerKind;
  const std::vector<std::string> all = {"start", "normal", "boss", "treasure", "shop", "secret"};
  static const warren::SpawnTables tables = *warren::SpawnTables::make(
      {{.roles = all, .least_budget = 3, .most_budget = 9, .spawns = {{"rat"}, {"ogre", 1, 3}}},
       {.kind = MarkerKind::loot, .roles = all, .spawns = {{.name = "chest", .blocks = true}}},
       {.kind = MarkerKind::prop,
        .roles = all,
        .least_budget = 60,
        .most_budget = 60,
        .per_tiles = 100,
        .spawns = {{.name = "pot", .blocks = true}}}});
  return tables;
}

// The number that an error advises, for its one option.
template <class T>
int advised(const warren::Result<T>& result, const std::string& option) {
  INFO(result.error().message);
  REQUIRE(result.error().advice.size() == 1);
  REQUIRE(result.error().advice[0].option == option);
  return std::stoi(result.error().advice[0].value);
}

}  // namespace support
