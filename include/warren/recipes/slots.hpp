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

namespace detail {

inline SlotLayoutOptions layout_options(const SlotsOptions& options) {
  return {options.rooms,  options.slots, options.floors,   options.loops,
          options.sprawl, false,         options.slot_size};
}

}  // namespace detail

// place_slots, place_locks, carve and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> slots(const SlotsOptions& options, Seed seed) {
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  return detail::finish<Engine>(place_slots<Engine>(detail::layout_options(options), seed), *puzzle,
                                options.content, seed);
}

// The same dungeon, in the memory of one that you have. It allocates only when a level outgrows
// that, as the first few do. An error leaves `into` as it was.
template <RandomEngine Engine = DefaultEngine>
Result<void> slots_into(const SlotsOptions& options, Seed seed, Dungeon& into) {
  const auto fill = [&](Layout& layout, const detail::Puzzle&) {
    return detail::fill_slots<Engine>(layout, detail::layout_options(options), seed);
  };
  return detail::finish_into<Engine>(into, fill, options.puzzle, options.content, seed);
}

}  // namespace warren
