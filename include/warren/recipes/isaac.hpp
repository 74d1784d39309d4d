// A branching floor with a boss, a shop, a treasure room and a secret room.
#pragma once

#include <optional>
#include <vector>

#include "warren/layout/special_rooms.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What to ask of `isaac`.
struct IsaacOptions {
  // Exactly this many, not counting the secret room. Unset: 5 + depth * 10 / 3, one
  // more on half of all seeds, and at most 20.
  std::optional<int> rooms = {};
  // Which floor of a run this is. Each is unrelated to the others of the same seed.
  // Below the first there are 6 dead ends, not 5.
  int depth = 2;
  // These two are described in BranchOptions.
  int large_rooms = 20;
  int loops = 0;
  // The boss takes the farthest dead end, and these the rest, in order. At most 11 can be certain.
  std::vector<SpecialRoom> specials = detail::list_of<SpecialRoom>(
      SpecialRoom{.role = "shop", .key = "gold"}, SpecialRoom{.role = "treasure", .key = "gold"});
  bool secret_room = true;  // Whether to add one; see place_secret_room.
  // Locks and keys, besides those of `specials`. By default there are none.
  LockOptions puzzle = {};
  TemplateSet templates = {};     // Unset, default_templates.
  std::vector<int> rerolls = {};  // Rooms to give another template and other spawns; may repeat.
  PopulateOptions content = {};   // Spawns, shutters and furniture.
};

// place_branches, place_special_rooms, place_locks, place_secret_room, stamp_rooms and populate,
// with seed.split(depth). Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> isaac(const IsaacOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/isaac.hpp"
#endif
