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

namespace warren {

// How far the eye sees.
struct SightOptions {
  int radius = INT32_MAX;  // Tiles, centre to centre in a straight line. Below 0 nothing is seen.
};

// What field_of_view gives. Keep one and fill it again, to save allocating.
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
void field_of_view(const Map& map, Point from, SightOptions options, FieldOfView& into);

// The same, in new memory, which takes time linear in the map.
template <TileMap Map>
FieldOfView field_of_view(const Map& map, Point from, SightOptions options = {});

// Whether the field of view from `from` holds `to`. Linear in their distance; allocates nothing.
template <TileMap Map>
bool line_of_sight(const Map& map, Point from, Point to, SightOptions options = {});

}  // namespace warren

#include "warren/query/detail/sight.hpp"
