// Shops, treasure rooms and the game's own, handed out to dead ends by rule; and a secret room.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// Which of the free dead ends a special room takes.
enum class Placement : std::uint8_t {
  farthest,  // The farthest from the start.
  nearest,   // The nearest to the start.
  anywhere   // The seed picks.
};

// A rule that gives one room a role, such as "shop".
struct SpecialRoom {
  std::string role = {};                      // Warren's own roles may be in any letter case.
  Placement placement = Placement::farthest;  // Among the dead ends still free, from the start.
  // Percent of dungeons that have it. At 100 a lack of dead ends is an error. Below that
  // the room is optional, and is left out if there is none.
  int chance = 100;
  // The kind of key that its door takes, if any. None is placed: it is for the game to drop. So it
  // cannot be "small" or "silver", which are counted out.
  std::string key = {};
};

// Gives each rule, in order, a dead end that has no role, lock or thing yet, so that the player can
// always skip it. Call it before place_locks, which leaves such rooms alone. Linear time.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_special_rooms(Layout layout, const std::vector<SpecialRoom>& rules, Seed seed);

// Adds a room to a slot layout, behind secret doors, in an empty slot with three or more neighbours
// if there is one, and never beside the boss. Call it after place_locks. Other rooms keep their
// depth, as if it were never found. Linear time.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_secret_room(Layout layout, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/special_rooms.hpp"
#endif
