#pragma once

#include "warren/locks/advise.hpp"
#include "warren/locks/detail/advice.hpp"

namespace warren {

WARREN_API Graph mended(Graph graph, const Mend& mend) {
  detail::apply_mend(graph, mend);
  return graph;
}

WARREN_API void advise(const Graph& graph, SolveReport& report, const AdviceOptions& options) {
  detail::warn_of_twin_doors(graph, report.warnings);
  detail::warn_of_idle_things(graph, report.warnings);
  if (report.verdict != Verdict::trap && report.verdict != Verdict::unsolvable) return;
  if (!report.doubts.empty()) return;  // No change to the graph could be proved to be enough.
  report.mends = detail::Mender(graph, report, options.warp_to_start, options.budget).find();
}

}  // namespace warren
