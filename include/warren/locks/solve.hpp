// Whether a graph can be won, and whether it can be lost.
#pragma once

#include <span>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// The exact verdict, with the winning and the losing moves. Fails only for a malformed graph or
// state.
//
// All that place_locks makes is proved safe in linear time, and most other safe puzzles by counting
// keys. The rest are searched, at a cost that follows the locks and not the rooms. That is
// exponential at worst, which no method avoids, so the search stops at options.budget with
// `unknown`.
WARREN_API Result<SolveReport> solve(const Graph& graph, const SolveOptions& options = {});

// The state after `steps`, played from options.from or else the beginning, or an error that names
// the first step against the rules. A step's `room` is not read. Linear in the graph and the steps.
WARREN_API Result<State> replay(const Graph& graph, std::span<const Step> steps,
                                const SolveOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/solve.hpp"
#endif
