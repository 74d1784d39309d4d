// Field of view and line of sight, by symmetric shadowcasting in exact fractions.
//
// The view is four quarters, each scanned in rows that move away from the eye. An opaque tile
// shades the slopes across its middle. A clear tile is seen if its centre is lit, which makes
// sight mutual; an opaque one if any of it is, which shows a room's walls without gaps.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "warren/query/detail/shadowcasting.hpp"
#include "warren/query/map.hpp"

namespace warren {

struct SightOptions {
  int radius = INT32_MAX;  // Tiles, centre to centre in a straight line. Below 0 nothing is seen.
};

class FieldOfView;

template <TileMap Map>
void field_of_view(const Map& map, Point from, SightOptions options, FieldOfView& into);

class FieldOfView {
 public:
  // Any point may be asked.
  [[nodiscard]] bool sees(Point at) const { return seen_.get(at) != 0; }
  // Each tile that is seen, once, the eye's first.
  [[nodiscard]] const std::vector<Point>& tiles() const& { return tiles_; }
  [[nodiscard]] std::vector<Point> tiles() && {  // By value, so that it cannot dangle.
    seen_ = {};
    return std::move(tiles_);
  }

 private:
  template <TileMap Map>
  friend void field_of_view(const Map& map, Point from, SightOptions options, FieldOfView& into);

  Grid<std::uint8_t> seen_;
  std::vector<Point> tiles_;
  detail::List<detail::Beam> beams_;
};

// What can be seen from a tile, walls included; nothing from inside a wall or off the map. Time
// follows the tiles in view. Allocates only when `into` has not yet held a map this large.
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

// The same, in new memory, which takes time linear in the map.
template <TileMap Map>
FieldOfView field_of_view(const Map& map, Point from, SightOptions options = {}) {
  FieldOfView view;
  field_of_view(map, from, options, view);
  return view;
}

// Whether the field of view from `from` holds `to`. Linear in their distance; allocates nothing.
template <TileMap Map>
bool line_of_sight(const Map& map, Point from, Point to, SightOptions options = {}) {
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
