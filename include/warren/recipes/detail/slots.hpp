#pragma once

#include "warren/layout/detail/slots.hpp"
#include "warren/recipes/detail/stages.hpp"
#include "warren/recipes/slots.hpp"

namespace warren {
namespace detail {

inline SlotLayoutOptions layout_options(const SlotsOptions& options) {
  return {options.rooms,  options.slots, options.floors,   options.loops,
          options.sprawl, false,         options.slot_size};
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> slots(const SlotsOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  return detail::finish<Engine>(place_slots<Engine>(detail::layout_options(options), seed), *puzzle,
                                options.content, seed);
}

template <RandomEngine Engine>
Result<void> slots_into(const SlotsOptions& options, Seed seed, Dungeon& into) {
  seed = detail::level_seed(options.content.run, seed);
  const auto fill = [&](Layout& layout, const detail::Puzzle&) {
    return detail::fill_slots<Engine>(layout, detail::layout_options(options), seed);
  };
  return detail::finish_into<Engine>(into, fill, options.puzzle, options.content, seed);
}

}  // namespace warren
