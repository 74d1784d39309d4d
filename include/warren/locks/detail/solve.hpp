#pragma once

#include "warren/locks/detail/solver/decide.hpp"
#include "warren/locks/detail/validate_state.hpp"
#include "warren/locks/replay.hpp"
#include "warren/locks/solve.hpp"

namespace warren {

WARREN_API Result<SolveReport> solve(const Graph& graph, const SolveOptions& options) {
  if (auto ok = detail::validate_play(graph, options); !ok) return ok.error();
  return detail::Decision(graph, options).run();
}

}  // namespace warren
