#pragma once

#include "warren/query/autotile.hpp"

namespace warren {
namespace detail {

// A bit for each of all_directions.
template <TileMap Map>
unsigned open_around(const Map& map, Point at) {
  if (!rect_at({}, size_of(map)).grown(1).contains(at)) return 0;
  unsigned open = 0;
  for (unsigned way = 0; way < 8; ++way) {
    if (can_see_through(map, at + all_directions[way])) open |= 1U << way;
  }
  return open;
}

template <TileMap Map>
unsigned alike_around(const Map& map, Point at) {
  return open_around(map, at) ^ (can_see_through(map, at) ? 0U : 0xffU);
}

// The even bits of eight, packed into four.
constexpr std::uint8_t sides_of(unsigned around) {
  return static_cast<std::uint8_t>((around & 1) | (around >> 1 & 2) | (around >> 2 & 4) |
                                   (around >> 3 & 8));
}

constexpr std::uint8_t without_lone_corners(unsigned around) {
  return static_cast<std::uint8_t>(around & (0x55U | (around << 1 & (around >> 1 | around << 7))));
}

}  // namespace detail

template <TileMap Map>
Autotile autotile_47(const Map& map, Point at) {
  const std::uint8_t mask = detail::without_lone_corners(detail::alike_around(map, at));
  int rank = 0;
  for (const std::uint8_t other : masks_47) rank += other < mask ? 1 : 0;
  return {mask, static_cast<std::uint8_t>(rank)};
}

template <TileMap Map>
Autotile autotile_16(const Map& map, Point at) {
  const std::uint8_t mask = detail::sides_of(detail::alike_around(map, at));
  return {mask, mask};
}

template <TileMap Map>
WallPiece wall_piece(const Map& map, Point at) {
  using W = WallPiece;
  if (detail::can_see_through(map, at)) return W::none;
  const unsigned open = detail::open_around(map, at);
  switch (open) {
    case 0: return W::solid;
    case 2: return W::inner_south_west;
    case 8: return W::inner_north_west;
    case 32: return W::inner_north_east;
    case 128: return W::inner_south_east;
    default: break;
  }
  constexpr std::array<W, 16> by_open_sides = {W::junction,
                                               W::south,
                                               W::west,
                                               W::outer_south_west,
                                               W::north,
                                               W::thin_horizontal,
                                               W::outer_north_west,
                                               W::east_end,
                                               W::east,
                                               W::outer_south_east,
                                               W::thin_vertical,
                                               W::north_end,
                                               W::outer_north_east,
                                               W::west_end,
                                               W::south_end,
                                               W::pillar};
  return by_open_sides[detail::sides_of(open)];
}

}  // namespace warren
