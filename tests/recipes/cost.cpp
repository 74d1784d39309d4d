// Costs that can be counted, and so tested: allocations, bytes and random draws.
#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "support/dungeons.hpp"
#include "support/heap.hpp"
#include "support/planar_graphs.hpp"
#include "support/random_graphs.hpp"
#include "support/recipes.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::heap_use;

namespace {

struct CountingEngine : DefaultEngine {
  static inline int draws = 0;
  explicit CountingEngine(std::uint64_t seed) : DefaultEngine(seed) {}
  result_type operator()() {
    ++draws;
    return DefaultEngine::operator()();
  }
};

template <class Work>
double peak_of(Work work) {
  return static_cast<double>(heap_use(work).peak);
}

double tiles_of(const Dungeon& dungeon) {
  return static_cast<double>(dungeon.floors[0].size().area());
}

// The recipes that try things out as they go, and so allocate more than those of all_recipes.
struct Searching {
  const char* name;
  int allocations;  // At most, at scale 1.
  Result<Dungeon> (*make)(int scale, Seed seed);
};

const std::array<Searching, 3> searching = {{
    {"temple", 100, [](int n, Seed seed) { return temple({.rooms = 30 * n}, seed); }},
    {"delve", 150,
     [](int n, Seed seed) {
       return delve({.size = support::scaled({80, 50}, n)}, seed);
     }},
    {"flow", 1'500,
     [](int n, Seed seed) {
       Random<> random(0);
       return flow({.graph = support::planar_graph({15 * n, 2, 3}, random), .layout = {.tries = 1}},
                   seed);
     }},
}};

}  // namespace

TEST_SUITE_BEGIN("slow");

TEST_CASE("a dungeon takes a few dozen allocations, and not some for each room") {
  default_templates();
  for (const support::Recipe& recipe : support::all_recipes()) {
    CAPTURE(std::string(recipe.name));
    for (int seed = 0; seed < 5; ++seed) {
      CHECK(heap_use([&] { return recipe.make(1, seed); }).allocations <= 60);
    }
    CHECK(heap_use([&] { return recipe.make(100, 1); }).allocations <= 120);
  }
}

TEST_CASE("memory grows in step with the tiles, to make, audit and solve a dungeon") {
  for (const support::Recipe& recipe : support::all_recipes()) {
    CAPTURE(std::string(recipe.name));
    std::array<std::array<double, 3>, 2> cost = {};
    for (std::size_t i = 0; i < 2; ++i) {
      Dungeon dungeon;
      const double made = peak_of([&] { dungeon = *recipe.make(i == 0 ? 20 : 200, 1); });
      const auto rooms = static_cast<double>(dungeon.graph.rooms.size());
      cost.at(i) = {made / tiles_of(dungeon),
                    peak_of([&] { return audit(dungeon); }) / tiles_of(dungeon),
                    peak_of([&] { return solve(dungeon.graph, {.steps = false}); }) / rooms};
    }
    for (std::size_t job = 0; job < 3; ++job) CHECK(cost[1].at(job) <= 1.3 * cost[0].at(job));
  }
}

TEST_CASE("a flow, a temple and a delve take memory in step with their size, in few allocations") {
  temple_templates();
  free_templates();
  for (const Searching& recipe : searching) {
    CAPTURE(std::string(recipe.name));
    for (int seed = 0; seed < 5; ++seed)
      CHECK(heap_use([&] { REQUIRE(recipe.make(1, seed)); }).allocations <= recipe.allocations);
    const auto once = heap_use([&] { REQUIRE(recipe.make(2, 1)); });
    const auto tenfold = heap_use([&] { REQUIRE(recipe.make(20, 1)); });
    CHECK(tenfold.peak <= 13 * once.peak);
    CHECK(tenfold.allocations <= 3 * once.allocations);
  }
}

TEST_CASE("a delve's memory grows in step with its area") {
  free_templates();
  const auto peak = [](int side) {
    return peak_of([&] { REQUIRE(delve({.size = Size{side, side}}, 1)); });
  };
  CHECK(peak(512) <= 1.3 * 16 * peak(128));
}

TEST_CASE("bsp at 4096x4096 peaks at under 4 bytes a tile") {
  CHECK(peak_of([] { REQUIRE(bsp({.size = {4096, 4096}}, 1)); }) < 4.0 * 4096 * 4096);
}

TEST_CASE("a search that runs out of budget has used at most 200 bytes for each state") {
  for (const RoomId doors : {20U, 60U, 3000U}) {
    const Graph graph = support::hard_graph(doors);
    const std::int64_t budget = std::int64_t{100} * support::seed_count(200);
    CHECK(peak_of([&] { REQUIRE(solve(graph, {.budget = budget})->verdict == Verdict::unknown); }) <
          200.0 * static_cast<double>(budget));
  }
}

TEST_CASE("no seed makes over ten times the median's random draws") {
  for (const support::Recipe& recipe : support::all_recipes<CountingEngine>()) {
    CAPTURE(std::string(recipe.name));
    std::vector<int> draws;
    for (int seed = 0; seed < 10 * support::seed_count(10); ++seed) {
      CountingEngine::draws = 0;
      REQUIRE(recipe.make(1, seed));
      draws.push_back(CountingEngine::draws);
    }
    std::sort(draws.begin(), draws.end());
    CHECK(draws.front() > 0);
    CHECK(draws.back() <= 10 * draws[draws.size() / 2]);
  }
}

TEST_SUITE_END();
