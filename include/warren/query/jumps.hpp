// The moves that can be made in a side-view level.
#pragma once

#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// Every move that any ordinary physics with these figures can make, with all doors open: a graph
// for a monster to find its way by. They are in reading order of `from`, with one for each pair of
// places. The figures need not be the dungeon's own. Linear in the tiles, with about ten moves for
// each place.
WARREN_API Result<std::vector<SideMove>> sure_moves(const Dungeon& dungeon, const Figures& figures);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/query/detail/jumps/jumps.hpp"
#endif
