// A side-view run down through a grid of screens, with side rooms and treasure off the way.
#pragma once

#include "warren/model/gravity.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What to ask of `platformer`.
struct PlatformerOptions {
  Size slots = {4,
                4};  // Screens across and down, up to 256 each. One row is a run from west to east.
  int loops = 30;    // Percent of side rooms that have a drop of their own to the row below.
  int treasure = 60;  // Percent of side branches that end in treasure. Above 0, at least one does.
  Figures figures = {};  // What the player can do. Unset, a jump of 3 and a gap of 4.
  bool mend = true;      // Whether a room that could trap the player gets ladders, or is an error.
  TemplateSet templates = {};    // Unset, side_templates.
  PopulateOptions content = {};  // Monsters, loot and props.
};

// The start is in the top row and the goal in the bottom one. Every room is whole, so the level is
// `safe` for every ordinary physics with the figures. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> platformer(const PlatformerOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/side/platformer.hpp"
#endif
