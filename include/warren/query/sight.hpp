// Field of view and line of sight, by symmetric shadowcasting in exact fractions.
//
// The view is four quarters, each scanned in rows that move away from the eye. An opaque tile
// shades the slopes across its middle. A clear tile is seen if its centre is lit, which makes
// sight mutual; an opaque one if any of it is, which shows a room's walls without gaps.
#pragma once

#include <cstdint>
#include <vector>

#include "warren/core/list.hpp"
#include "warren/query/map.hpp"

namespace warren {

struct SightOptions {
  int radius = INT32_MAX;  // Tiles, centre to centre in a straight line. Below 0 nothing is seen.
};

namespace detail {

// Columns over rows. `run` is positive.
struct Slope {
  std::int64_t rise = 0;
  std::int64_t run = 1;

  friend constexpr bool operator<(Slope a, Slope b) { return a.rise * b.run < b.rise * a.run; }
};

// Between `column` and the one before it.
constexpr Slope edge_slope(int column, int row) {
  return {2 * std::int64_t{column} - 1, 2 * std::int64_t{row}};
}

// The lit slopes that reach a row of one quarter.
struct Beam {
  Slope low = {-1, 1};
  Slope high = {1, 1};
  int row = 1;

  // The columns that it overlaps by more than a point. Adding `row` keeps the dividend positive.
  [[nodiscard]] constexpr int first() const {
    return to_int((2 * (low.rise + low.run) * row + low.run) / (2 * low.run)) - row;
  }
  [[nodiscard]] constexpr int last() const {
    return row - to_int((2 * (high.run - high.rise) * row + high.run) / (2 * high.run));
  }
  [[nodiscard]] constexpr bool lights_centre(int column) const {
    return !(Slope{column, row} < low) && !(high < Slope{column, row});
  }
};

struct Quarter {
  Point eye;
  Point ahead;

  [[nodiscard]] constexpr Point across() const { return {ahead.y * ahead.y, ahead.x * ahead.x}; }
  [[nodiscard]] constexpr Point tile(int row, int column) const {
    return eye + ahead * row + across() * column;
  }
};

constexpr int dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

constexpr bool within(Point offset, std::int64_t radius) {
  return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y <= radius * radius;
}

// Follows only the slopes of the target. They are less than a tile wide on the way there, so a
// shadow can narrow the beam but never split it.
template <TileMap Map>
bool beam_reaches(const Map& map, Quarter quarter, int row, int column) {
  Beam beam;
  beam.low = greater(beam.low, edge_slope(column, row));
  beam.high = lesser(beam.high, edge_slope(column + 1, row));
  for (; beam.row < row; ++beam.row) {
    const int first = beam.first();
    const int last = beam.last();
    const bool first_clear = can_see_through(map, quarter.tile(beam.row, first));
    const bool last_clear = can_see_through(map, quarter.tile(beam.row, last));
    if (!first_clear && !last_clear) return false;
    if (!first_clear) beam.low = edge_slope(last, beam.row);
    if (!last_clear) beam.high = edge_slope(last, beam.row);
  }
  return beam.lights_centre(column) || !transparent_at(map, quarter.tile(row, column));
}

// Calls `see(point)` on what one quarter shows. `beams` is empty before and after.
template <TileMap Map, class See>
void scan_quarter(const Map& map, Quarter quarter, int radius, List<Beam>& beams, const See& see) {
  const Size size = size_of(map);
  const Point to_first = Point{} - quarter.eye;
  const Point to_last = Point{size.width - 1, size.height - 1} - quarter.eye;
  const int rows =
      lesser(radius, greater(dot(to_first, quarter.ahead), dot(to_last, quarter.ahead)));
  if (rows > 0) beams.push_back({});
  while (!beams.empty()) {
    const Beam beam = beams.back();
    beams.pop_back();
    const int first = greater(beam.first(), dot(to_first, quarter.across()));
    const int last = lesser(beam.last(), dot(to_last, quarter.across()));
    const auto carry_on = [&](Slope low, Slope high) {
      if (beam.row < rows) beams.push_back({low, high, beam.row + 1});
    };
    Slope low = beam.low;
    bool was_clear = false;
    for (int column = first; column <= last; ++column) {
      const Point at = quarter.tile(beam.row, column);
      const bool clear = transparent_at(map, at);
      const bool lit = !clear || (column > first && column < last) || beam.lights_centre(column);
      if (lit && within({beam.row, column}, radius)) see(at);
      if (clear && !was_clear && column > first) low = edge_slope(column, beam.row);
      if (!clear && was_clear) carry_on(low, edge_slope(column, beam.row));
      was_clear = clear;
    }
    if (was_clear) carry_on(low, beam.high);
  }
}

}  // namespace detail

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
