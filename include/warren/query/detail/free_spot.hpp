#pragma once

#include "warren/query/free_spot.hpp"

namespace warren {
namespace detail {

// The corners that keep a body on the map.
constexpr Rect corners_for(Size map, Size body) {
  if (body.width < 1 || body.height < 1) return {};
  return {0, 0, map.width - body.width + 1, map.height - body.height + 1};
}

// Exact for any point and a point of a map.
constexpr std::uint64_t squared_distance(Point a, Point b) {
  const std::int64_t across = std::int64_t{a.x} - b.x;
  const std::int64_t down = std::int64_t{a.y} - b.y;
  return static_cast<std::uint64_t>(across * across) + static_cast<std::uint64_t>(down * down);
}

}  // namespace detail

template <TileMap Map>
bool body_fits(const Map& map, Point at, BodyOptions options) {
  if (!detail::corners_for(detail::size_of(map), options.body).contains(at)) return false;
  for (int y = 0; y < options.body.height; ++y) {
    for (int x = 0; x < options.body.width; ++x) {
      if (!detail::walkable_at(map, at + Point{x, y})) return false;
    }
  }
  return true;
}

template <TileMap Map>
std::optional<Point> nearest_free(const Map& map, Point from, BodyOptions options) {
  const Size body = options.body;
  const Rect corners = detail::corners_for(detail::size_of(map), body);
  if (corners.empty()) return std::nullopt;
  const Point middle = {detail::clamped(from.x, 0, corners.width - 1),
                        detail::clamped(from.y, 0, corners.height - 1)};
  for (int reach = 0;; reach = 2 * reach + 1) {
    const Rect window = rect_at(middle).grown(reach).clipped(corners);
    std::optional<Point> best;
    std::uint64_t least = UINT64_MAX;
    for (int y = window.y; y < window.bottom(); ++y) {
      int free_columns = 0;
      for (int x = window.x; x < window.right() + body.width - 1; ++x) {
        free_columns = body_fits(map, {x, y}, {{1, body.height}}) ? free_columns + 1 : 0;
        const Point at = {x - body.width + 1, y};
        if (free_columns < body.width || detail::squared_distance(from, at) >= least) continue;
        least = detail::squared_distance(from, at);
        best = at;
      }
    }
    const std::uint64_t least_outside =
        detail::squared_distance(from, middle) + detail::squared_distance({}, {reach + 1, 0});
    if (least < least_outside || window == corners) return best;
  }
}

template <TileMap Map>
std::optional<Point> last_free(const Map& map, Point from, Point to, BodyOptions options) {
  if (!body_fits(map, from, options)) return std::nullopt;
  const Point sign = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
  const std::int64_t across = (std::int64_t{to.x} - from.x) * sign.x;
  const std::int64_t down = (std::int64_t{to.y} - from.y) * sign.y;
  const std::int64_t length = detail::greater(across, down);
  const auto advance = [length](std::int64_t& error, std::int64_t span) {  // Bresenham's.
    error += 2 * span;
    if (error < length) return 0;
    error -= 2 * length;
    return 1;
  };
  std::int64_t error_x = 0;
  std::int64_t error_y = 0;
  Point at = from;
  while (at != to) {
    const Point next = {at.x + sign.x * advance(error_x, across),
                        at.y + sign.y * advance(error_y, down)};
    if (!body_fits(map, next, options)) break;
    if (!body_fits(map, {at.x, next.y}, options) && !body_fits(map, {next.x, at.y}, options)) break;
    at = next;
  }
  return at;
}

}  // namespace warren
