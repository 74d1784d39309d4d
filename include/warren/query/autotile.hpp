// Which picture to draw for a tile. A tile is open if sight crosses it, so a pit has no walls and
// a secret door is drawn as one; off the map is solid. All take constant time and no memory.
#pragma once

#include <array>
#include <cstdint>

#include "warren/query/map.hpp"

namespace warren {

// A tile's neighbourhood, as the index of a picture.
struct Autotile {
  std::uint8_t mask = 0;  // The neighbours that are open if the tile is, and solid if it is.
  std::uint8_t rank = 0;  // The mask's place among all masks of its set, in ascending order.

  friend bool operator==(Autotile, Autotile) = default;
};

// Named by where the piece stands in a room: a north wall has floor to its south.
//
//   1nnn2      n e s w  sides
//   w...e      1 2 3 4  inner corners, which touch floor only diagonally
//   w...5n2    5        outer_north_east, which juts into the room
//   w.....e
//   4sssss3
enum class WallPiece : std::uint8_t {
  none,              // An open tile.
  solid,             // Touches no open tile.
  north,             // Open to the south.
  east,              // Open to the west.
  south,             // Open to the north.
  west,              // Open to the east.
  inner_north_east,  // Open only to the south-west.
  inner_south_east,  // Open only to the north-west.
  inner_south_west,  // Open only to the north-east.
  inner_north_west,  // Open only to the south-east.
  outer_north_east,  // Open to the south and the west.
  outer_south_east,  // Open to the north and the west.
  outer_south_west,  // Open to the north and the east.
  outer_north_west,  // Open to the south and the east.
  north_end,         // The tip of a thin wall, pointing north.
  east_end,          // The same, pointing east.
  south_end,         // The same, pointing south.
  west_end,          // The same, pointing west.
  thin_horizontal,   // Open to the north and the south.
  thin_vertical,     // Open to the east and the west.
  junction,          // The inner corner of two or more rooms at once.
  pillar,            // Open on all four sides.
};

// The masks of the 47-tile set, by rank.
inline constexpr std::array<std::uint8_t, 47> masks_47 = {
    0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,  68,
    69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119, 124,
    125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};

// North 1, north-east 2, and so on clockwise to north-west 128. A corner counts only when both of
// its sides do.
template <TileMap Map>
Autotile autotile_47(const Map& map, Point at);

// North 1, east 2, south 4, west 8. Every mask can occur, so each is its own rank.
template <TileMap Map>
Autotile autotile_16(const Map& map, Point at);

// The open sides decide. The diagonals matter only when no side is open.
template <TileMap Map>
WallPiece wall_piece(const Map& map, Point at);

// One of `count` looks, from 0, evenly spread and fixed by the seed and the place alone. It is 0
// if `count` is less than 1. For another floor or layer, pass `seed.split(n)`.
constexpr int tile_variant(Seed seed, std::int64_t x, std::int64_t y, int count) {
  const std::uint64_t bits = detail::stream(seed, detail::Stream::variants).split(x).split(y).value;
  return detail::to_int((bits >> 32) * detail::to_u32(detail::greater(count, 1)) >> 32);
}

}  // namespace warren

#include "warren/query/detail/autotile.hpp"
