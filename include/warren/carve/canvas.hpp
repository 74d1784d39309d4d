// What carving writes to, and its two strokes: a walled room, and any walled stretch of floor.
#pragma once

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
  carve_area(canvas, {&floor, 1});
}

}  // namespace warren
