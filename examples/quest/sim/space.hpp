// Lengths and time. The simulation uses integers only, so the same inputs give the same game.
#pragma once

#include <algorithm>
#include <cstdlib>

#include <warren/core/geometry.hpp>

namespace quest {

using warren::Point;
using warren::Rect;
using warren::Side;

inline constexpr int steps_per_second = 60;

// Places are in sixteenths of a pixel, and a tile is sixteen pixels.
inline constexpr int pixel = 16;
inline constexpr int tile = 16 * pixel;

// Every body is narrower than a tile, so it can walk wherever Warren says that there is a way.
inline constexpr int body_radius = 5 * pixel;

constexpr Point tile_of(Point at) { return {at.x >> 8, at.y >> 8}; }
constexpr Point centre_of(Point cell) { return cell * tile + Point{tile / 2, tile / 2}; }

constexpr Rect box_round(Point at, int radius) {
  return {at.x - radius, at.y - radius, 2 * radius, 2 * radius};
}

// Whether every tile under a body passes `test`.
template <class Test>
bool stands_on(Point at, Test test) {
  const Point first = tile_of(at - Point{body_radius, body_radius});
  const Point last = tile_of(at + Point{body_radius - 1, body_radius - 1});
  return test(first) && test(last) && test(Point{first.x, last.y}) && test(Point{last.x, first.y});
}

// Moves a body one axis at a time, so that it slides along walls. `by` is less than a tile.
template <class Test>
Point slide(Point at, Point by, Test test) {
  if (by.x != 0 && stands_on(at + Point{by.x, 0}, test)) at.x += by.x;
  if (by.y != 0 && stands_on(at + Point{0, by.y}, test)) at.y += by.y;
  return at;
}

// Within 4% of the true length.
inline int length(Point way) {
  const int across = std::abs(way.x);
  const int down = std::abs(way.y);
  return std::max(std::max(across, down),
                  (123 * std::max(across, down) + 51 * std::min(across, down)) / 128);
}

inline Point scaled(Point way, int to) {
  const int from = length(way);
  return from == 0 ? Point{0, to} : Point{way.x * to / from, way.y * to / from};
}

// Clockwise, by 32nds of a circle.
inline Point turned(Point way, int turns) {
  Point fine = way * 64;
  for (turns &= 31; turns > 0; --turns) {
    fine = {(fine.x * 1004 - fine.y * 200) / 1024, (fine.x * 200 + fine.y * 1004) / 1024};
  }
  return {fine.x / 64, fine.y / 64};
}

}  // namespace quest
