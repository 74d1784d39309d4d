// What the tests of caves, mazes and mixed maps share.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/dungeons.hpp"
#include "support/puzzles.hpp"
#include "support/seeds.hpp"
#include "warren/locks/detail/placing/puzzle.hpp"
#include "warren/warren.hpp"

namespace tile_born {

using namespace warren;
using support::refused;
using support::sound;

inline int floor_tiles(const Dungeon& dungeon) {
  const auto tiles = dungeon.floors[0].cells();
  return static_cast<int>(std::count(tiles.begin(), tiles.end(), Tile::floor));
}

// Tiny, thin, and to each side of one and two words of bits. No side is under `least`.
inline Size awkward_size(Random<>& random, int least) {
  const int short_side = least + random.between(0, 4);
  const int long_side = random.between(least, 70);
  switch (random.below(5)) {
    case 0: return {short_side, least + random.between(0, 4)};
    case 1: return {short_side, 200};
    case 2: return {200, short_side};
    case 3: return {random.between(62, 66), long_side};
    default: return {random.between(126, 130), long_side};
  }
}

// Dense props that block, which must never cut a route.
inline PopulateOptions clutter() {
  static const SpawnTables tables = *SpawnTables::make({{.kind = MarkerKind::prop,
                                                         .roles = {"normal", "junction", "boss"},
                                                         .least_budget = 10,
                                                         .most_budget = 20,
                                                         .per_tiles = 100,
                                                         .spawns = {{"pot", 1, 1, true}}}});
  return {.spawns = &tables, .shutters = 20};
}

// Often with a gate on every one of the `doors`.
inline LockOptions any_locks(int doors, Random<>& random) {
  LockOptions puzzle;
  puzzle.boss_key = doors > 0 && random.chance(50);
  doors -= *puzzle.boss_key ? 1 : 0;
  puzzle.toggle_gates = random.between(0, std::min(doors, 1));
  doors -= *puzzle.toggle_gates;
  puzzle.locks = random.chance(25) ? doors : random.between(0, std::min(doors, 4));
  puzzle.side_rooms = random.chance(30) ? 60 : 0;
  puzzle.shortcuts = random.between(0, 40);
  puzzle.drops = random.between(0, 40);
  return puzzle;
}

// Proving that each key is needed takes a search, which is slow with many.
inline void require_locks(const Graph& graph, const LockOptions& puzzle) {
  const auto small = [](const Link& link) { return link.key == Name::small_key; };
  const int locks = puzzle.locks.value_or(0);
  REQUIRE(std::count_if(graph.links.begin(), graph.links.end(), small) == locks);
  if (locks <= 6) support::require_puzzle(graph, locks, puzzle.boss_key.value_or(false));
}

struct CountingEngine : DefaultEngine {
  static inline thread_local long draws = 0;
  explicit CountingEngine(std::uint64_t seed) : DefaultEngine(seed) {}
  std::uint32_t operator()() {
    ++draws;
    return DefaultEngine::operator()();
  }
};

// `make` takes a seed, and must use CountingEngine.
template <class Make>
void expect_even_draws(Make make) {
  std::vector<long> draws;
  for (int seed = 0; seed < support::seed_count(100); ++seed) {
    CountingEngine::draws = 0;
    REQUIRE(bool(make(seed)));
    draws.push_back(CountingEngine::draws);
  }
  std::sort(draws.begin(), draws.end());
  CHECK(draws.back() <= 10 * draws[draws.size() / 2]);
}

}  // namespace tile_born
