// What each key, item and lever is for, so that a game can give it a fitting look and name.
#pragma once

#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/graph.hpp"

namespace warren {

// The part that a thing plays in the puzzle.
enum class Purpose : std::uint8_t {
  key,        // It is spent on a door.
  item,       // One of the game's own, such as a hookshot.
  boss_key,   // The item "boss_key".
  lever,      // It flips a toggle.
  latch,      // It opens one door of its own room, from that side.
  seal,       // The prize of a loop. It opens the next, or with the other seals the boss's door.
  half_seal,  // It opens a door only together with the other parts.
  idol,       // Taking it shuts a way for good, and may open another.
};

// What purpose_of gives.
struct ThingPurpose {
  Purpose purpose = Purpose::item;  // The part that it plays.
  std::vector<LinkId> opens = {};   // The links that it has a say in passing, in order.
  std::vector<LinkId> shuts = {};   // Those that it shuts for good.
};

// For one of graph.things, of a valid graph. It goes by the graph alone, so it serves a saved
// dungeon too. Linear in the links.
WARREN_API ThingPurpose purpose_of(const Graph& graph, const Thing& thing);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/purposes.hpp"
#endif
