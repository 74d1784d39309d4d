#include <doctest/doctest.h>

#include "support/seeds.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/random.hpp"
#include "warren/layout/detail/routing/occupancy.hpp"

using namespace warren;

TEST_CASE("the gap before a tile is what a plain walk finds") {
  for (int seed = 0; seed < support::seed_count(10); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Rect area = {-7, 3, random.between(3, 150), random.between(3, 30)};
    detail::TileSet set(area);
    for (const Point at : detail::points_in(area)) {
      if (!area.grown(-1).contains(at) || random.chance(seed % 10)) set.add(rect_at(at));
    }
    for (const Point at : detail::points_in(area)) {
      const Side side = random.pick(all_sides);
      const int most = random.between(0, 63);
      int length = 0;
      while (length < most && !set.has(at + direction(side) * length)) ++length;
      REQUIRE(set.gap_toward(at, side, most) == length);
    }
  }
}
