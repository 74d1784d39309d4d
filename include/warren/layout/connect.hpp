// Corridors for rooms that were placed any way at all, by hand included.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// What to ask of connect_rooms.
struct ConnectOptions {
  int corridor_width = 1;  // Tiles. Doors are as wide.
  // 0 makes a spanning tree, and 100 adds a loop for every second room where there is space. Those
  // that save the longest walk come first.
  int loops = 35;
};

// Adds one corridor between two rooms of a one-floor layout, or says that there is no space for it.
// Time and memory are linear in the map's area.
WARREN_API Result<LinkId> add_corridor(Layout& layout, RoomId from, RoomId to, int width = 1);

// Joins all the rooms of a one-floor layout, keeping any links that it has, adds loops, and calls
// pace_rooms. Corridors never meet, so rooms packed too tightly for them are an error. Time and
// memory are about linear in the map's area.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> connect_rooms(Layout layout, const ConnectOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/add_corridor.hpp"
#include "warren/layout/detail/connect.hpp"
#endif
