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

// Those whose middles it covers. A shape that is thinner than a cell must still bar the way, so
// where its line passes between two cells that it does not cover, it takes the one that the line
// is in.
//
//      o   o | o       o   #   o
//      o   o |/o  ->   o   #   o
template <class Visit>
void each_covered_cell(Importing& importing, std::string_view place, const EditorObject& object,
                       Rect within, Visit visit) {
  const bool is_box = object.outline.empty();
  const Rect area = object.area.grown(is_box ? 0 : 1).clipped(within);
  if (area.empty() || !importing.spend_cells(place, area.size())) return;
  Grid<bool> covered(area.size());
  if (is_box) covered.fill(covered.bounds(), true);
  const Interval rows = {area.y, area.bottom() - 1};
  const int longest = greater(area.width, area.height);
  if (!importing.spend_bytes(place, object.outline.size() * to_size(longest) / 8)) return;
  if (!is_box && object.shape != ObjectShape::polyline) {
    // Each crossing turns all the cells to its right from outside to inside, or back.
    each_crossing(object.outline, 1, rows, [&](int y, double x) {
      const Point first = {greater(0, cell_at(x + 0.5, 1) - area.x), y - area.y};
      if (first.x < area.width) covered[first] = !covered[first];
    });
    for (const Point at : points_in(area.size()))
      covered[at] = covered[at] != covered.get(at - Point{1, 0});
  }
  const Grid<bool> inside = covered;
  for (const std::size_t axis : {0U, 1U}) {
    const Interval lines = axis == 1 ? rows : Interval{area.x, area.right() - 1};
    each_crossing(object.outline, axis, lines, [&](int line, double along) {
      const auto cell = [&](double offset) {
        const int other = cell_at(along + offset, 1);
        return (axis == 1 ? Point{other, line} : Point{line, other}) - area.corner();
      };
      if (!inside.get(cell(-0.5)) && !inside.get(cell(0.5)) && area.size().contains(cell(0)))
        covered[cell(0)] = true;
    });
  }
  for (const Point at : points_in(area.size())) {
    if (covered[at]) visit(at + area.corner());
  }
}

}  // namespace warren::detail
