// Screen-sized rooms on a slot grid.
#pragma once

#include "warren/locks/options.hpp"
#include "warren/model/layout.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

// What to ask of `slots`.
struct SlotsOptions {
  // These six are described in SlotLayoutOptions.
  int rooms = 12;
  Size slots = {16, 16};
  int floors = 1;
  int loops = 100;
  int sprawl = 0;
  Size slot_size = default_slot_size;
  LockOptions puzzle = {};       // Locks and keys. By default there are none.
  PopulateOptions content = {};  // Spawns, shutters and furniture.
};

// place_slots, place_locks, carve and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> slots(const SlotsOptions& options, Seed seed);

// The same dungeon, in the memory of one that you have. It allocates only when a level outgrows
// that, as the first few do. An error leaves `into` as it was.
template <RandomEngine Engine = DefaultEngine>
Result<void> slots_into(const SlotsOptions& options, Seed seed, Dungeon& into);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/slots.hpp"
#endif
