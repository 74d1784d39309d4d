#include "warren/core/detail/breadth_first.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "warren/core/grid.hpp"

using namespace warren;

TEST_CASE("a breadth-first walk visits what it adds, nearest first, until it is told to stop") {
  std::vector<int> order = {1};
  const auto walk_to = [&](int last) {
    order = {1};
    return detail::breadth_first(order, [&](int node) {
      if (node < 4) order.insert(order.end(), {2 * node, 2 * node + 1});
      return node == last;
    });
  };
  CHECK_FALSE(walk_to(0));
  CHECK(order == std::vector{1, 2, 3, 4, 5, 6, 7});
  CHECK(walk_to(2));
  CHECK(order == std::vector{1, 2, 3, 4, 5});

  std::vector<int> visited;
  const auto note = [&](int node) { visited.push_back(node); };
  CHECK_FALSE(detail::breadth_first(order, note, 3));
  CHECK(visited == std::vector{4, 5});
}

TEST_CASE("a flood steps north, east, south and west, and says where it came from") {
  Grid<int> steps({3, 3}, -1);
  std::vector<Point> order = {{1, 1}};
  steps[order[0]] = 0;
  detail::flood(order, [&](Point next, Point from) {
    if (!steps.contains(next) || steps[next] >= 0) return false;
    steps[next] = steps[from] + 1;
    return true;
  });
  const std::vector<Point> expected = {{1, 1}, {1, 0}, {2, 1}, {1, 2}, {0, 1},
                                       {2, 0}, {0, 0}, {2, 2}, {0, 2}};
  CHECK(order == expected);
  for (const Point at : order) CHECK(steps[at] == manhattan(at, {1, 1}));
}
