// A cellular automaton that turns noise into caverns. It is bit-sliced: the count of each tile's
// neighbours is kept as four words, one for each binary digit, and added by logic alone.
#pragma once

#include <concepts>

#include "warren/core/engine.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/result.hpp"
#include "warren/core/seed.hpp"
#include "warren/model/tile.hpp"

namespace warren {

// Each number counts rock among a tile's eight neighbours; 0 to 9, where 9 means never.
struct CaveRule {
  int birth = 5;     // Floor turns to rock with this many or more.
  int survival = 4;  // Rock stays with this many or more.
};

// What to ask of `automaton`.
struct AutomatonOptions {
  Size size = {80, 50};  // Tiles; 3 to max_side each way.
  int fill = 47;         // Percent of tiles that begin as rock.
  CaveRule rule = {};    // When a tile changes, at each step.
  int steps = 4;         // Times that the rule is applied. More are smoother.
};

// Walled caverns that need not be connected, and may be none. Linear in the area times the steps;
// three allocations.
template <RandomEngine Engine = DefaultEngine>
Result<Grid<Tile>> automaton(const AutomatonOptions& options, Seed seed);

// The same from a sketch of your own, in which Tile::floor is open. All else, and the outermost
// tiles, count as rock. A template only so that a program that never calls it never compiles it.
template <std::same_as<Tile> T>
Result<Grid<Tile>> smooth(const Grid<T>& sketch, CaveRule rule = {}, int steps = 4);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/caves/automaton.hpp"
#endif
