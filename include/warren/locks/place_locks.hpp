// Locks and keys that cannot trap the player, on any layout or graph. Safe by construction.
#pragma once

#include <utility>

#include "warren/locks/detail/placing/lock_layout.hpp"
#include "warren/model/validate.hpp"

namespace warren {

// The result is `safe`, cannot be won without a small key if it has any, nor without its boss key,
// and has no spare key. The graph must have one goal, and no locks, things or one-way links yet,
// but for those of special rooms. It holds as many gates as its spanning tree has doors. A loop
// that would undo a lock is made a shortcut, a drop or a second gate, or else is removed; `loops`,
// if given, is told which. Sets each room's tier, intensity and critical flag. Time is about the
// rooms times the logarithm of the gates.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_locks(Layout layout, const LockOptions& options, Seed seed,
                           LoopReport* loops = nullptr) {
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

// The same for a graph with no tiles.
template <RandomEngine Engine = DefaultEngine>
Result<Graph> place_locks(Graph graph, const LockOptions& options, Seed seed,
                          LoopReport* loops = nullptr) {
  auto locked = place_locks<Engine>(Layout{.graph = std::move(graph)}, options, seed, loops);
  if (!locked) return locked.error();
  return std::move(locked->graph);
}

}  // namespace warren
