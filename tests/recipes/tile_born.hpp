// What the tests of caves, mazes and mixed maps share.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/seeds.hpp"
#include "warren/locks/solve.hpp"
#include "warren/populate/populate.hpp"
#include "warren/query/audit.hpp"

namespace tile_born {

using namespace warren;

// The error, the first fault, or nothing.
inline std::string complaint(const Result<Dungeon>& dungeon) {
  if (!dungeon) return dungeon.error().message;
  const std::vector<Fault> faults = audit(*dungeon);
  return faults.empty() ? "" : faults.front().message;
}

inline bool refused(const Result<Dungeon>& dungeon, const char* words) {
  return !dungeon && dungeon.error().message.find(words) != std::string::npos;
}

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
