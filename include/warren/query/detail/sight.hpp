#pragma once

#include "warren/query/sight.hpp"

namespace warren {

template <TileMap Map>
void field_of_view(const Map& map, Point from, SightOptions options, FieldOfView& into) {
  const Size size = detail::size_of(map);
  for (const Point at : into.tiles_) into.seen_[at] = 0;
  if (into.seen_.size() != size) into.seen_.reset(size);
  into.tiles_.clear();
  into.tiles_.reserve(detail::to_size(size.area()));
  // Waiting beams are parted by shadows, each at least as wide as a tile of the farthest row.
  into.beams_.reserve(2 * detail::to_size(detail::greater(size.width, size.height)) + 2);
  if (options.radius < 0 || !detail::can_see_from(map, from)) return;

  const auto see = [&](Point at) {
    if (std::exchange(into.seen_[at], std::uint8_t{1}) == 0) into.tiles_.push_back(at);
  };
  see(from);
  for (const Side side : all_sides) {
    detail::scan_quarter(map, {from, direction(side)}, options.radius, into.beams_, see);
  }
}

template <TileMap Map>
FieldOfView field_of_view(const Map& map, Point from, SightOptions options) {
  FieldOfView view;
  field_of_view(map, from, options, view);
  return view;
}

template <TileMap Map>
bool line_of_sight(const Map& map, Point from, Point to, SightOptions options) {
  if (!detail::size_of(map).contains(to) || !detail::can_see_from(map, from)) return false;
  if (options.radius < 0 || !detail::within(to - from, options.radius)) return false;
  if (from == to) return true;
  for (const Side side : all_sides) {  // A tile on a diagonal is in two quarters.
    const detail::Quarter quarter = {from, direction(side)};
    const int row = detail::dot(to - from, quarter.ahead);
    const int column = detail::dot(to - from, quarter.across());
    if (row == chebyshev(from, to) && detail::beam_reaches(map, quarter, row, column)) return true;
  }
  return false;
}

}  // namespace warren
