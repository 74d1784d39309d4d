// What can keep a player from a link.
#pragma once

#include <cstdint>

namespace warren {

// Of several, the first in this order counts.
enum class Barrier : std::uint8_t {
  none,
  wrong_side,  // No such link leaves the player's room, it is one-way toward it, or is shut for
               // good.
  item,        // It needs items that the player lacks, or has too few of.
  toggle,      // Its toggle is the other way.
  key,         // It has yet to be unlocked, whether or not the player has the keys.
};

}  // namespace warren
