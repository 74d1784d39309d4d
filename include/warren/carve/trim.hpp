// Cuts dead ends back to their forks.
#pragma once

#include "warren/carve/detail/mazes/trimmer.hpp"
#include "warren/core/random.hpp"
#include "warren/model/validate.hpp"

namespace warren {

// Fills in `percent` of the dead ends of one-tile passages, each as far as a fork. The start, every
// marker and every door keep their way. Rooms' `at` and bounds follow the floor; the links do not
// change. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> trim_dead_ends(Dungeon dungeon, int percent, Seed seed) {
  if (auto ok = detail::in_range({{"trim", percent, detail::range::percent}}); !ok)
    return ok.error();
  if (auto ok = validate(dungeon); !ok) return ok.error();
  detail::trim_valid<Engine>(dungeon, percent, seed);
  return dungeon;
}

}  // namespace warren
