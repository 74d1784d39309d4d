// Puts walls round whatever is not rock, and turns floor back into rock.
#pragma once

#include "warren/model/tile.hpp"

namespace warren::detail {

// Rock that touches anything but rock or wall becomes wall.
inline void raise_walls(Grid<Tile>& tiles) {
  for (int y = 0; y < tiles.height(); ++y) {
    Tile* const row = tiles.row(y).data();
    const Tile* const above = y > 0 ? tiles.row(y - 1).data() : row;
    const Tile* const below = y + 1 < tiles.height() ? tiles.row(y + 1).data() : row;
    const auto dug = [&](int x) {
      return greater(greater(above[x], below[x]), row[x]) > Tile::wall;
    };
    bool west = false;
    bool here = dug(0);
    for (int x = 0; x < tiles.width(); ++x) {
      const bool east = x + 1 < tiles.width() && dug(x + 1);
      row[x] = greater(row[x], west || here || east ? Tile::wall : Tile::edge);
      west = here;
      here = east;
    }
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
