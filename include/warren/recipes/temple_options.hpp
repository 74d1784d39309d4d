// What to ask of `temple`.
#pragma once

#include <string>
#include <vector>

#include "warren/layout/special_rooms.hpp"
#include "warren/model/mask.hpp"
#include "warren/populate/populate.hpp"
#include "warren/recipes/mission_options.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What to ask of `temple`.
struct TempleOptions {
  int rooms = 30;  // Exactly; 12 to 2,000. Further items, floors and special rooms raise the least.
  int floors = 1;  // 1 to 16.
  // In the order that they are won. "whip:chasm" names what one crosses: a chasm, water, a wall, a
  // door or a walkable tile of your own. A hookshot, flippers and bombs imply the first three.
  std::vector<std::string> items = detail::list_of("hookshot");
  std::vector<std::string> patterns = {};  // Loops take only these of pattern_names, or else any.
  Side entrance_side = Side::south;        // No room lies further that way than the start.
  Mask mask = {};                          // The slots that each floor may use; up to 256x256.
  // These two ask for rooms that must appear, by role and by the name of a template. They take dead
  // ends where there are any, and can have no key.
  std::vector<SpecialRoom> specials = {};
  std::vector<std::string> pins = {};
  TemplateSet templates = {};     // Unset, temple_templates.
  std::vector<int> rerolls = {};  // Rooms to give another template and other spawns; may repeat.
  // With a `run` of up to 32, it is one temple of a campaign. Each is larger and harder than the
  // last, tells another story, and holds the items of those before. `rooms` is then the first's,
  // and `items` are those of the whole campaign.
  PopulateOptions content = {};

  // These five are described in MissionOptions. `held` may name terrain, as `items` does.
  std::vector<std::string> held = {};
  std::vector<std::string> stories = {};
  PatternSet pattern_file = {};
  std::optional<bool> needed_secrets = {};
  std::optional<bool> lost_rooms = {};
  // Percent of rooms that grow into the free slots beside them, where a template has that shape.
  // Unset, 20 with `stories` or a `run`, and otherwise 0.
  std::optional<int> large_rooms = {};
};

}  // namespace warren
