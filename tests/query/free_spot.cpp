#include <doctest/doctest.h>

#include <cstdlib>

#include "query/terrain.hpp"
#include "support/seeds.hpp"
#include "warren/warren.hpp"

using namespace warren;

TEST_CASE("the nearest free spot equals its plain twin") {
  for (int seed = 0; seed < support::seed_count(1500); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const auto cells = terrain::noise(random, 30);
    const Point from = {random.between(-10, 40), random.between(-10, 40)};
    const Size body = {random.between(1, 4), random.between(1, 3)};
    REQUIRE(nearest_free(terrain::walls(cells), from, {body}) ==
            plain::nearest_free(cells, from, body));
  }
}

TEST_CASE("bodies and points of any size are safe") {
  const Grid<Tile> field({6, 4}, Tile::floor);
  CHECK(nearest_free(field, {INT32_MIN, INT32_MIN}) == Point{0, 0});
  CHECK(nearest_free(field, {INT32_MAX, INT32_MAX}, {{2, 2}}) == Point{4, 2});
  for (const Size body : {Size{7, 1}, Size{0, 1}, Size{INT32_MAX, INT32_MAX}, Size{1, INT32_MIN}}) {
    CHECK(!nearest_free(field, {1, 1}, {body}));
    CHECK(!last_free(field, {1, 1}, {2, 2}, {body}));
  }
  CHECK(last_free(field, {1, 1}, {INT32_MAX, INT32_MAX}) == Point{3, 3});
  CHECK(last_free(field, {4, 1}, {INT32_MIN, 1}) == Point{0, 1});
}

TEST_CASE("a ray stops before a wall, brushes one corner and never slips between two") {
  const auto cells = terrain::drawn({".#...#",  //
                                     "..#...",  //
                                     ".#....",  //
                                     "......"});
  const auto map = terrain::walls(cells);
  CHECK(last_free(map, {0, 0}, {3, 3}) == Point{1, 1});
  CHECK(last_free(map, {2, 0}, {9, 0}) == Point{4, 0});
  CHECK(last_free(map, {3, 2}, {3, 2}) == Point{3, 2});
  CHECK(last_free(map, {4, 2}, {4, 0}, {.body = {2, 2}}) == Point{4, 1});
  CHECK(!last_free(map, {1, 0}, {0, 0}));
}

TEST_CASE("a ray ends on its line and in the region where it began") {
  for (int seed = 0; seed < support::seed_count(1500); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const auto cells = terrain::noise(random, 20);
    const Point from = terrain::somewhere(random, cells.size());
    const Point to = terrain::somewhere(random, cells.size());
    const auto end = last_free(terrain::walls(cells), from, to);
    REQUIRE(end.has_value() == (cells.get(from) != 0));
    if (!end) continue;
    REQUIRE(find_regions(terrain::walls(cells)).connected(from, *end));
    const Point aim = to - from;
    const Point moved = *end - from;
    REQUIRE(2 * std::abs(aim.x * moved.y - aim.y * moved.x) <= chebyshev(from, to));
    const Grid<Tile> field(cells.size(), Tile::floor);
    if (field.contains(to)) REQUIRE(last_free(field, from, to) == to);
  }
}
