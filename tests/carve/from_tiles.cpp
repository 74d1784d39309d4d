// dungeon_from_tiles: any grid becomes a dungeon whose graph tells the truth.
#include <doctest/doctest.h>

#include <string_view>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

namespace own_grids {

using namespace warren;
using support::refused;
using support::sound;
using support::value_of;

Grid<Tile> grid_of(const std::vector<std::string_view>& rows) {
  Grid<Tile> tiles({detail::to_int(rows[0].size()), detail::to_int(rows.size())});
  for (Point at; at.y < tiles.height(); ++at.y) {
    for (at.x = 0; at.x < tiles.width(); ++at.x)
      tiles[at] = static_cast<Tile>(
          detail::tile_symbols.find(rows[detail::to_size(at.y)][detail::to_size(at.x)]));
  }
  return tiles;
}

TEST_CASE("rooms, corridors and junctions are found in a drawn grid") {
  const Dungeon found = value_of(dungeon_from_tiles(grid_of({"###############",  //
                                                             "#...#######...#",  //
                                                             "#.<.........>.#",  //
                                                             "#...###.###...#",  //
                                                             "#######+#######",  //
                                                             "######...######",  //
                                                             "######...######",  //
                                                             "###############"})));
  const Dungeon dungeon = sound(populate(value_of(lock_dungeon(found, {.locks = 1}, 1)), {}, 1));
  CHECK(dungeon.graph.links.size() == 3);
  REQUIRE(dungeon.graph.rooms.size() == 4);
  CHECK(dungeon.graph.rooms[room_map(dungeon)[{7, 2}]].role == Name::junction);
  CHECK(dungeon.find(MarkerKind::start)->at.point() == Point{2, 2});
  CHECK(dungeon.find(MarkerKind::goal)->at.point() == Point{12, 2});
}

TEST_CASE("the bare tiles of another generator can be locked") {
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    CAPTURE(seed);
    Grid<Tile> tiles = value_of(seed % 2 == 0 ? bsp({}, seed) : rooms({}, seed)).floors[0];
    for (Tile& tile : tiles.cells()) tile = is_walkable(tile) ? Tile::floor : Tile::edge;
    const Dungeon found = value_of(dungeon_from_tiles(tiles));
    sound(populate(value_of(lock_dungeon(found, {.locks = 1, .boss_key = true}, seed)),
                   {&support::dense_spawns()}, seed));
  }
}

TEST_CASE("noise of every tile makes a sound dungeon") {
  const std::vector<Tile> rare = {Tile::door,        Tile::door,  Tile::arch,
                                  Tile::secret_door, Tile::drop,  Tile::water,
                                  Tile::pit,         Tile::block, Tile::edge};
  for (int seed = 0; seed < support::seed_count(300); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const int side = random.between(3, 24);
    const int floor = random.between(40, 75);
    Grid<Tile> tiles({side, side});
    for (Tile& tile : tiles.cells())
      tile = random.chance(seed % 20) ? random.pick(rare)
             : random.chance(floor)   ? Tile::floor
                                      : Tile::wall;
    tiles[{1, 1}] = tiles[{1, 2}] = Tile::floor;
    const Dungeon found = value_of(dungeon_from_tiles(
        tiles, {.start = Point{1, 1}, .arches = seed % 3 > 0, .fill_islands = true}));
    const Result<Dungeon> locked = lock_dungeon(found, {.locks = 1}, seed);
    sound(populate(locked ? *locked : found, {}, seed));
  }
}

TEST_CASE("a grid that is no dungeon is refused, with the tile") {
  CHECK(
      refused(dungeon_from_tiles(grid_of({"######", "#..#.#", "######"})), "cannot be walked to"));
  CHECK(refused(dungeon_from_tiles(grid_of({"###"})), "no walkable tile"));
  CHECK(refused(dungeon_from_tiles(grid_of({"#<.<#"})), "but the start is at"));
  CHECK(refused(dungeon_from_tiles(Grid<Tile>({3, 3}, custom_tile(0))), "not in the legend"));
}

}  // namespace own_grids
