// Markers: the start and the goal, keys, items and levers, and the game's monsters, loot and props.
#pragma once

#include "warren/populate/spawn_tables.hpp"

namespace warren {

struct PopulateOptions {
  SpawnTables spawns = {};  // With none, nothing spawns.
  // Percent of ordinary rooms that shut their doors until their monsters are dead or their switch
  // is pressed. Above 0, a boss's room with a monster in it does so too.
  int shutters = 0;
};

// Adds a marker for the start, each goal and each of the graph's things, then spawns from the
// tables. Markers that the dungeon has from templates are kept, and their open spots are used
// first. Only a required table spawns within two tiles of a doorway or three of the start, nothing
// blocks a route, and no tile changes. Start and goals come first in the list, then the rest by
// room. Linear time.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> populate(Dungeon dungeon, const PopulateOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/populate.hpp"
#endif
