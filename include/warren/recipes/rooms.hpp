// An exact number of scattered rooms, joined by halls.
#pragma once

#include "warren/layout/scatter.hpp"
#include "warren/recipes/detail/stages.hpp"

namespace warren {

// The first five are described in ScatterOptions.
struct RoomsOptions {
  Size size = {80, 50};
  int rooms = 18;
  RoomStyle room = {};
  int corridor_width = 1;
  int loops = 35;
  LockOptions puzzle = {};
  PopulateOptions content = {};
};

// place_scattered, place_locks, carve and populate. About linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> rooms(const RoomsOptions& options, Seed seed) {
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const ScatterOptions layout = {options.size, options.rooms, options.room, options.corridor_width,
                                 options.loops};
  return detail::finish<Engine>(place_scattered<Engine>(layout, seed), *puzzle, options.content,
                                seed);
}

}  // namespace warren
