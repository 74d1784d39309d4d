// What to ask of `delve`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "warren/carve/terrain_options.hpp"
#include "warren/locks/options.hpp"
#include "warren/model/mask.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// The floors, rooms, terrain and contents of a delve.
struct DelveOptions {
  std::optional<Size> size = {};  // Of each floor; from 24x16. Unset, the mask's, or else 80x50.
  int floors = 1;                 // Their stairs line up.
  Mask mask = {};                 // Nothing is dug or walled where it is false.
  // These two are the tiles of the start and the goal, on the first floor and the last. One in the
  // outer wall makes an opening there, and any other has stairs.
  std::optional<Point> entrance = {};
  std::optional<Point> exit = {};
  // These two are in place of a tile, and ask for an opening in that side.
  std::optional<Side> entrance_side = {};
  std::optional<Side> exit_side = {};
  // Kinds of room, each with a weight from 0 to 100 after a colon, or else 1. Not all 0.
  std::vector<std::string> kinds =
      detail::list_of("box:4", "round:3", "cavern:4", "cross:3", "hall:3", "template:3");
  // Those of the last floor, which the floors between shift toward. With none, all are alike.
  std::vector<std::string> deep_kinds = {};
  int loops = 60;   // Percent of the places where a door or a short corridor saves a long walk.
  int arches = 30;  // Percent of links that have no door.
  // The goal's room has a clear square of this side; up to 48. Unset, 7 or as much as fits.
  std::optional<int> lair = {};
  // Exactly so many on each floor. Unset, one for each 3,700 tiles inside the outer wall, or else
  // one; fewer if there is no space.
  std::optional<int> vaults = {};
  // Exactly so many on each floor. Unset, one for each 1,300 tiles of the map; fewer if there is no
  // space.
  std::optional<int> features = {};
  int vault_keys = 50;  // Percent of vaults that are locked, each with a "vault" key elsewhere.
  TerrainOptions terrain = {};  // Lakes and ground cover.
  // Its rooms of role `normal` and `vault`, and its features. Unset, free_templates.
  TemplateSet templates = {};
  LockOptions puzzle = {};  // Locks and keys, besides those of vaults. By default there are none.
  PopulateOptions content = {};  // Spawns, shutters and furniture.
  // These three have an entry for each floor from the first, in place of `vaults` and of the
  // terrain's lists. Floors past the last entry keep those. An entry of tiles is "lava",
  // "water+chasm" or "none".
  std::vector<int> vaults_by_floor = {};
  std::vector<std::string> liquids_by_floor = {};
  std::vector<std::string> patches_by_floor = {};
  // Templates that appear once for each entry, and never otherwise: "shrine" on any floor, or
  // "shrine:2" on that one. The first floor is 0.
  std::vector<std::string> pins = {};
  int secret_doors = 0;         // Exactly so many links of each floor are `secret`.
  bool needed_secrets = false;  // Whether one may be the only way to what winning takes.
  // Exactly so many on each floor, in corridors: props whose own_kind is "trap". None blocks.
  int traps = 0;
  // Each has one of these names. Repeat one to favour it.
  std::vector<std::string> trap_names = detail::list_of("trap");
};

}  // namespace warren
