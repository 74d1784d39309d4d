// Rooms in the leaves of a binary space partition, joined by corridors.
#pragma once

#include "warren/layout/room_style.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// What to ask of place_bsp.
struct BspLayoutOptions {
  Size size = {80, 50};  // Tiles; least_leaf to max_side each way.
  // These two are described in PartitionOptions. The least is raised where it could not hold a room
  // and a corridor.
  int least_leaf = 8;
  int most_leaf = 20;
  RoomStyle room = {};     // The size and shape of each leaf's room.
  int corridor_width = 1;  // Tiles. Doors are as wide.
  int loops = 25;          // Percent of the spare corridors to add to the spanning tree.
};

// Each room lies in a leaf that `partition` gives for the same sizes and seed. Linear in the number
// of rooms, with a dozen allocations.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_bsp(const BspLayoutOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/bsp.hpp"
#endif
