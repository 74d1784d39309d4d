// Turns a layout into tiles. Carving never changes the graph.
#pragma once

#include <utility>

#include "warren/carve/canvas.hpp"
#include "warren/carve/detail/carve_floor.hpp"
#include "warren/model/validate.hpp"

namespace warren {

// Writes one floor of a layout straight into a canvas of layout.size. The seed shapes cave rooms.
// Linear in the tiles written; allocates only for rooms that are not boxes.
template <RandomEngine Engine = DefaultEngine, Canvas C>
Result<void> carve_onto(C& canvas, const Layout& layout, Seed seed, int floor = 0) {
  if (auto ok = validate(layout); !ok) return ok;
  if (auto ok = detail::in_range({{"floor", floor, 0, layout.floors - 1}}); !ok) return ok;
  detail::carve_floor<Engine>(layout, canvas, floor, seed);
  return {};
}

// A dungeon with tiles but no markers yet: `populate` adds those. One byte a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve(Layout layout, Seed seed) {
  if (auto ok = validate(layout); !ok) return ok.error();
  return detail::carve_valid<Engine>(std::move(layout), seed);
}

}  // namespace warren
