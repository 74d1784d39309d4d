// What carving writes to, and its two strokes: a walled room, and any walled stretch of floor.
#pragma once

#include <cstring>
#include <span>

#include "warren/core/grid.hpp"
#include "warren/model/tile.hpp"

namespace warren {

// Anything that tiles can be written to, such as a game's own map. Carving never reads it, and may
// write a tile more than once. It should start as Tile::edge. If it also has fill(Rect, Tile),
// that is used for whole rectangles.
template <class C>
concept Canvas = requires(C& canvas, Point at, Tile tile) {
  canvas.set(at, tile);
};

namespace detail {

template <Canvas C>
void paint(C& canvas, Rect area, Tile tile) {
  if constexpr (requires { canvas.fill(area, tile); }) {
    canvas.fill(area, tile);
  } else {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) canvas.set(Point{x, y}, tile);
    }
  }
}

// A canvas over a Grid<Tile> for rectangles known to be on it. Most are a few tiles wide, where a
// call to memset costs more than the work: overlapping fixed-size stores cover a row instead.
class TileCanvas {
 public:
  explicit TileCanvas(Grid<Tile>& grid) : tiles_(grid.cells().data()), stride_(grid.width()) {}

  void set(Point at, Tile tile) { *address(at) = tile; }

  void fill(Rect area, Tile tile) {
    const int value = to_int(tile);
    const std::ptrdiff_t stride = stride_;
    const int width = area.width;
    Tile* row = address(area.corner());
    if (width < 4) {
      for (int y = 0; y < area.height; ++y, row += stride) {
        row[0] = row[width / 2] = row[width - 1] = tile;
      }
    } else if (width <= 16) {
      const int second = lesser(4, width - 4);
      const int third = lesser(8, width - 4);
      for (int y = 0; y < area.height; ++y, row += stride) {
        for (const int x : {0, second, third, width - 4}) std::memset(row + x, value, 4);
      }
    } else {
      for (int y = 0; y < area.height; ++y, row += stride) std::memset(row, value, to_size(width));
    }
  }

 private:
  Tile* address(Point at) { return tiles_ + std::ptrdiff_t{at.y} * stride_ + at.x; }

  Tile* tiles_;
  int stride_;
};

}  // namespace detail

// Floor on all the rectangles, which may overlap, with a wall round the whole.
template <Canvas C>
void carve_area(C& canvas, std::span<const Rect> floors) {
  for (const Rect floor : floors) detail::paint(canvas, floor.grown(1), Tile::wall);
  for (const Rect floor : floors) detail::paint(canvas, floor, Tile::floor);
}

// Floor on `floor`, and a wall just outside it.
template <Canvas C>
void carve_room(C& canvas, Rect floor) {
  detail::paint(canvas, floor.grown(1), Tile::wall);
  detail::paint(canvas, floor, Tile::floor);
}

}  // namespace warren
