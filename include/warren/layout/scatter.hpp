// An exact number of rooms strewn over a map, joined by halls.
//
// Throwing rooms at the map until they fit can fail, and can wall one in. So the map is first cut
// into as many uneven plots as there are rooms, and each room lands anywhere in its own. The lanes
// between plots give a spanning tree that always fits; the router then adds the loops.
#pragma once

#include "warren/layout/room_style.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// What to ask of place_scattered.
struct ScatterOptions {
  Size size = {80, 50};  // Tiles; up to max_side each way.
  int rooms = 18;        // Exactly this many; 1 to max_rooms, and as many as the size holds.
  RoomStyle room = {};   // The size and shape of each.
  // These two are described in ConnectOptions.
  int corridor_width = 1;
  int loops = 35;
};

// Time and memory are about linear in the map's area.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_scattered(const ScatterOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/scatter.hpp"
#endif
