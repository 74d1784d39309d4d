#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "support/plain_caves.hpp"
#include "support/seeds.hpp"
#include "warren/warren.hpp"

namespace automaton_tests {

using namespace warren;

plain::Cells cells_of(const Grid<Tile>& tiles) {
  plain::Cells cells(tiles.size());
  std::transform(tiles.cells().begin(), tiles.cells().end(), cells.cells().begin(),
                 [](Tile tile) { return tile == Tile::floor; });
  return cells;
}

constexpr std::array widths = {3, 5, 9, 63, 64, 65, 66, 127, 128, 129, 200};

TEST_CASE("the automaton equals its plain twin under every rule") {
  for (int seed = 0; seed < support::seed_count(300); ++seed) {
    Random<> random(seed);
    const Size size = {random.pick(widths), random.between(3, 20)};
    const int fill = random.between(0, 100);
    const CaveRule rule = seed % 3 == 0 ? CaveRule{} : CaveRule{seed / 3 % 10, seed / 30 % 10};
    const int steps = random.between(1, 4);
    const Grid<Tile> noise = *automaton({size, fill, rule, 0}, seed);
    const Grid<Tile> twin = plain::walled(plain::smooth_cave(cells_of(noise), rule, steps));
    CAPTURE(seed);
    REQUIRE(*automaton({size, fill, rule, steps}, seed) == twin);
    REQUIRE(*smooth(noise, rule, steps) == twin);
  }
}

TEST_CASE("the largest cavern equals its plain twin's, and tunnels only add to it") {
  for (int seed = 0; seed < support::seed_count(100); ++seed) {
    Random<> random(seed);
    const Size size = {std::max(30, random.pick(widths)), 30};
    const int steps = random.between(0, 4);
    const plain::Cells twin =
        plain::largest_cavern(cells_of(*automaton({size, 44, {}, steps}, seed)));
    const auto open = std::count(twin.cells().begin(), twin.cells().end(), 1);
    CAPTURE(seed);
    for (const bool tunnels : {false, true}) {
      const auto cave = carve_cave(size, {.fill = 44, .steps = steps, .tunnels = tunnels}, seed);
      const plain::Cells ours = cells_of(cave->floors[0]);
      CHECK(std::equal(ours.cells().begin(), ours.cells().end(), twin.cells().begin(),
                       [](int a, int b) { return a >= b; }));
      if (!tunnels && open >= (size.width - 2) * 28 / 8)
        CHECK(cave->floors[0] == plain::walled(twin));
    }
  }
}

TEST_CASE("noise has the fill that was asked for") {
  for (int fill = 0; fill <= 100; fill += 5) {
    const Grid<Tile> noise = *automaton({{202, 202}, fill, {}, 0}, fill);
    const auto floor = std::count(noise.cells().begin(), noise.cells().end(), Tile::floor);
    CHECK(std::abs(floor - 400 * (100 - fill)) <= (fill % 100 == 0 ? 0 : 500));
  }
}

TEST_CASE("the automaton refuses what it cannot run") {
  CHECK(!automaton({.size = {2, 9}}, 1));
  CHECK(!automaton({.fill = 101}, 1));
  CHECK(!smooth(Grid<Tile>()));
  CHECK(!smooth(Grid<Tile>({9, 9}), {10, 4}));
}

}  // namespace automaton_tests
