// Puts walls round whatever is not rock, and turns floor back into rock.
#pragma once

#include <cstring>

#include "warren/model/tile.hpp"

namespace warren::detail {

// Rock that touches anything but rock or wall becomes wall. Away from the map's sides that is done
// for 16 tiles at a time, which compilers turn into vector instructions.
inline void raise_walls(Grid<Tile>& tiles) {
  using Block = std::array<std::uint8_t, 16>;
  constexpr std::uint8_t wall = to_int(Tile::wall);
  const int width = tiles.width();
  for (int y = 0; y < tiles.height(); ++y) {
    Tile* const row = tiles.row(y).data();
    const Tile* const above = y > 0 ? tiles.row(y - 1).data() : row;
    const Tile* const below = y + 1 < tiles.height() ? tiles.row(y + 1).data() : row;
    const auto raise_one = [&](int x) {
      for (int beside = greater(x - 1, 0); beside < lesser(x + 2, width); ++beside) {
        if (greater(greater(above[beside], below[beside]), row[beside]) > Tile::wall)
          row[x] = greater(row[x], Tile::wall);
      }
    };
    const auto raise_block = [&](int x) {
      Block tallest = {};
      Block block;
      for (const Tile* const line : std::array<const Tile*, 3>{above, row, below}) {
        for (int by = -1; by <= 1; ++by) {
          std::memcpy(&block, line + x + by, sizeof block);
          for (std::size_t i = 0; i < block.size(); ++i) tallest[i] = greater(tallest[i], block[i]);
        }
      }
      std::memcpy(&block, row + x, sizeof block);
      for (std::size_t i = 0; i < block.size(); ++i)
        block[i] = greater(block[i], tallest[i] > wall ? wall : std::uint8_t{0});
      std::memcpy(row + x, &block, sizeof block);
    };
    if (width < 18) {
      for (int x = 0; x < width; ++x) raise_one(x);
      continue;
    }
    for (int x = 1; x < width - 1; x += 16) raise_block(lesser(x, width - 17));
    raise_one(0);
    raise_one(width - 1);
  }
}

constexpr bool is_rock(Tile tile) { return tile <= Tile::wall; }

// Whether a tile and all round it are rock, or off the map.
inline bool buried(const Grid<Tile>& tiles, Point at) {
  for (const Point step : all_directions) {
    if (!is_rock(tiles.get(at + step))) return false;
  }
  return is_rock(tiles.get(at));
}

// Walls that no longer enclose anything go too, so the map looks as if it had never been dug.
inline void fill_in(Grid<Tile>& tiles, Point at) {
  tiles[at] = Tile::wall;
  for (int y = at.y - 1; y <= at.y + 1; ++y) {
    for (int x = at.x - 1; x <= at.x + 1; ++x) {
      if (tiles.get({x, y}) == Tile::wall && buried(tiles, {x, y})) tiles[{x, y}] = Tile::edge;
    }
  }
}

}  // namespace warren::detail
