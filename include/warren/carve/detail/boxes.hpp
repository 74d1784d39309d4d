// The tuned way to carve many walled boxes into a Grid<Tile>. A canvas of any other type takes the
// plain way, and the tests compare the two.
#pragma once

#include <cstring>

#include "warren/model/tile.hpp"

namespace warren::detail {

// A row of a walled box for each width of floor up to 14: along its top, and through its middle.
using BoxRow = std::array<std::uint8_t, 16>;
inline constexpr auto box_rows = [] {
  std::array<std::array<BoxRow, 2>, 15> rows = {};
  for (std::size_t width = 0; width < rows.size(); ++width) {
    for (std::size_t x = 0; x < width + 2; ++x) {
      rows[width][0][x] = to_int(Tile::wall);
      rows[width][1][x] = x == 0 || x > width ? to_int(Tile::wall) : to_int(Tile::floor);
    }
  }
  return rows;
}();

inline void raise_box_slowly(Grid<Tile>& grid, Rect floor) {
  const auto raise = [&](Point at) { grid[at] = greater(grid[at], Tile::wall); };
  grid.fill(floor, Tile::floor);
  for (int x = floor.x - 1; x <= floor.right(); ++x) {
    raise({x, floor.y - 1});
    raise({x, floor.bottom()});
  }
  for (int y = floor.y; y < floor.bottom(); ++y) {
    raise({floor.x - 1, y});
    raise({floor.right(), y});
  }
}

// Raises rock to wall, and either to floor, over a box that lies on the grid with its walls. So
// boxes can come in any order, and a row can be done 16 tiles at a time whatever its width, which
// compilers turn into one vector instruction.
// `floor_of` gives a record's box, or null to pass it over.
template <class Records, class FloorOf>
void raise_boxes(Grid<Tile>& grid, const Records& records, FloorOf floor_of) {
  Tile* const tiles = grid.cells().data();
  const std::ptrdiff_t stride = grid.width();
  const std::int64_t last_start = grid.size().area() - 16;
  const auto raise = [](Tile* at, const BoxRow& least) {
    BoxRow row;
    std::memcpy(&row, at, sizeof row);
    for (std::size_t x = 0; x < row.size(); ++x) row[x] = greater(row[x], least[x]);
    std::memcpy(at, &row, sizeof row);
  };
  for (const auto& each : records) {
    const Rect* const floor = floor_of(each);
    if (floor == nullptr) continue;
    std::ptrdiff_t row = (floor->y - 1) * stride + floor->x - 1;
    std::ptrdiff_t bottom = row + stride * (floor->height + 1);
    if (floor->width > 14 || bottom > last_start) {
      raise_box_slowly(grid, *floor);
      continue;
    }
    const auto [wall, middle] = box_rows[to_size(floor->width)];
    raise(tiles + row, wall);
    raise(tiles + bottom, wall);
    // From both ends, which leaves half as many lengths of loop to predict.
    for (row += stride, bottom -= stride; row <= bottom; row += stride, bottom -= stride) {
      raise(tiles + row, middle);
      raise(tiles + bottom, middle);
    }
  }
}

}  // namespace warren::detail
