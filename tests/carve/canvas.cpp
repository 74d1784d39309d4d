#include <doctest/doctest.h>

#include <map>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;

namespace {

// A game's own map, which is no grid and can only be written to.
struct SparseMap {
  std::map<std::pair<int, int>, Tile> tiles;
  void set(Point at, Tile tile) { tiles[{at.x, at.y}] = tile; }
};

}  // namespace

TEST_CASE("carving leaves walls round floor, and rock beyond") {
  Grid<Tile> tiles({11, 6});
  carve_room(tiles, {1, 1, 3, 2});
  const std::array<Rect, 2> hall = {{{5, 1, 4, 1}, {8, 1, 1, 4}}};
  carve_area(tiles, hall);
  tiles.set({4, 1}, Tile::door);
  CHECK(support::picture(tiles) == R"(
########## |
#...+....# |
#...####.# |
#####  #.# |
       #.# |
       ### |
)");
}

TEST_CASE("a game's own map gets the same tiles as a dungeon, by one write at a time") {
  for (int seed = 0; seed < 20; ++seed) {
    const Layout layout = *place_bsp({.least_leaf = 8 + seed,
                                      .room = {.most_side = 30, .round = 30, .caves = 30},
                                      .corridor_width = 1 + seed % 4},
                                     seed);
    SparseMap map;
    REQUIRE(carve_onto(map, layout, seed));
    Grid<Tile> copy(layout.size);
    for (const auto& [at, tile] : map.tiles) copy[{at.first, at.second}] = tile;
    REQUIRE(copy == carve(layout, seed)->floors[0]);
  }
}

TEST_CASE("large and L-shaped slot rooms can be carved without templates") {
  for (int seed = 0; seed < 50; ++seed) {
    const Layout layout =
        *place_branches({.rooms = 20, .large_rooms = 90, .slot_size = {5 + seed % 4, 6}}, seed);
    support::sound(populate(support::value_of(carve(layout, seed)), {}, seed));
  }
}
