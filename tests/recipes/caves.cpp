#include "warren/warren.hpp"

#include "recipes/tile_born.hpp"

namespace tile_born {

TEST_CASE("caves: whatever is accepted gives a real cave on every seed") {
  int made = 0;
  for (int seed = 0; seed < support::seed_count(400); ++seed) {
    Random<> random(seed);
    CavesOptions options = {.size = awkward_size(random, 5)};
    CaveStyle& cave = options.cave;
    cave.method = random.chance(25) ? CaveMethod::walk : CaveMethod::automaton;
    cave.fill = random.between(0, 61);
    if (random.chance(30)) cave.rule = {random.between(3, 9), random.between(2, 9)};
    cave.steps = random.between(0, 6);
    cave.tunnels = random.chance(60);
    cave.least_cavern = random.between(1, 30);
    cave.dig = random.between(15, 80);
    if (random.chance(30)) options.content = clutter();
    CAPTURE(seed);
    const Result<Dungeon> dungeon = caves(options, seed);
    if (!dungeon) {
      CHECK(refused(dungeon, "leaves no cave"));
      CHECK(caves(options, seed + 1).error() == dungeon.error());
      continue;
    }
    ++made;
    sound(dungeon);
    const int area = (options.size.width - 2) * (options.size.height - 2);
    CHECK(floor_tiles(*dungeon) >= std::max(4, area / 8));
    if (cave.method == CaveMethod::walk) {
      CHECK(floor_tiles(*dungeon) == std::max(4, area * cave.dig / 100));
    }
    const Rect bounds = dungeon->graph.rooms[0].bounds;
    CHECK(manhattan(dungeon->markers[0].at.point(), dungeon->markers[1].at.point()) >=
          std::max(bounds.width, bounds.height) - 1);
  }
  CHECK(made > support::seed_count(400) * 3 / 4);
}

TEST_CASE("caves: the recipe is its public stages") {
  const auto staged = populate(*carve_cave({80, 50}, {}, 3), clutter(), 3);
  const auto whole = caves({.content = clutter()}, 3);
  CHECK(staged->floors == whole->floors);
  CHECK(staged->markers == whole->markers);
}

TEST_CASE("caves: bad options are named, with a value that works") {
  CHECK(refused(caves({.size = {4, 50}}, 1), "the least is 5x5"));
  CHECK(refused(caves({.size = {INT32_MAX, INT32_MAX}}, 1), "too large"));
  CHECK(refused(caves({.cave = {.steps = INT32_MAX}}, 1), "steps is"));
  CHECK(refused(caves({.cave = {.rule = {.birth = -1}}}, 1), "birth is"));
  CHECK(refused(caves({.cave = {.dig = 100}}, 1), "dig is"));
  CHECK(refused(caves({.cave = {.rule = {0, 0}}}, 1), "birth 5 and survival 4 works"));
  CHECK(refused(caves({.cave = {.fill = 100}}, 1), "a fill of 61 works"));
  sound(caves({.cave = {.fill = 61}}, 1));
}

TEST_CASE("caves: no seed is much slower than the median") {
  for (const CaveStyle cave : {CaveStyle{}, CaveStyle{.fill = 52, .tunnels = false},
                               CaveStyle{.method = CaveMethod::walk}}) {
    expect_even_draws([&](int seed) { return caves<CountingEngine>({.cave = cave}, seed); });
  }
}

}  // namespace tile_born
