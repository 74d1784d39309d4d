#pragma once

#include "warren/locks/solve.hpp"
#include "warren/recipes/detail/as_built.hpp"
#include "warren/recipes/detail/side/judge.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren {

WARREN_API Result<SolveReport> solve(const Dungeon& dungeon, const SolveOptions& options) {
  if (dungeon.gravity) return detail::side::judge(dungeon, options);
  return solve(detail::graph_as_built(dungeon), options);
}

}  // namespace warren
