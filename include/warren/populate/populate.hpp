// Markers: the start and the goal, keys, items and levers, and the game's monsters, loot and props.
#pragma once

#include <optional>

#include "warren/populate/spawn_tables.hpp"
#include "warren/populate/themes.hpp"

namespace warren {

// What a dungeon is filled with. It is the `content` of each recipe's options.
struct PopulateOptions {
  SpawnTables spawns = {};  // With none, nothing spawns.
  // Percent of ordinary rooms that shut their doors until their monsters are dead or their switch
  // is pressed. Above 0, a boss's room with a monster in it does so too.
  int shutters = 0;
  bool furnish = false;  // Whether rooms get furniture, and corridors dressing.
  ThemeSet themes = {};  // To set these is to furnish. Unset, built_in_themes.
  // Which level this is, of a run whose levels share the seed. The whole level depends on it.
  std::optional<RunLevel> run = {};
};

// Adds a marker for the start, each goal and each of the graph's things, then any furniture,
// then spawns from the tables. Markers that the dungeon has from templates are kept, and their open
// spots are used first. Only what is required spawns within two tiles of a doorway or three of the
// start, nothing blocks a route, and no tile changes. Start and goals come first in the list, then
// the rest by room. Linear time.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> populate(Dungeon dungeon, const PopulateOptions& options, Seed seed);

// Furnishes any dungeon, as `populate` does with `furnish` set, and then spawns from the tables.
// One that is populated already, or came from an editor, keeps all of its markers where they are.
// Nothing blocks a way, a door, a stair or a marker, and no tile or lock changes. A room's `at`
// moves if furniture takes its tile. Linear time.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> furnish(Dungeon dungeon, const PopulateOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/populate.hpp"
#endif
