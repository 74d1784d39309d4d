// Where the edges of the map can still lie. A site has no origin until it is finished, so a size, a
// pin or an edge is kept by narrowing these four ranges, and is broken once one is empty.
//
//        low.x            high.x
//       |<--->|  [rooms]  |<--->|
#pragma once

#include "warren/layout/detail/lay_out/door_place.hpp"

namespace warren::detail {

inline constexpr int horizon = 1 << 24;
inline constexpr Rect everywhere = {-horizon, -horizon, 2 * horizon, 2 * horizon};

// The part of `box` that reaches no further than `limit` toward one side. See `extent`.
constexpr Rect up_to(Rect box, Side side, int limit) {
  const int over = greater(0, extent(box, side) - limit);
  const Point way = direction(side);
  return {box.x + (way.x < 0 ? over : 0), box.y + (way.y < 0 ? over : 0),
          box.width - (way.x != 0 ? over : 0), box.height - (way.y != 0 ? over : 0)};
}

struct MapFrame {
  // By Side: how far the map reaches that way, as `extent` counts.
  ById<Interval, 4> edges = {Interval{-horizon, horizon}, Interval{-horizon, horizon},
                             Interval{-horizon, horizon}, Interval{-horizon, horizon}};

  void limit(Side side, Interval range) {
    edges[side] = {greater(edges[side].least, range.least), lesser(edges[side].most, range.most)};
  }
  void hold(Rect box) {
    for (const Side side : all_sides) limit(side, {extent(box, side), horizon});
  }
  // The map's tile `tile` lies in `box`.
  void pin(Point tile, Rect box) {
    limit(Side::west, {tile.x - box.right() + 1, tile.x - box.x});
    limit(Side::north, {tile.y - box.bottom() + 1, tile.y - box.y});
  }
  void fix_size(Size size) {
    for (const Side side : all_sides) {
      const int across = (direction(side).x != 0 ? size.width : size.height) - 1;
      const Interval other = edges[opposite(side)];
      limit(side, {across - other.most, across - other.least});
    }
  }

  [[nodiscard]] bool is_possible() const {
    bool possible = true;
    for (const Interval edge : edges) possible = possible && edge.least <= edge.most;
    return possible;
  }
  // Where the map's tile 0,0 can be.
  [[nodiscard]] Rect origins() const {
    return stroke({-edges[Side::west].most, -edges[Side::north].most},
                  {-edges[Side::west].least, -edges[Side::north].least}, 1);
  }
};

}  // namespace warren::detail
