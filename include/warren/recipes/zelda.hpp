// A dungeon of screens with locks, keys, an item and a boss, in which the player cannot get stuck.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "warren/layout/special_rooms.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What to ask of `zelda`.
struct ZeldaOptions {
  // These five are described in SlotLayoutOptions.
  int rooms = 25;
  std::optional<Size> slots = {};  // Unset: a square with about twice the slots that a floor needs.
  int floors = 1;
  int loops = 50;
  int sprawl = 55;
  // What is unset suits itself to the rooms: a boss key; a small lock for every six rooms; a toggle
  // gate for every 20 rooms, up to 4; side_rooms 60, shortcuts 50 and drops 30. Unset gates give
  // way to those that were asked for.
  LockOptions puzzle = {};
  bool hookshot = true;        // From 14 rooms, a puzzle that names no items gets one of this name.
  TemplateSet templates = {};  // Unset, default_templates.
  std::vector<int> rerolls = {};  // Rooms to give another template and other spawns; may repeat.
  PopulateOptions content = {};   // Spawns, shutters and furniture.
  // These two ask for rooms that must appear, by role and by the name of a template. They take dead
  // ends where there are any, and other rooms where not, so a special room can have no key.
  std::vector<SpecialRoom> specials = {};
  std::vector<std::string> pins = {};
};

// place_slots from a south entrance, place_locks, stamp_rooms and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> zelda(const ZeldaOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/zelda.hpp"
#endif
