// Help for a designer: single changes that make a graph safe, and warnings of likely slips.
#pragma once

#include <cstdint>

#include "warren/core/detail/linkage.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// What to ask of `advise`.
struct AdviceOptions {
  bool warp_to_start = false;  // As the report was made.
  // As SolveOptions::budget, for all the changes that are tried together.
  std::int64_t budget = 100'000;
};

// The graph with one of advise's changes made. Linear time.
WARREN_API Graph mended(Graph graph, const Mend& mend);

// Adds `warnings` to what `solve` reported of the graph from its beginning and, for a trap or an
// unsolvable graph, `mends`: at most two of a kind, the nearest to where play goes wrong. Each is
// proved to make it safe. There may be none, where it takes several changes or the budget runs out.
WARREN_API void advise(const Graph& graph, SolveReport& report, const AdviceOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/advise.hpp"
#endif
