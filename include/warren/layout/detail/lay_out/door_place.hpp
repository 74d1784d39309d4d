// The geometry of a door in a room's wall, and of two doors that face each other.
//
//     ###DD~~~###      DD a DoorPlace in a north wall, which looks outward, up the page
//     #.........#      DD~~~ a DoorRange: that door, free to slide 3 tiles clockwise
#pragma once

#include "warren/core/geometry.hpp"

namespace warren::detail {

constexpr Side anticlockwise(Side side) { return opposite(clockwise(side)); }
constexpr Rect moved(Rect box, Point by) { return rect_at(box.corner() + by, box.size()); }

// How far a box reaches toward one side.
constexpr int extent(Rect box, Side side) {
  return greater(dot(box.corner(), direction(side)),
                 dot({box.right() - 1, box.bottom() - 1}, direction(side)));
}

// A corridor is the track of a square brush, which goes by its north-west tile.
constexpr Rect stroke(Point from, Point to, int width) {
  return {lesser(from.x, to.x), lesser(from.y, to.y), gap(from.x, to.x) + width,
          gap(from.y, to.y) + width};
}

// Tiles of a wall that are a door, or could be one.
struct DoorPlace {
  Point at = {};  // The westmost or northmost.
  int width = 0;
  int rank = 0;  // How far it lies round its room, clockwise.
  Side side = Side::north;
  bool required = false;

  // The box that begins `from` tiles outside the door, and is `length` deep.
  [[nodiscard]] constexpr Rect ahead(int from, int length) const {
    switch (side) {
      case Side::north: return {at.x, at.y - from - length + 1, width, length};
      case Side::south: return {at.x, at.y + from, width, length};
      case Side::west: return {at.x - from - length + 1, at.y, length, width};
      default: return {at.x + from, at.y, length, width};
    }
  }
  [[nodiscard]] constexpr Rect tiles() const { return ahead(0, 1); }
  [[nodiscard]] constexpr Rect corridor(int length) const { return ahead(1, length); }
  // Where a brush first fits.
  [[nodiscard]] constexpr Rect front() const { return corridor(width); }

  // The same door, further round the room along its wall.
  [[nodiscard]] constexpr DoorPlace slid(int by) const {
    return {at + direction(clockwise(side)) * by, width, rank + by, side, required};
  }
  [[nodiscard]] constexpr DoorPlace moved(Point by) const {
    return {at + by, width, rank, side, required};
  }
  [[nodiscard]] constexpr bool touches(const DoorPlace& other) const {
    return tiles().grown(1).overlaps(other.tiles());
  }
};

// A door that may lie anywhere from `first` to `slide` tiles further along its wall.
struct DoorRange {
  DoorPlace first = {};
  int slide = 0;

  [[nodiscard]] constexpr DoorRange moved(Point by) const { return {first.moved(by), slide}; }
  // Where the door's `at` can be.
  [[nodiscard]] constexpr Rect places() const { return stroke(first.at, first.slid(slide).at, 1); }
  // The door that is level with a tile.
  [[nodiscard]] constexpr DoorPlace facing(Point tile) const {
    return first.slid(clamped(dot(tile - first.at, direction(clockwise(first.side))), 0, slide));
  }
  // Where the `at` of a door can be that meets it by a straight corridor of such a length.
  [[nodiscard]] constexpr Rect across(Interval length) const {
    const Point out = direction(first.side);
    return detail::moved(places(), out * (length.least + 1))
        .joined(detail::moved(places(), out * (length.most + 1)));
  }
};

// The tiles of straight corridor between two doors that face each other.
constexpr int length_between(const DoorPlace& a, const DoorPlace& b) {
  return dot(b.at - a.at, direction(a.side)) - 1;
}

constexpr Rect corridor_between(const DoorPlace& a, const DoorPlace& b) {
  return a.corridor(length_between(a, b));
}

// Where a room's corner can be, for its door `own` to lie in `wanted`.
constexpr Rect corners_for(const DoorRange& own, Rect wanted) {
  const Rect places = own.places();
  return {wanted.x - places.right() + 1, wanted.y - places.bottom() + 1,
          wanted.width + places.width - 1, wanted.height + places.height - 1};
}

}  // namespace warren::detail
