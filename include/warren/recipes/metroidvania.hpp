// A side-view world of rooms that opens up, one ability at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "warren/model/gravity.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What to ask of `metroidvania`.
struct MetroidvaniaOptions {
  int rooms = 28;  // Exactly; 6 to 500, and at least three for each item and the boss.
  // In the order that they are won; up to 16. Each opens a new region. "long_jump" crosses a chasm
  // and "air_jump" a high wall, also under a name of yours, as in "wings:air_jump". Any other item
  // opens a door. With none: long_jump, bombs and air_jump, as far as the figures and rooms allow.
  std::vector<std::string> items = {};
  std::optional<int> long_gap = {};  // `gap` with the long jump. Unset, the least that will do.
  // Exactly this many doors take a small key; at most one for each item and the boss. Unset, half.
  std::optional<int> locks = {};
  int loops = 60;      // Percent of the spare walls within a region that get a door.
  int shortcuts = 60;  // Percent of the walls between regions that get one, opened from the later.
  int large_rooms = 35;  // Percent of rooms that try to be a hall or a shaft, if the set has them.
  Figures figures = {};  // With no ability.
  bool mend = true;      // Whether a room that could trap the player gets ladders, or is an error.
  TemplateSet templates = {};    // Unset, side_templates.
  PopulateOptions content = {};  // Monsters, loot and props.
};

// It is `safe` for every ordinary physics with the figures, and no gate can be passed early. The
// dungeon's `gravity` says what each ability must do. About linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> metroidvania(const MetroidvaniaOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/side/metroidvania.hpp"
#endif
