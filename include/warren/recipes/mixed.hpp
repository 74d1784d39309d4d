// Several styles in one map, each in its own zone, with any templates that are pinned beside them.
#pragma once

#include <string>
#include <vector>

#include "warren/carve/cave.hpp"
#include "warren/carve/maze_style.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

inline constexpr int max_zones = 64;  // Of one style.

// What to ask of `mixed`.
struct MixedOptions {
  Size size = {80, 50};  // Tiles, up to max_side each way. A zone takes at least 12x12.
  // These four count the zones of each style; each 0 to max_zones. The seed decides which goes
  // where, but the last has rooms if any does.
  int room_zones = 1;  // Partitioned rooms and corridors.
  int cave_zones = 1;
  int maze_zones = 1;
  int crypt_zones = 0;             // Rooms in a maze.
  int round = 20;                  // Percent of the rooms of room zones that are round.
  CaveStyle cave = {};             // Of cave zones.
  MazeStyle maze = {.braid = 20};  // Of maze and crypt zones.
  int trim = 80;                   // Percent of the dead ends of crypt zones filled in.
  int loops = 35;                  // Percent of spare links, in zones and between them.
  // Names of templates to add as they are drawn, each with one door; two at most for each zone.
  // One whose first role is "start" is the start, and one whose first role is "boss" is the goal.
  std::vector<std::string> pins = {};
  TemplateSet templates = {};    // Unset, default_templates().
  LockOptions puzzle = {};       // Locks and keys. By default there are none.
  PopulateOptions content = {};  // Spawns, shutters and furniture.
};

// The carving stages of each style and stamp_template, then join_zones, lock_dungeon and populate.
// The number of rooms varies with the seed, so the puzzle must fit the fewest that the zones can
// give. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> mixed(const MixedOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/mixed/mixed.hpp"
#endif
