// The promises that hold for every puzzle that the lock stage makes.
#pragma once

#include <doctest/doctest.h>

#include <warren/warren.hpp>

namespace support {

inline bool can_win_without(warren::Graph graph, warren::Name name) {
  std::erase_if(graph.things, [&](const warren::Thing& thing) { return thing.name == name; });
  return solve(graph, {.steps = false})->verdict != warren::Verdict::unsolvable;
}

inline void require_puzzle(const warren::Graph& graph, int locks, bool boss_key) {
  using warren::Name;
  int doors = 0;
  int keys = 0;
  int spare_silver = 0;
  for (const warren::Link& link : graph.links) {
    doors += link.key == Name::small_key ? 1 : 0;
    spare_silver -= link.key == Name::silver_key ? 1 : 0;
  }
  for (const warren::Thing& thing : graph.things) {
    keys += thing.name == Name::small_key ? 1 : 0;
    spare_silver += thing.name == Name::silver_key ? 1 : 0;
    REQUIRE(thing.room != graph.goals[0]);
  }
  REQUIRE(doors == locks);
  REQUIRE(keys == locks);
  REQUIRE(spare_silver == 0);
  REQUIRE(can_win_without(graph, Name::small_key) == (locks == 0));
  REQUIRE(can_win_without(graph, Name::boss_key) == !boss_key);
  REQUIRE(can_win_without(graph, Name::silver_key));
}

}  // namespace support
