// Help for a designer: single changes that make a graph safe, and warnings of likely slips.
#pragma once

#include <cstdint>

#include "warren/locks/detail/advice.hpp"

namespace warren {

struct AdviceOptions {
  bool warp_to_start = false;  // As the report was made.
  // As SolveOptions::budget, for all the changes that are tried together.
  std::int64_t budget = 100'000;
};

// The graph with one of advise's changes made. Linear time.
inline Graph mended(Graph graph, const Mend& mend) {
  detail::apply_mend(graph, mend);
  return graph;
}

// Adds `warnings` to what `solve` reported of the graph from its beginning and, for a trap or an
// unsolvable graph, `mends`: at most two of a kind, the nearest to where play goes wrong. Each is
// proved to make it safe. There may be none, where it takes several changes or the budget runs out.
inline void advise(const Graph& graph, SolveReport& report, const AdviceOptions& options = {}) {
  detail::warn_of_twin_doors(graph, report.warnings);
  detail::warn_of_idle_things(graph, report.warnings);
  if (report.verdict != Verdict::trap && report.verdict != Verdict::unsolvable) return;
  if (!report.doubts.empty()) return;  // No change to the graph could be proved to be enough.
  report.mends = detail::Mender(graph, report, options.warp_to_start, options.budget).find();
}

}  // namespace warren
