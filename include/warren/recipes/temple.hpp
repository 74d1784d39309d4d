// A dungeon of screens that is built round a story, and cannot be lost. docs/temple.md tells it.
#pragma once

#include "warren/recipes/temple_options.hpp"

namespace warren {

// Writes a `mission` on the slot grid, then stamp_rooms and populate. About linear in the rooms.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> temple(const TempleOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/temple/temple.hpp"
#endif
