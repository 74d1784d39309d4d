#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/query/collision.hpp"
#include "warren/query/detail/patches.hpp"

namespace warren {

template <TileMap Map>
std::vector<Rect> solid_rects(const Map& map) {
  using namespace detail;
  std::vector<Rect> rects;
  const auto solid = [&](Point at) { return walkable_at(map, at) ? 0U : 1U; };
  for (const Patch& patch : patches_of(rect_at({}, size_of(map)), solid))
    rects.push_back(patch.area);
  return rects;
}

template <TileMap Map>
std::vector<std::vector<Point>> solid_outlines(const Map& map) {
  using namespace detail;
  Grid<bool> traced(size_of(map));  // Tiles whose top edge is in a loop.
  const auto solid = [&](Point at) { return traced.contains(at) && !walkable_at(map, at); };
  const auto solid_on_right = [&](Point corner, Side way) {
    constexpr std::array<Point, 4> ahead = {{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}};
    return solid(corner + ahead[to_size(way)]);
  };
  std::vector<std::vector<Point>> loops;
  for (const Point first : points_in(traced.size())) {
    if (traced[first] || !solid(first) || solid(first - Point{0, 1})) continue;
    std::vector<Point>& loop = loops.emplace_back(1, first);
    Point at = first;
    for (Side way = Side::east;;) {
      if (way == Side::east) traced[at] = true;
      at = at + direction(way);
      const Side left = opposite(clockwise(way));
      const Side next = !solid_on_right(at, way)   ? clockwise(way)
                        : solid_on_right(at, left) ? left
                                                   : way;
      if (at == first && next == Side::east) break;
      if (next != way) loop.push_back(at);
      way = next;
    }
  }
  return loops;
}

}  // namespace warren
