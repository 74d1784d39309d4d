#pragma once

#include "warren/recipes/detail/lock_tiles.hpp"
#include "warren/recipes/lock_dungeon.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> lock_dungeon(Dungeon dungeon, const LockOptions& options, Seed seed,
                             LoopReport* loops) {
  const Result<detail::Puzzle> puzzle = detail::puzzle_of(options);
  if (!puzzle) return puzzle.error();
  if (dungeon.find(MarkerKind::start) != nullptr) {
    return detail::malformed({"the dungeon is populated already; lock it first"});
  }
  Result<void> ok = validate(dungeon);
  if (ok) ok = detail::unlocked_with_one_goal(dungeon.graph);
  if (ok) ok = detail::no_lake_joins_rooms(dungeon);
  LoopReport report;
  if (ok) ok = detail::lock_tiles<Engine>(dungeon, *puzzle, seed, report);
  if (!ok) return ok.error();
  if (loops != nullptr) *loops = std::move(report);
  return dungeon;
}

}  // namespace warren
