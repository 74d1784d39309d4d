#include <doctest/doctest.h>

#include "query/terrain.hpp"
#include "support/seeds.hpp"
#include "warren/warren.hpp"

using namespace warren;

TEST_CASE("field of view equals its plain twin") {
  FieldOfView view;
  for (int seed = 0; seed < support::seed_count(400); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const auto cells = terrain::noise(random, 16);
    const Point from = terrain::somewhere(random, cells.size());
    field_of_view(terrain::walls(cells), from, {}, view);
    std::size_t seen = 0;
    for (const Point to : plain::points_of(cells.size())) {
      REQUIRE(view.sees(to) == plain::sees(cells, from, to));
      if (view.sees(to)) ++seen;
    }
    REQUIRE(view.tiles().size() == seen);
  }
}

TEST_CASE("sight is symmetric, and line of sight agrees with field of view") {
  for (int seed = 0; seed < support::seed_count(40); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const auto cells = terrain::noise(random, 24);
    const auto map = terrain::walls(cells);
    const SightOptions options = {seed % 2 == 0 ? INT32_MAX : random.between(0, 12)};
    const auto points = plain::points_of(cells.size());
    Grid<FieldOfView> views(cells.size());
    for (const Point at : points) field_of_view(map, at, options, views[at]);
    int disagreements = 0;
    int one_way = 0;
    for (const Point a : points) {
      for (const Point b : points) {
        if (views[a].sees(b) != line_of_sight(map, a, b, options)) ++disagreements;
        if (views[a].sees(b) && cells[b] != 0 && !views[b].sees(a)) ++one_way;
      }
    }
    REQUIRE(disagreements == 0);
    REQUIRE(one_way == 0);
  }
}

TEST_CASE("all of a room and its walls is seen from anywhere in it") {
  Grid<Tile> room({19, 7}, Tile::wall);
  room.fill(room.bounds().grown(-1), Tile::floor);
  for (const Point at : plain::points_of({17, 5})) {
    CHECK(field_of_view(room, at + Point{1, 1}).tiles().size() == 19 * 7);
  }
}

TEST_CASE("the radius is a circle") {
  const Grid<Tile> field({21, 21}, Tile::floor);
  CHECK(field_of_view(field, {10, 10}, {.radius = 5}).tiles().size() == 81);
  CHECK(field_of_view(field, {10, 10}, {.radius = 0}).tiles().size() == 1);
  CHECK(field_of_view(field, {10, 10}, {.radius = INT32_MIN}).tiles().empty());
  CHECK(!line_of_sight(field, {10, 10}, {10, 10}, {.radius = -1}));
}

TEST_CASE("sight crosses pits and water but not a secret door") {
  Grid<Tile> hall({6, 1}, Tile::floor);
  hall[{1, 0}] = Tile::pit;
  hall[{2, 0}] = Tile::water;
  hall[{4, 0}] = Tile::secret_door;
  const Dungeon dungeon = {.floors = {hall}};
  CHECK(field_of_view(hall, {0, 0}).tiles().size() == 5);
  CHECK(field_of_view(map_of(dungeon), {0, 0}).tiles().size() == 5);
}

TEST_CASE("sight works along the longest map, and not from or to beyond it") {
  const Grid<Tile> shaft({1, 100'000}, Tile::floor);
  CHECK(field_of_view(shaft, {0, 0}).tiles().size() == 100'000);
  CHECK(line_of_sight(shaft, {0, 99'999}, {0, 0}));
  CHECK(!line_of_sight(shaft, {0, 5}, {INT32_MIN, INT32_MIN}));
  CHECK(field_of_view(shaft, {INT32_MAX, INT32_MIN}).tiles().empty());
}

TEST_CASE("someone in an opaque doorway sees both ways") {
  Grid<Tile> hall({5, 1}, Tile::floor);
  hall[{2, 0}] = Tile::secret_door;
  CHECK(field_of_view(hall, {2, 0}).tiles().size() == 5);
  CHECK(line_of_sight(hall, {2, 0}, {4, 0}));
  CHECK(!line_of_sight(hall, {0, 0}, {4, 0}));
}
