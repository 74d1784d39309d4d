// The steps that most recipes end with. They are the public stages, less the checks of input that a
// recipe's own layouts do not need.
#pragma once

#include "warren/carve/detail/carve.hpp"
#include "warren/locks/detail/placing/lock_layout.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/detail/reuse.hpp"

namespace warren::detail {

template <RandomEngine Engine>
Result<void> lock_if_asked(Layout& layout, const Puzzle& puzzle, Seed seed) {
  if (puzzle.empty()) return {};
  LoopReport unread;
  return lock_layout<Engine>(layout, puzzle, seed, unread);
}

// Locks, tiles and markers.
template <RandomEngine Engine>
Result<Dungeon> finish(Result<Layout>&& layout, const Puzzle& puzzle,
                       const PopulateOptions& content, Seed seed) {
  if (!layout) return layout.error();
  if (auto ok = in_range(content, to_int(layout->graph.rooms.size())); !ok) return ok.error();
  if (auto ok = lock_if_asked<Engine>(*layout, puzzle, seed); !ok) return ok.error();
  Dungeon dungeon = carve_valid<Engine>(std::move(*layout), seed);
  populate_valid<Engine>(dungeon, content, seed);
  return dungeon;
}

// The same in a dungeon's own memory. `fill` makes the layout, or returns an error.
template <RandomEngine Engine, class Fill>
Result<void> finish_into(Dungeon& dungeon, Fill fill, const LockOptions& locks,
                         const PopulateOptions& content, Seed seed) {
  Reuse<> reuse(dungeon);
  const auto puzzle = puzzle_of(locks);
  if (!puzzle) return puzzle.error();
  Layout& layout = reuse.empty_layout();
  Result<void> ok = fill(layout, *puzzle);
  if (ok) ok = in_range(content, to_int(layout.graph.rooms.size()));
  if (ok && !puzzle->empty()) ok = lock_layout<Engine>(layout, *puzzle, seed, reuse.empty_loops());
  if (!ok) return ok;
  reuse.empty_dungeon(likely_markers(layout.graph, content));
  carve_floors<Engine>(dungeon, layout, seed);
  std::swap(dungeon.graph, layout.graph);
  populate_valid<Engine>(dungeon, content, seed);
  return {};
}

}  // namespace warren::detail
