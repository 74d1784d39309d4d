// Cuts dead ends back to their forks.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// Fills in `percent` of the dead ends of one-tile passages, each as far as a fork. The start, every
// marker and every door keep their way. Rooms' `at` and bounds follow the floor; the links do not
// change. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> trim_dead_ends(Dungeon dungeon, int percent, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/trim.hpp"
#endif
