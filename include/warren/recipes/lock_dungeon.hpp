// Locks for a dungeon whose graph came out of its tiles, as in a maze or a mixed map.
#pragma once

#include <utility>

#include "warren/locks/place_locks.hpp"
#include "warren/recipes/detail/lock_tiles.hpp"

namespace warren {

// place_locks for a dungeon that has tiles but no lakes or markers yet. A loop that it removes is
// walled up, corridor and all. Linear in the area, besides the time of place_locks.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> lock_dungeon(Dungeon dungeon, const LockOptions& options, Seed seed,
                             LoopReport* loops = nullptr) {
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
