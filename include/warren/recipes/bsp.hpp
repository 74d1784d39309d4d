// Partitioned rooms and corridors: the classic roguelike floor.
#pragma once

#include "warren/layout/room_style.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

// What to ask of `bsp`.
struct BspOptions {
  // These six are described in BspLayoutOptions.
  Size size = {80, 50};
  int least_leaf = 8;
  int most_leaf = 20;  // Lowered if the puzzle needs more rooms than great halls might leave.
  RoomStyle room = {};
  int corridor_width = 1;
  int loops = 25;
  LockOptions puzzle = {};       // Locks and keys. By default there are none.
  PopulateOptions content = {};  // Spawns, shutters and furniture.
};

// place_bsp, place_locks, carve and populate. The number of rooms varies with the seed, so the
// puzzle must fit the fewest that the size can give. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> bsp(const BspOptions& options, Seed seed);

// The same dungeon, in the memory of one that you have. It allocates only when a level outgrows
// that, as the first few do. An error leaves `into` as it was.
template <RandomEngine Engine = DefaultEngine>
Result<void> bsp_into(const BspOptions& options, Seed seed, Dungeon& into);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/bsp.hpp"
#endif
