// What can keep a player from a link.
#pragma once

#include <cstdint>

namespace warren {

// Of several, the first in this order counts.
enum class Barrier : std::uint8_t {
  none,
  wrong_side,  // The link is not at the player's room, leads only in, or is shut for good.
  item,        // It needs items that the player lacks, or has too few of.
  toggle,      // Its toggle is the other way.
  key,         // It has yet to be unlocked, whether or not the player has the keys.
};

}  // namespace warren
