// A window onto an infinite dungeon.
#pragma once

#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What to ask of `endless`.
struct EndlessOptions {
  Coordinates at = {};  // The window's upper left slot. The start is slot 0,0.
  Size slots = {6, 4};  // The window's columns and rows; 1 or more each. 1x1 is a single room.
  int loops = 12;       // Percent of the sides outside a spanning tree that have a door.
  // Unset, default_templates. Caps on uses are ignored.
  TemplateSet templates = {};
  PopulateOptions content = {};  // Spawns, shutters and furniture.
};

// Each room, with its tiles and spawns, depends on the seed and its coordinates alone, so windows
// agree wherever they overlap. Rooms come row by row. A door on the window's border is a tile and a
// bit of its room's door_mask, but no link. Constant time and memory for each room.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> endless(const EndlessOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/endless/endless.hpp"
#endif
