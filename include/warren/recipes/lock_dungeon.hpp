// Locks for a dungeon whose graph came out of its tiles, as in a maze or a mixed map.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/locks/options.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// place_locks for a dungeon that has tiles but no lakes or markers yet. A loop that it removes is
// walled up, corridor and all. Linear in the area, besides the time of place_locks.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> lock_dungeon(Dungeon dungeon, const LockOptions& options, Seed seed,
                             LoopReport* loops = nullptr);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/lock_tiles.hpp"
#endif
