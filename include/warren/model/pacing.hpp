// The goal of a dungeon without locks, and each room's depth, intensity and place on the way to it.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/model/graph.hpp"

namespace warren {

// Sets each room's depth, intensity and critical flag, and the roles `start` and `boss`. Without a
// goal, a room of role `boss` becomes one, or else the farthest ordinary room on the last floor.
// Every layout stage ends with this; call it on a valid graph that you linked by hand. Linear time,
// five allocations.
WARREN_API void pace_rooms(Graph& graph);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/model/detail/pacing.hpp"
#endif
