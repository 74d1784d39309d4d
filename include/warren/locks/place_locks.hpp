// Locks and keys that cannot trap the player, on any layout or graph. Safe by construction.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/locks/options.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// The result is `safe`, cannot be won without a small key if it has any, nor without its boss key,
// and has no spare key. The graph must have one goal, and no locks, things or one-way links yet,
// but for those of special rooms. It holds as many gates as its spanning tree has doors. A loop
// that would undo a lock is made a shortcut, a drop or a second gate, or else is removed; `loops`,
// if given, is told which. Sets each room's tier, intensity and critical flag. Time is about the
// rooms times the logarithm of the gates.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_locks(Layout layout, const LockOptions& options, Seed seed,
                           LoopReport* loops = nullptr);

// The same for a graph with no tiles.
template <RandomEngine Engine = DefaultEngine>
Result<Graph> place_locks(Graph graph, const LockOptions& options, Seed seed,
                          LoopReport* loops = nullptr);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/placing/lock_layout.hpp"
#endif
