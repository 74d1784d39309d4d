// Turns floor back into rock.
#pragma once

#include "warren/core/grid.hpp"
#include "warren/model/tile.hpp"

namespace warren::detail {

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
