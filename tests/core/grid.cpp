#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <vector>

#include <warren/core/detail/points.hpp>
#include <warren/warren.hpp>

using namespace warren;

TEST_CASE("a grid is row-major, holds any cell, and clips a fill") {
  Grid<std::string> grid({3, 2}, ".");
  grid.fill({1, -4, 9, 5}, "x");
  grid.fill({7, 7, 2, 2}, "!");
  grid.set({0, 1}, "y");
  std::string all;
  for (const std::string& cell : grid.cells()) all += cell;
  CHECK(all == ".xxy..");
  CHECK(grid.row(1).front() == "y");
  CHECK(grid.get({3, 0}, "off") == "off");
  grid.reset({1, 1}, "z");
  CHECK(grid == Grid<std::string>({1, 1}, "z"));
}

TEST_CASE("a grid has real cells of bool, and aligns wide ones") {
  Grid<bool> flags({2, 2});
  flags.cells()[3] = true;
  CHECK(flags[{1, 1}]);
  CHECK_FALSE(flags[{0, 1}]);
  struct alignas(256) Wide {
    int value = 7;
  };
  for (int side = 1; side < 9; ++side) {
    const Grid<Wide> grid({side, side});
    CHECK(reinterpret_cast<std::uintptr_t>(grid.cells().data()) % 256 == 0);
    CHECK(grid.cells().back().value == 7);
  }
}

TEST_CASE("rectangles that only touch do not overlap") {
  constexpr Rect a = {0, 0, 4, 3};
  CHECK_FALSE(a.overlaps({4, 0, 2, 2}));
  CHECK(a.grown(1).overlaps({4, 0, 2, 2}));
  CHECK(a.clipped({2, 1, 9, 9}) == Rect{2, 1, 2, 2});
  CHECK(a.joined({6, -1, 1, 1}) == Rect{0, -1, 7, 4});
  for (const Side side : all_sides) CHECK(direction(side) + direction(opposite(side)) == Point{});
}

TEST_CASE("the points in a rectangle come row by row, and an empty one has none") {
  const auto listed = [](Rect area) {
    std::vector<Point> all;
    for (const Point at : detail::points_in(area)) all.push_back(at);
    return all;
  };
  CHECK(listed({-1, 5, 2, 2}) == std::vector<Point>{{-1, 5}, {0, 5}, {-1, 6}, {0, 6}});
  CHECK(listed({3, 3, 0, 2}).empty());
  CHECK(listed({3, 3, 2, -1}).empty());
}
