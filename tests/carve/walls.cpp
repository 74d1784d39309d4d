#include <doctest/doctest.h>

#include "support/seeds.hpp"
#include "warren/carve/detail/walls.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/random.hpp"

using namespace warren;

TEST_CASE("walls are raised as by their plain twin") {
  constexpr std::array<Tile, 4> kinds = {Tile::wall, Tile::floor, Tile::pit, custom_tile(100)};
  for (int seed = 0; seed < support::seed_count(150); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Grid<Tile> tiles({1 + seed % 70, random.between(1, 6)});
    for (Tile& tile : tiles.cells()) tile = random.chance(15) ? random.pick(kinds) : Tile::edge;
    Grid<Tile> expected = tiles;
    for (const Point at : detail::points_in(tiles.size())) {
      for (const Point step : all_directions) {
        if (tiles[at] == Tile::edge && tiles.get(at + step) > Tile::wall) expected[at] = Tile::wall;
      }
    }
    detail::raise_walls(tiles);
    REQUIRE(tiles == expected);
  }
}
