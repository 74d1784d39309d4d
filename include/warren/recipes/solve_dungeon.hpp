// The verdict on a whole dungeon: on its graph, as far as its tiles bear that out.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// As solve(dungeon.graph, options), but never `safe` where the tiles or the markers would keep the
// player from a door, a key or a goal, or let them round a lock. The verdict is then `unknown`, and
// the report's `doubts` give the tiles. Use it on whatever was edited or read from a file. It costs
// an `audit` more.
//
// A dungeon that has gravity is judged by its tiles, for every ordinary physics with its figures.
// The report then has the `route`, and where the player is `stuck` or which jump is `doubtful`.
// That is linear in the tiles, for each set of abilities that can be held, besides solving the
// locks.
WARREN_API Result<SolveReport> solve(const Dungeon& dungeon, const SolveOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/solve_dungeon.hpp"
#endif
