// Symmetric shadowcasting, a quarter of the view at a time.
#pragma once

#include "warren/query/map.hpp"

namespace warren::detail {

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

}  // namespace warren::detail
