// The shapes for collision hold just the tiles that cannot be walked on.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include <warren/warren.hpp>

#include "support/seeds.hpp"

namespace collisions {

using namespace warren;

// How many times the loops wind round each tile.
Grid<int> windings(const std::vector<std::vector<Point>>& loops, Size size) {
  Grid<int> counts(size);
  for (const std::vector<Point>& loop : loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Point from = loop[i];
      const Point to = loop[(i + 1) % loop.size()];
      REQUIRE((from.x == to.x) != (from.y == to.y));
      REQUIRE((from.x == to.x) != (to.x == loop[(i + 2) % loop.size()].x));
      for (Point at = {0, std::min(from.y, to.y)}; at.y < std::max(from.y, to.y); ++at.y) {
        for (at.x = from.x; at.x < size.width; ++at.x) counts[at] += to.y < from.y ? 1 : -1;
      }
    }
  }
  return counts;
}

TEST_CASE("rectangles and outlines each hold every solid tile once, and no other") {
  for (int seed = 0; seed < support::seed_count(100); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Grid<Tile> tiles({1 + seed % 13, 1 + seed % 7});
    Grid<int> solid(tiles.size());
    for (std::size_t i = 0; i < tiles.cells().size(); ++i) {
      solid.cells()[i] = random.chance(seed % 100) ? 1 : 0;
      tiles.cells()[i] = solid.cells()[i] == 1 ? Tile::wall : Tile::floor;
    }
    std::vector<std::vector<Point>> boxes;
    for (const Rect box : solid_rects(tiles))
      boxes.push_back(
          {box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}});
    CHECK(windings(boxes, tiles.size()) == solid);
    CHECK(windings(solid_outlines(tiles), tiles.size()) == solid);
  }
}

TEST_CASE("a room's walls are four rectangles, or two loops") {
  Grid<Tile> tiles({5, 4}, Tile::wall);
  tiles.fill({1, 1, 3, 2}, Tile::floor);
  CHECK(solid_rects(tiles) ==
        std::vector<Rect>{{0, 0, 5, 1}, {0, 1, 1, 2}, {4, 1, 1, 2}, {0, 3, 5, 1}});
  CHECK(solid_outlines(tiles) == std::vector<std::vector<Point>>{{{0, 0}, {5, 0}, {5, 4}, {0, 4}},
                                                                 {{1, 3}, {4, 3}, {4, 1}, {1, 1}}});
}

}  // namespace collisions
