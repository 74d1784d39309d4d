// Checks a list of steps against the rules of locks.
#pragma once

#include <span>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// The state after `steps`, played from options.from or else the beginning, or an error that names
// the first step against the rules. A step's `room` is not read. Linear in the graph and the steps.
WARREN_API Result<State> replay(const Graph& graph, std::span<const Step> steps,
                                const SolveOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/replay.hpp"
#endif
