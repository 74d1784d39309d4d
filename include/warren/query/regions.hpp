// Connected regions, by a flood fill that takes a row's run of tiles at a time.
#pragma once

#include <cstddef>
#include <vector>

#include "warren/query/map.hpp"

namespace warren {

inline constexpr int no_region = -1;  // The label of a tile that is in none.

// Walkable tiles that can all reach each other.
struct TileRegion {
  Point first = {};  // Its first tile in reading order.
  Rect bounds = {};  // The box round it.
  int tiles = 0;     // How many it has.

  friend bool operator==(const TileRegion&, const TileRegion&) = default;
};

// What find_regions gives.
struct Regions {
  Grid<int> labels = {};              // An index into `list`, or no_region where not walkable.
  std::vector<TileRegion> list = {};  // In the reading order of their first tiles.

  // no_region off the map.
  [[nodiscard]] int operator[](Point at) const { return labels.get(at, no_region); }
  // Whether both are walkable, and in one region. Constant time.
  [[nodiscard]] bool connected(Point a, Point b) const {
    return (*this)[a] != no_region && (*this)[a] == (*this)[b];
  }
  // The first with the most tiles, or no_region if there is none.
  [[nodiscard]] int largest() const {
    std::size_t best = 0;
    for (std::size_t i = 1; i < list.size(); ++i) {
      if (list[i].tiles > list[best].tiles) best = i;
    }
    return list.empty() ? no_region : detail::to_int(best);
  }

  friend bool operator==(const Regions&, const Regions&) = default;
};

// What to ask of find_regions.
struct RegionOptions {
  Neighbours neighbours = Neighbours::four;  // eight_skirting joins just what four does.
};

// The groups of walkable tiles that can reach each other. Linear time; allocates 4 bytes a tile.
template <TileMap Map>
Regions find_regions(const Map& map, RegionOptions options = {});

}  // namespace warren

#include "warren/query/detail/regions.hpp"
