// Points, sizes, rectangles and sides. x runs right and y runs down.
#pragma once

#include <array>
#include <cstdint>

#include "warren/core/detail/numbers.hpp"

namespace warren {

// A tile of one floor, or a step between two.
struct Point {
  int x = 0;  // It grows eastward.
  int y = 0;  // It grows southward.

  friend constexpr bool operator==(Point, Point) = default;
  // These three work on x and y apart.
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int scale) { return {a.x * scale, a.y * scale}; }
};

// A tile of a dungeon that may have several floors.
struct Position {
  // These two are as in Point.
  int x = 0;
  int y = 0;
  int floor = 0;  // From 0, which is the highest.

  // Without its floor.
  [[nodiscard]] constexpr Point point() const { return {x, y}; }
  friend constexpr bool operator==(Position, Position) = default;
};

// The point as a tile of that floor.
constexpr Position on_floor(Point point, int floor) { return {point.x, point.y, floor}; }

// The extent of something whose corner is at 0,0.
struct Size {
  // These two are in tiles, unless their owner says otherwise.
  int width = 0;
  int height = 0;

  // In 64 bits, so that it cannot overflow.
  [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
  // Whether `p` lies from 0,0 up to, but not at, the width and height.
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  friend constexpr bool operator==(Size, Size) = default;
};

// Whole numbers from `least` to `most`, both included.
struct Interval {
  // These two are equal for an exact number.
  int least = 0;
  int most = 0;

  // Either end counts.
  [[nodiscard]] constexpr bool contains(int value) const { return value >= least && value <= most; }
  friend constexpr bool operator==(Interval, Interval) = default;
};

// A box of tiles.
struct Rect {
  // These two are its north-west tile.
  int x = 0;
  int y = 0;
  // These two count tiles. If either is 0 or less, it is empty.
  int width = 0;
  int height = 0;

  // One past the last column.
  [[nodiscard]] constexpr int right() const { return x + width; }
  // One past the last row.
  [[nodiscard]] constexpr int bottom() const { return y + height; }

  // The north-west tile.
  [[nodiscard]] constexpr Point corner() const { return {x, y}; }
  // Of two middle tiles, the east or the south one.
  [[nodiscard]] constexpr Point center() const { return {x + width / 2, y + height / 2}; }
  // Without its place.
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  // Whether it has no tiles.
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

  // Whether `p` is one of its tiles.
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
  }
  // Whether no edge of `other` lies outside it.
  [[nodiscard]] constexpr bool contains(Rect other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }
  // Whether they share a tile. To touch is not enough.
  [[nodiscard]] constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }

  // Larger by `margin` on every side; smaller if it is negative.
  [[nodiscard]] constexpr Rect grown(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  // The part that lies inside `other`, which may be empty.
  [[nodiscard]] constexpr Rect clipped(Rect other) const {
    const int left = detail::greater(x, other.x);
    const int top = detail::greater(y, other.y);
    return {left, top, detail::lesser(right(), other.right()) - left,
            detail::lesser(bottom(), other.bottom()) - top};
  }
  // The least rectangle that holds both.
  [[nodiscard]] constexpr Rect joined(Rect other) const {
    const int left = detail::lesser(x, other.x);
    const int top = detail::lesser(y, other.y);
    return {left, top, detail::greater(right(), other.right()) - left,
            detail::greater(bottom(), other.bottom()) - top};
  }
  friend constexpr bool operator==(Rect, Rect) = default;
};

// With `corner` as its north-west tile; by default just that tile.
constexpr Rect rect_at(Point corner, Size size = {1, 1}) {
  return {corner.x, corner.y, size.width, size.height};
}

// Of a tile, a room or a map, clockwise.
enum class Side : std::uint8_t {
  north,  // Toward lesser y.
  east,   // Toward greater x.
  south,  // Toward greater y.
  west    // Toward lesser x.
};

// Clockwise from north.
inline constexpr std::array<Side, 4> all_sides = {Side::north, Side::east, Side::south, Side::west};

// The eight neighbours of a tile, clockwise from north. The even ones are the four sides.
inline constexpr std::array<Point, 8> all_directions = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// A step of one tile that way: north is 0,-1.
constexpr Point direction(Side side) { return all_directions[2 * detail::to_size(side)]; }
// Half a turn on.
constexpr Side opposite(Side side) { return static_cast<Side>(detail::to_u32(side) ^ 2U); }
// A quarter turn on: north gives east.
constexpr Side clockwise(Side side) { return static_cast<Side>((detail::to_u32(side) + 1) & 3U); }

// A side's bit in a door mask: north 1, east 2, south 4, west 8.
constexpr std::uint8_t side_bit(Side side) {
  return static_cast<std::uint8_t>(1U << detail::to_u32(side));
}

// Steps between two tiles, orthogonal only.
constexpr int manhattan(Point a, Point b) { return detail::gap(a.x, b.x) + detail::gap(a.y, b.y); }
// Steps between two tiles, with diagonals allowed.
constexpr int chebyshev(Point a, Point b) {
  return detail::greater(detail::gap(a.x, b.x), detail::gap(a.y, b.y));
}

namespace detail {

constexpr int dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr Position stepped(Position at, Point by) { return on_floor(at.point() + by, at.floor); }

}  // namespace detail
}  // namespace warren
