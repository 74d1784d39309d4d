// One connected cave, grown by the automaton or dug by a drunkard's walk.
#pragma once

#include <cstdint>

#include "warren/carve/automaton.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// How a cave is made.
enum class CaveMethod : std::uint8_t {
  automaton,  // Noise, smoothed into caverns.
  walk        // A drunkard's walk digs it.
};

// The look of a cave.
struct CaveStyle {
  CaveMethod method = CaveMethod::automaton;  // It decides which of the other fields count.
  // These three are for the automaton, and are described in AutomatonOptions.
  int fill = 47;
  CaveRule rule = {};
  int steps = 4;
  bool tunnels = true;    // Whether to tunnel between caverns, or else keep only the largest.
  int least_cavern = 12;  // Tiles; 1 or more. A smaller one is filled in, not tunnelled to.
  // For the walk.
  int dig = 40;  // Percent of the tiles inside the border to dig out.
};

// A dungeon of one room, ready for `populate`: the room's `at` and a goal marker are at its two
// ends. Whatever the seed, at least an eighth of the tiles inside the border are floor. The size is
// from 5x5. Linear time; a dozen allocations, and under 3 bytes a tile with the usual rule.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve_cave(Size size, const CaveStyle& style, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/caves/cave.hpp"
#endif
