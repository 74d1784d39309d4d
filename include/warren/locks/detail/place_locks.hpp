#pragma once

#include "warren/locks/detail/placing/lock_layout.hpp"
#include "warren/locks/place_locks.hpp"
#include "warren/model/validate.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Layout> place_locks(Layout layout, const LockOptions& options, Seed seed,
                           LoopReport* loops) {
  const Result<detail::Puzzle> puzzle = detail::puzzle_of(options);
  if (!puzzle) return puzzle.error();
  Result<void> ok = layout.corridors.empty() ? validate(layout.graph) : validate(layout);
  if (ok) ok = detail::unlocked_with_one_goal(layout.graph);
  LoopReport report;
  if (ok) ok = detail::lock_layout<Engine>(layout, *puzzle, seed, report);
  if (!ok) return ok.error();
  if (loops != nullptr) *loops = std::move(report);
  return layout;
}

template <RandomEngine Engine>
Result<Graph> place_locks(Graph graph, const LockOptions& options, Seed seed, LoopReport* loops) {
  auto locked = place_locks<Engine>(Layout{.graph = std::move(graph)}, options, seed, loops);
  if (!locked) return locked.error();
  return std::move(locked->graph);
}

}  // namespace warren
