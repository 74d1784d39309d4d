// Turns a layout into tiles. Carving never changes the graph.
#pragma once

#include "warren/carve/canvas.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// Writes one floor of a layout straight into a canvas of layout.size. The seed shapes cave rooms.
// Linear in the tiles written; allocates only for rooms that are not boxes.
template <RandomEngine Engine = DefaultEngine, Canvas C>
Result<void> carve_onto(C& canvas, const Layout& layout, Seed seed, int floor = 0);

// A dungeon with tiles but no markers yet: `populate` adds those. One byte a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve(Layout layout, Seed seed);

}  // namespace warren

#include "warren/carve/detail/carve_floor.hpp"
#ifndef WARREN_COMPILED
#include "warren/carve/detail/carve.hpp"
#endif
