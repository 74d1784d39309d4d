#pragma once

#include "warren/layout/scatter.hpp"
#include "warren/recipes/detail/stages.hpp"
#include "warren/recipes/rooms.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> rooms(const RoomsOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const ScatterOptions layout = {options.size, options.rooms, options.room, options.corridor_width,
                                 options.loops};
  return detail::finish<Engine>(place_scattered<Engine>(layout, seed), *puzzle, options.content,
                                seed);
}

}  // namespace warren
