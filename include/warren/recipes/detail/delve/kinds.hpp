// The kinds of room that a floor has, and a room of one kind to fill a space.
#pragma once

#include "warren/recipes/detail/delve/shapes.hpp"

namespace warren::detail::digging {

// The first five are in the order of RoomShape.
inline constexpr std::array<std::string_view, 6> kind_names = {"box",   "round", "cavern",
                                                               "cross", "hall",  "template"};
inline constexpr std::size_t drawn_kind = 5;

using Weights = std::array<int, kind_names.size()>;

inline Size least_size(RoomShape kind) {
  switch (kind) {
    case RoomShape::box: return {3, 3};
    case RoomShape::cave: return {7, 6};
    case RoomShape::hall: return {7, 5};
    default: return {5, 5};
  }
}

// No larger than `space`, which holds its least size. `scale` is a percent.
inline Shape any_shape(RoomShape kind, Size space, int scale, Random<>& random) {
  constexpr std::array<Size, 5> largest = {{{11, 7}, {11, 9}, {21, 14}, {14, 11}, {17, 10}}};
  const Size least = least_size(kind);
  const Size most = largest[to_size(kind)];
  const auto side = [&](int low, int high, int limit) {
    high = greater(low, high * scale / 100);
    return lesser(lesser(limit, Shape::most), random.between((2 * low + high) / 3, high));
  };
  const int width = side(least.width, most.width, space.width);
  Size size = {width, side(least.height, most.height, space.height)};
  if (size.width <= space.height && size.height <= space.width && random.chance(20))
    size = {size.height, size.width};
  switch (kind) {
    case RoomShape::round:
      return round_shape(
          {lesser(size.width, size.height + 2), lesser(size.height, size.width + 2)});
    case RoomShape::cave: return cavern_shape(size, random);
    case RoomShape::cross: return cross_shape(size, random);
    case RoomShape::hall: return box_shape({(size.width - 1) | 1, (size.height - 1) | 1}, kind);
    default: return box_shape(size);
  }
}

// In two rows down a narrow hall, and all through a wide one.
inline void add_pillars(Grid<Tile>& tiles, Rect hall, Random<>& random) {
  const bool all = random.chance(35);
  const int inset = lesser(hall.width, hall.height) >= 9 && random.chance(50) ? 2 : 1;
  const Rect rows = hall.grown(-inset);
  for (Point at = rows.corner(); at.y < rows.bottom(); at.y += 2) {
    for (at.x = rows.x; at.x < rows.right(); at.x += 2) {
      const bool outer = hall.width >= hall.height ? at.y == rows.y || at.y + 1 == rows.bottom()
                                                   : at.x == rows.x || at.x + 1 == rows.right();
      if ((outer || all) && at != hall.center()) tiles[at] = Tile::block;
    }
  }
}

}  // namespace warren::detail::digging
