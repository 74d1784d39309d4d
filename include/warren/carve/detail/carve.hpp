#pragma once

#include "warren/carve/carve.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

// Gives the dungeon its tiles, in the grids that it has. The layout must be valid.
template <RandomEngine Engine>
void carve_floors(Dungeon& dungeon, const Layout& layout, Seed seed) {
  dungeon.slot_size = layout.slot_size;
  dungeon.floors.resize(to_size(layout.floors));
  for (int floor = 0; floor < layout.floors; ++floor) {
    FreshGrid canvas = {tiles_on(dungeon, floor)};
    canvas.grid.reset(layout.size);
    carve_floor<Engine>(layout, canvas, floor, seed);
  }
}

template <RandomEngine Engine>
Dungeon carve_valid(Layout&& layout, Seed seed) {
  Dungeon dungeon;
  carve_floors<Engine>(dungeon, layout, seed);
  dungeon.graph = std::move(layout.graph);
  return dungeon;
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> carve(Layout layout, Seed seed) {
  if (auto ok = validate(layout); !ok) return ok.error();
  return detail::carve_valid<Engine>(std::move(layout), seed);
}

}  // namespace warren
