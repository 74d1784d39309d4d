#include <doctest/doctest.h>

#include <set>
#include <string>

#include "query/terrain.hpp"
#include "warren/warren.hpp"

using namespace warren;

TEST_CASE("every neighbourhood gets its masks and their ascending ranks") {
  std::set<unsigned> masks;
  for (unsigned around = 0; around < 256; ++around) {
    const auto has = [&](unsigned way) { return (around >> way % 8 & 1) != 0; };
    unsigned blob = 0;
    unsigned sides = 0;
    for (unsigned way = 0; way < 8; ++way) {
      if (has(way) && (way % 2 == 0 || (has(way - 1) && has(way + 1)))) blob |= 1U << way;
      if (has(way) && way % 2 == 0) sides |= 1U << way / 2;
    }
    masks.insert(blob);
    for (const Tile own : {Tile::wall, Tile::floor}) {
      Grid<Tile> tiles({3, 3}, own == Tile::wall ? Tile::floor : Tile::wall);
      tiles[{1, 1}] = own;
      for (unsigned way = 0; way < 8; ++way) {
        if (has(way)) tiles[Point{1, 1} + all_directions[way]] = own;
      }
      CHECK(autotile_47(tiles, {1, 1}).mask == blob);
      CHECK(masks_47[autotile_47(tiles, {1, 1}).rank] == blob);
      CHECK(autotile_16(tiles, {1, 1}).mask == sides);
      CHECK(autotile_16(tiles, {1, 1}).rank == sides);
    }
  }
  CHECK(std::equal(masks.begin(), masks.end(), masks_47.begin(), masks_47.end()));
}

TEST_CASE("off the map is solid") {
  CHECK(autotile_47(Grid<Tile>({1, 1}, Tile::wall), {0, 0}) == Autotile{255, 46});
  CHECK(autotile_47(Grid<Tile>({1, 1}, Tile::floor), {0, 0}) == Autotile{0, 0});
  CHECK(wall_piece(Grid<Tile>({1, 1}, Tile::floor), {0, -1}) == WallPiece::north);
  CHECK(wall_piece(Grid<Tile>(), {INT32_MAX, INT32_MIN}) == WallPiece::solid);
}

TEST_CASE("each wall piece is found where it is drawn") {
  constexpr std::string_view symbols = ". nesw2341BCDA^>v<-|+o";  // In the order of WallPiece.
  const std::vector<std::string_view> picture = {"1nnnnnnnnnnnnn+n2 ",  //
                                                 "w.............|.e ",  //
                                                 "w.CD..^.......v.e ",  //
                                                 "w.BA..|.<->.o...e ",  //
                                                 "w.....v.........e ",  //
                                                 "w...............e ",  //
                                                 "4sssssssssssssss3 "};
  const auto drawn = [&](Point at) {
    return picture[detail::to_size(at.y)][detail::to_size(at.x)];
  };
  const auto map = map_of(Size{18, 7}, [&](Point at) { return drawn(at) == '.'; });
  for (const Point at : plain::points_of(map.size())) {
    CHECK(symbols[detail::to_size(wall_piece(map, at))] == drawn(at));
  }
}

TEST_CASE("variants are even, and unrelated between neighbours, seeds and distant places") {
  constexpr std::int64_t distant = std::int64_t{1} << 32;
  std::array<int, 4> counts = {};
  std::array<int, 5> matches = {};
  for (const Point at : plain::points_of({100, 100})) {
    const int x = at.x - 50;
    const int y = at.y - 50;
    const int variant = tile_variant(7, x, y, 4);
    ++counts.at(detail::to_size(variant));
    const std::array others = {tile_variant(7, x + 1, y, 4), tile_variant(7, x, y + 1, 4),
                               tile_variant(8, x, y, 4), tile_variant(7, x + distant, y, 4),
                               tile_variant(7, x, y - distant, 4)};
    for (std::size_t i = 0; i < others.size(); ++i) matches[i] += others[i] == variant ? 1 : 0;
  }
  for (const int count : counts) CHECK(detail::gap(count, 2500) < 200);
  for (const int count : matches) CHECK(detail::gap(count, 2500) < 200);
  static_assert(tile_variant(7, INT64_MIN, INT64_MAX, 0) == 0);
}
