// A dungeon of screens that is built round a story, and cannot be lost. docs/temple.md tells it.
#pragma once

#include <string>
#include <vector>

#include "warren/layout/special_rooms.hpp"
#include "warren/model/mask.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

struct TempleOptions {
  int rooms = 30;  // Exactly; 12 to 2,000. Further items, floors and special rooms raise the least.
  int floors = 1;  // 1 to 16.
  // In the order that they are won. "whip:chasm" names what one crosses: a chasm, water, a wall, a
  // door or a walkable tile of your own. A hookshot, flippers and bombs imply the first three.
  std::vector<std::string> items = detail::list_of("hookshot");
  std::vector<std::string> patterns = {};  // Loops take only these of pattern_names, or else any.
  Side entrance_side = Side::south;        // No room lies further that way than the start.
  Mask mask = {};                          // The slots that each floor may use; up to 256x256.
  // Rooms that must appear, by role or by the name of a template. They take dead ends where there
  // are any, and can have no key.
  std::vector<SpecialRoom> specials = {};
  std::vector<std::string> pins = {};
  TemplateSet templates = {};     // Unset, temple_templates.
  std::vector<int> rerolls = {};  // Rooms to give another template and other spawns; may repeat.
  PopulateOptions content = {};
};

// Writes a `mission` on the slot grid, then stamp_rooms and populate. About linear in the rooms.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> temple(const TempleOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/temple/temple.hpp"
#endif
