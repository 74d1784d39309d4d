// What can keep a player from a link.
#pragma once

#include <cstdint>

namespace warren {

// Of several, the first of these counts: wrong_side, shut_for_good, item, toggle, key.
enum class Barrier : std::uint8_t {
  none,
  wrong_side,     // No such link leaves the player's room, or it is one-way toward it.
  item,           // It needs items that the player lacks, or has too few of.
  toggle,         // Its toggle is the other way.
  key,            // It has yet to be unlocked, whether or not the player has the keys.
  shut_for_good,  // The player holds an item that shuts it.
};

}  // namespace warren
