#pragma once

#include "warren/query/path.hpp"

namespace warren {

template <TileMap Map>
void find_path(const Map& map, Point from, Point to, StepOptions steps, Path& into) {
  const Size size = detail::size_of(map);
  std::vector<Point>& tiles = into.tiles_;
  tiles.clear();
  tiles.reserve(detail::to_size(size.area()));
  into.cost_ = no_distance;
  into.search_.begin(size);
  if (!detail::can_stand(map, from) || !detail::can_stand(map, to)) return;

  // The least that it can cost to gain a tile on one axis, and on both.
  steps = detail::priced(steps);
  std::int64_t one = steps.straight;
  std::int64_t both = 2 * one;
  if (steps.neighbours != Neighbours::four) {
    one = detail::lesser<std::int64_t>(one, steps.diagonal);
    both = detail::lesser<std::int64_t>(both, steps.diagonal);
  }
  const auto left = [=](Point at) {
    const int across = detail::gap(at.x, to.x);
    const int down = detail::gap(at.y, to.y);
    return detail::capped(one * detail::gap(across, down) + both * detail::lesser(across, down));
  };
  const auto arrived = [&](Point at, int cost) {
    if (at == to) into.cost_ = cost;
    return at == to;
  };
  into.search_.offer(from, 0, 0, left);
  if (!into.search_.run(map, steps, left, arrived)) return;

  for (Point at = to; at != from; at = into.search_.before(at)) tiles.push_back(at);
  tiles.push_back(from);
  for (std::size_t i = 0, j = tiles.size() - 1; i < j; ++i, --j) std::swap(tiles[i], tiles[j]);
}

template <TileMap Map>
Path find_path(const Map& map, Point from, Point to, StepOptions steps) {
  Path path;
  find_path(map, from, to, steps, path);
  return path;
}

}  // namespace warren
