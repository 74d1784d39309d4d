// A roguelike level, or a stack of them: rooms of many kinds, corridors that fork, lakes and
// vaults. docs/delve.md describes it.
#pragma once

#include "warren/recipes/delve_options.hpp"

namespace warren {

// Digs the floors, and then lock_dungeon, add_features, add_terrain and populate. Linear in the
// area. With a mask, a small map, templates of your own or much to fit in, it takes two or three
// times as long, to prove that every seed will do.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> delve(const DelveOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/delve/delve.hpp"
#endif
