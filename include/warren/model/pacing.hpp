// The goal of a dungeon without locks, and each room's depth, intensity and place on the way to it.
#pragma once

#include "warren/model/detail/pace_tree.hpp"

namespace warren {

// Sets each room's depth, intensity and critical flag, and the roles `start` and `boss`. Without a
// goal, a room of role `boss` becomes one, or else the farthest ordinary room on the last floor.
// Every layout stage ends with this; call it on a valid graph that you linked by hand. Linear time,
// five allocations.
inline void pace_rooms(Graph& graph) { detail::pace_tree(graph, detail::grow_tree(graph)); }

}  // namespace warren
