// Screen-sized rooms on a slot grid.
#pragma once

#include "warren/layout/slots.hpp"
#include "warren/recipes/detail/stages.hpp"

namespace warren {

// The first six are described in SlotLayoutOptions.
struct SlotsOptions {
  int rooms = 12;
  Size slots = {16, 16};
  int floors = 1;
  int loops = 100;
  int sprawl = 0;
  Size slot_size = default_slot_size;
  LockOptions puzzle = {};
  PopulateOptions content = {};
};

// place_slots, place_locks, carve and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> slots(const SlotsOptions& options, Seed seed) {
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const SlotLayoutOptions layout = {options.rooms,  options.slots, options.floors,   options.loops,
                                    options.sprawl, false,         options.slot_size};
  return detail::finish<Engine>(place_slots<Engine>(layout, seed), *puzzle, options.content, seed);
}

}  // namespace warren
