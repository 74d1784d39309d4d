// The steps that most recipes end with. They are the public stages, less the checks of input that a
// recipe's own layouts do not need.
#pragma once

#include <utility>

#include "warren/carve/carve.hpp"
#include "warren/locks/place_locks.hpp"
#include "warren/populate/populate.hpp"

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
  if (auto ok = in_range(content); !ok) return ok.error();
  if (auto ok = lock_if_asked<Engine>(*layout, puzzle, seed); !ok) return ok.error();
  Dungeon dungeon = carve_valid<Engine>(std::move(*layout), seed);
  populate_valid<Engine>(dungeon, content, seed);
  return dungeon;
}

}  // namespace warren::detail
