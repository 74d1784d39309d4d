// The floors of rooms, at a bit a tile. Each is connected by orthogonal steps.
#pragma once

#include <bit>

#include "warren/core/random.hpp"
#include "warren/templates/detail/pose.hpp"

namespace warren::detail::digging {

struct Shape {
  static constexpr int most = 60;  // Tiles a side.

  Size size;
  RoomShape kind = RoomShape::box;
  ById<std::uint64_t, most + 2> rows;  // Bit x is column x.

  Shape() : Shape({}, RoomShape::box) {}
  Shape(Size its_size, RoomShape its_kind)
      : size(its_size), kind(its_kind) {  // NOLINT(*-member-init)
    for (int y = 0; y <= size.height; ++y) row(y) = 0;
  }

  std::uint64_t& row(int y) { return rows[y]; }
  [[nodiscard]] View<const std::uint64_t> all() const {
    return {rows.data(), to_size(size.height)};
  }
  [[nodiscard]] bool has(Point at) const {
    return size.contains(at) && (rows[at.y] >> at.x & 1) != 0;
  }

  void add(Rect box) {
    for (int y = box.y; y < box.bottom(); ++y)
      row(y) |= ((std::uint64_t{1} << box.width) - 1) << box.x;
  }

  // With all the tiles that touch it. Its corner is one further up and left.
  [[nodiscard]] Shape grown() const {
    Shape larger({size.width + 2, size.height + 1}, kind);
    ++larger.size.height;
    for (int y = 0; y < size.height; ++y) {
      const std::uint64_t bits = rows[y];
      for (int step = 0; step < 3; ++step) larger.row(y + step) |= bits | bits << 1 | bits << 2;
    }
    return larger;
  }

  // The outermost tile toward `side`, in one row or column.
  [[nodiscard]] std::optional<Point> rim(Side side, int line) const {
    if (side == Side::east || side == Side::west) {
      const std::uint64_t bits = rows[line];
      if (bits == 0) return std::nullopt;
      return Point{side == Side::west ? std::countr_zero(bits) : 63 - std::countl_zero(bits), line};
    }
    const int step = side == Side::north ? 1 : -1;
    for (int y = step > 0 ? 0 : size.height - 1; y >= 0 && y < size.height; y += step) {
      if ((rows[y] >> line & 1) != 0) return Point{line, y};
    }
    return std::nullopt;
  }
  [[nodiscard]] int lines(Side side) const {
    return direction(side).x == 0 ? size.width : size.height;
  }
};

inline Shape box_shape(Size size, RoomShape kind = RoomShape::box) {
  Shape shape(size, kind);
  shape.add(rect_at({}, size));
  return shape;
}

inline Shape round_shape(Size size) {
  Shape shape(size, RoomShape::round);
  const int wide = size.width * size.width;
  const int tall = size.height * size.height;
  for (int y = 0; y < size.height; ++y) {
    const int down = 2 * y + 1 - size.height;
    int inset = 0;
    for (int across = size.width - 1;
         2 * inset + 3 < size.width && across * across * tall + down * down * wide > wide * tall;
         across -= 2)
      ++inset;
    shape.add({inset, y, size.width - 2 * inset, 1});
  }
  return shape;
}

// Two bars, which may also make a T or an L.
inline Shape cross_shape(Size size, Random<>& random) {
  Shape shape(size, RoomShape::cross);
  Dice dice(random.bits());
  const int width = size.width - 2 * dice.between(1, greater(1, (size.width - 3) / 2));
  const int height = size.height - 2 * dice.between(1, greater(1, (size.height - 3) / 2));
  const int x = (size.width - width) / 2 * (dice.below(4) == 0 ? 2 * dice.below(2) : 1);
  const int y = (size.height - height) / 2 * (dice.below(3) == 0 ? 2 * dice.below(2) : 1);
  shape.add({x, 0, width, size.height});
  shape.add({0, y, size.width, height});
  return shape;
}

// Keeps what is joined to the middle.
inline void keep_middle(Shape& shape) {
  Shape reached(shape.size, shape.kind);
  reached.add(rect_at({shape.size.width / 2, shape.size.height / 2}));
  for (bool grew = true; std::exchange(grew, false);) {
    for (int y = 0; y < shape.size.height; ++y) {
      const std::uint64_t was = reached.row(y);
      reached.row(y) |=
          (was << 1 | was >> 1 | reached.row(y + 1) | (y > 0 ? reached.row(y - 1) : 0)) &
          shape.row(y);
      grew |= reached.row(y) != was;
    }
  }
  shape = reached;
}

// Noise in an oval, smoothed by majority among nine.
inline Shape cavern_shape(Size size, Random<>& random) {
  Shape shape = round_shape(size);
  shape.kind = RoomShape::cave;
  for (int y = 0; y < size.height; ++y) {
    const std::uint64_t half = random.bits64();
    const std::uint64_t more = random.bits64();
    shape.row(y) &= half |
                    (more & std::rotl(more, 29) & (std::rotl(half, 17) | std::rotl(more, 7))) |
                    (more & std::rotl(half, 41) & std::rotl(more, 13));
  }
  const Rect heart = rect_at({size.width / 2, size.height / 2}).grown(1);
  for (int steps = 0; steps < 2; ++steps) {
    shape.add(heart);
    std::uint64_t above = 0;
    for (int y = 0; y < size.height; ++y) {
      const std::uint64_t here = shape.row(y);
      const std::uint64_t below = shape.row(y + 1);
      // Each column's count of three, and then the sum of three columns.
      const std::uint64_t ones = above ^ here ^ below;
      const std::uint64_t twos = (above & here) | (below & (above ^ here));
      const auto odd = [](std::uint64_t bits) { return bits << 1 ^ bits ^ bits >> 1; };
      const auto most = [](std::uint64_t bits) {
        return (bits << 1 & bits) | (bits >> 1 & (bits << 1 ^ bits));
      };
      shape.row(y) = (most(twos) & (odd(ones) | most(ones) | odd(twos))) |
                     (odd(twos) & most(ones) & odd(ones));
      above = here;
    }
  }
  shape.add(heart);
  keep_middle(shape);
  return shape;
}

// All that no other room's floor may touch: what is inside the template's outer wall, and any spur
// of that.
inline Shape inside_of(const Pose& pose, bool whole_box) {
  const Size size = pose.tiles.size();
  Shape all(size, RoomShape::box);
  for (int y = 0; y < size.height; ++y) {
    const Tile* const row = pose.tiles.row(y).data();
    std::uint64_t bits = 0;
    for (int x = size.width; x-- > 0;)
      bits = 2 * bits + (whole_box || row[x] != Tile::edge ? 1U : 0U);
    all.row(y) = bits;
  }
  Shape inside(size, RoomShape::box);
  for (int y = 1; y + 1 < size.height; ++y) {
    const std::uint64_t column = all.row(y - 1) & all.row(y) & all.row(y + 1);
    inside.row(y) = column & column << 1 & column >> 1;
  }
  const Shape walled = inside.grown();
  for (int y = 0; y < size.height; ++y) inside.row(y) |= all.row(y) & ~(walled.rows[y + 1] >> 1);
  return inside;
}

}  // namespace warren::detail::digging
