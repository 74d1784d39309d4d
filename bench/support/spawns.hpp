// Spawn tables for the benchmarks.
#pragma once

#include <warren/warren.hpp>

namespace bench {

// About what the command line's sample tables place: two to five monsters, some pots, the odd coin.
inline warren::SpawnTables everyday_spawns() {
  using warren::MarkerKind;
  return *warren::SpawnTables::make(
      {{.least_budget = 2, .most_budget = 7, .spawns = {{"rat", 4}, {"bat", 3}, {"knight", 2, 3}}},
       {.roles = {"boss"}, .most_budget = 1, .spawns = {{"dragon"}}},
       {.kind = MarkerKind::loot, .chance = 30, .most_budget = 2, .spawns = {{"coin"}}},
       {.kind = MarkerKind::prop, .chance = 70, .spawns = {{.name = "pot", .blocks = true}}}});
}

}  // namespace bench
