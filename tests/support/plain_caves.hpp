// Caves the plain way: a byte and a random draw for each tile, and a flood fill for each cavern.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "warren/warren.hpp"

namespace plain {

using Cells = warren::Grid<std::uint8_t>;  // 1 is open. The outermost cells never are.

inline Cells cave_noise(warren::Size size, int fill, warren::Seed seed) {
  warren::Random<> random(seed);
  Cells cells(size);
  for (int y = 1; y < size.height - 1; ++y) {
    for (int x = 1; x < size.width - 1; ++x) cells[{x, y}] = random.chance(fill) ? 0 : 1;
  }
  return cells;
}

inline Cells smooth_cave(Cells cells, warren::CaveRule rule, int steps) {
  Cells next(cells.size());
  const int width = cells.width();
  for (int step = 0; step < steps; ++step) {
    for (int y = 1; y < cells.height() - 1; ++y) {
      const std::uint8_t* up = cells.row(y - 1).data();
      const std::uint8_t* row = cells.row(y).data();
      const std::uint8_t* down = cells.row(y + 1).data();
      std::uint8_t* out = next.row(y).data();
      for (int x = 1; x < width - 1; ++x) {
        const int rock = 8 - (up[x - 1] + up[x] + up[x + 1] + row[x - 1] + row[x + 1] +
                              down[x - 1] + down[x] + down[x + 1]);
        out[x] = rock < (row[x] != 0 ? rule.birth : rule.survival) ? 1 : 0;
      }
    }
    std::swap(cells, next);
  }
  return cells;
}

// Of equals, the first in reading order.
inline Cells largest_cavern(Cells cells) {
  const auto open = cells.cells();
  const auto width = static_cast<std::uint32_t>(cells.width());
  std::vector<std::uint32_t> cavern;
  std::vector<std::uint32_t> largest;
  for (std::uint32_t first = 0; first < open.size(); ++first) {
    if (std::exchange(open[first], 0) == 0) continue;
    cavern.assign(1, first);
    for (std::size_t i = 0; i < cavern.size(); ++i) {
      const std::uint32_t at = cavern[i];
      for (const std::uint32_t next : {at - width, at - 1, at + 1, at + width}) {
        if (std::exchange(open[next], 0) != 0) cavern.push_back(next);
      }
    }
    if (cavern.size() > largest.size()) std::swap(cavern, largest);
  }
  for (const std::uint32_t at : largest) open[at] = 1;
  return cells;
}

inline warren::Grid<warren::Tile> walled(const Cells& cells) {
  warren::Grid<warren::Tile> tiles(cells.size());
  for (int y = 1; y < cells.height() - 1; ++y) {
    for (int x = 1; x < cells.width() - 1; ++x) {
      if (cells[{x, y}] == 0) continue;
      for (const warren::Point step : warren::all_directions) {
        const warren::Point next = warren::Point{x, y} + step;
        if (cells[next] == 0) tiles[next] = warren::Tile::wall;
      }
      tiles[{x, y}] = warren::Tile::floor;
    }
  }
  return tiles;
}

}  // namespace plain
