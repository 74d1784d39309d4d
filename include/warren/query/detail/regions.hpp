#pragma once

#include "warren/query/detail/unlabelled.hpp"
#include "warren/query/regions.hpp"

namespace warren {

template <TileMap Map>
Regions find_regions(const Map& map, RegionOptions options) {
  const Size size = detail::size_of(map);
  Regions regions = {Grid<int>(size, no_region)};
  detail::Unlabelled left(size, [&](Point at) -> bool { return detail::walkable_at(map, at); });
  const int reach = options.neighbours == Neighbours::eight ? 1 : 0;
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = left.next({0, at.y}, size.width); at.x < size.width;
         at.x = left.next(at, size.width)) {
      const auto filled = left.fill(regions.labels, at, detail::to_int(regions.list.size()), reach);
      regions.list.push_back({at, filled.bounds, filled.tiles});
    }
  }
  return regions;
}

}  // namespace warren
