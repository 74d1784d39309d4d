// The cells that an object stands for, where it is drawn as terrain.
#pragma once

#include <algorithm>
#include <cmath>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

// Where a line crosses each row of cells' middles, or with `axis` 0 each column: calls
// `visit(row, how far along it)`.
template <class Visit>
void each_crossing(const std::vector<std::array<double, 2>>& line, std::size_t axis, Interval rows,
                   Visit visit) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const auto [low, high] =
        std::minmax(line[i - 1], line[i], [&](auto a, auto b) { return a[axis] < b[axis]; });
    const int last = lesser(rows.most, cell_at(high[axis], 1));
    for (int row = greater(rows.least, cell_at(low[axis], 1)); row <= last; ++row) {
      const double middle = row + 0.5;
      if (middle < low[axis] || middle >= high[axis]) continue;
      const double share = (middle - low[axis]) / (high[axis] - low[axis]);
      visit(row, low[1 - axis] + share * (high[1 - axis] - low[1 - axis]));
    }
  }
}

// Of the cells of `area`, those that have the point `offset` from their middle inside the shape.
inline Grid<bool> cells_inside(const EditorObject& object, Rect area,
                               std::array<double, 2> offset) {
  const auto [x, y, width, height] = object.box;
  std::vector<std::array<double, 2>> line = object.outline;
  if (line.empty())
    line = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}, {x, y}};
  for (auto& corner : line) corner = {corner[0] - offset[0], corner[1] - offset[1]};
  Grid<bool> inside(area.size());
  if (object.shape == ObjectShape::polyline) return inside;
  // Each crossing turns all the cells to its right from outside to inside, or back.
  each_crossing(line, 1, {area.y, area.bottom() - 1}, [&](int row, double along) {
    const Point first = {greater(0, cell_at(along + 0.5, 1) - area.x), row - area.y};
    if (first.x < area.width) inside[first] = !inside[first];
  });
  for (const Point at : points_in(area.size()))
    inside[at] = inside[at] != inside.get(at - Point{1, 0});
  return inside;
}

// The cells in which an object may have a say. Empty after an error.
inline Rect cells_round(Importing& importing, std::string_view place, const EditorObject& object,
                        Rect within) {
  const Rect area = object.area.grown(1).clipped(within);
  const bool affordable =
      !area.empty() && importing.spend_cells(place, area.size()) &&
      importing.spend_bytes(place,
                            object.outline.size() * to_size(greater(area.width, area.height)) / 8);
  return affordable ? area : Rect{};
}

// Those whose middles it covers. A shape that is thinner than a cell must still bar the way, so
// where its line passes between two cells that it does not cover, it takes the one that the line
// is in.
//
//      o   o | o       o   #   o
//      o   o |/o  ->   o   #   o
template <class Visit>
void each_covered_cell(const EditorObject& object, Rect area, Visit visit) {
  const Grid<bool> inside = object.outline.empty() ? Grid<bool>() : cells_inside(object, area, {});
  for (const Point at : points_in(area)) {
    if (object.outline.empty() ? object.area.contains(at) : inside[at - area.corner()]) visit(at);
  }
  for (const std::size_t axis : {0U, 1U}) {
    const Interval lines =
        axis == 1 ? Interval{area.y, area.bottom() - 1} : Interval{area.x, area.right() - 1};
    each_crossing(object.outline, axis, lines, [&](int line, double along) {
      const auto cell = [&](double offset) {
        const int other = cell_at(along + offset, 1);
        return axis == 1 ? Point{other, line} : Point{line, other};
      };
      if (!inside.get(cell(-0.5) - area.corner()) && !inside.get(cell(0.5) - area.corner()) &&
          area.contains(cell(0)))
        visit(cell(0));
    });
  }
}

// Two walls that were meant to meet may leave a seam, just where a cell has its middle. So each
// cell notes on which sides of its middle it has wall, and with wall on two opposite ones it is
// shut.
class Seams {
 public:
  explicit Seams(Rect area) : area_(area) {}

  template <class Shut>
  void add(const EditorObject& wall, Rect round, Shut shut) {
    if (sides_.width() == 0) sides_ = Grid<std::uint8_t>(area_.size());
    for (const Side side : all_sides) {
      const Grid<bool> inside =
          cells_inside(wall, round, {direction(side).x / 3.0, direction(side).y / 3.0});
      for (const Point at : points_in(round)) {
        if (!inside[at - round.corner()]) continue;
        std::uint8_t& sides = sides_[at - area_.corner()];
        sides |= side_bit(side);
        if ((sides & side_bit(opposite(side))) != 0) shut(at);
      }
    }
  }

 private:
  Rect area_;
  Grid<std::uint8_t> sides_;
};

}  // namespace warren::detail
