// Puts walls round whatever is not rock.
#pragma once

#include "warren/core/grid.hpp"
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

}  // namespace warren::detail
