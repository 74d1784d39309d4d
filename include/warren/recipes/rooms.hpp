// An exact number of scattered rooms, joined by halls.
#pragma once

#include "warren/layout/room_style.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

// What to ask of `rooms`.
struct RoomsOptions {
  // These five are described in ScatterOptions.
  Size size = {80, 50};
  int rooms = 18;
  RoomStyle room = {};
  int corridor_width = 1;
  int loops = 35;
  LockOptions puzzle = {};       // Locks and keys. By default there are none.
  PopulateOptions content = {};  // Spawns, shutters and furniture.
};

// place_scattered, place_locks, carve and populate. About linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> rooms(const RoomsOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/rooms.hpp"
#endif
