// Partitioned rooms and corridors: the classic roguelike floor.
#pragma once

#include "warren/layout/bsp.hpp"
#include "warren/recipes/detail/stages.hpp"

namespace warren {

// The first six are described in BspLayoutOptions.
struct BspOptions {
  Size size = {80, 50};
  int least_leaf = 8;
  int most_leaf = 20;  // Lowered if the puzzle needs more rooms than great halls might leave.
  RoomStyle room = {};
  int corridor_width = 1;
  int loops = 25;
  LockOptions puzzle = {};
  PopulateOptions content = {};
};

namespace detail {

// The layout's options, such that the puzzle fits on every seed.
inline Result<BspLayoutOptions> layout_options(const BspOptions& options, const Puzzle& puzzle) {
  BspLayoutOptions layout = {options.size, options.least_leaf,     options.most_leaf,
                             options.room, options.corridor_width, options.loops};
  if (puzzle.gates() == 0) return layout;
  auto fewest = fewest_rooms(layout);
  if (fewest && *fewest <= puzzle.gates()) {
    layout.most_leaf = 0;
    fewest = fewest_rooms(layout);
  }
  if (!fewest) return fewest.error();
  const auto ok =
      puzzle_fits(puzzle, *fewest - 1, *fewest, " rooms, the fewest that this size can give");
  if (!ok) return ok.error();
  return layout;
}

}  // namespace detail

// place_bsp, place_locks, carve and populate. The number of rooms varies with the seed, so the
// puzzle must fit the fewest that the size can give. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> bsp(const BspOptions& options, Seed seed) {
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const auto layout = detail::layout_options(options, *puzzle);
  if (!layout) return layout.error();
  return detail::finish<Engine>(place_bsp<Engine>(*layout, seed), *puzzle, options.content, seed);
}

// The same dungeon, in the memory of one that you have. It allocates only when a level outgrows
// that, as the first few do. An error leaves `into` as it was.
template <RandomEngine Engine = DefaultEngine>
Result<void> bsp_into(const BspOptions& options, Seed seed, Dungeon& into) {
  const auto fill = [&](Layout& layout, const detail::Puzzle& puzzle) -> Result<void> {
    const auto wanted = detail::layout_options(options, puzzle);
    if (!wanted) return wanted.error();
    return detail::fill_bsp<Engine>(layout, *wanted, seed);
  };
  return detail::finish_into<Engine>(into, fill, options.puzzle, options.content, seed);
}

}  // namespace warren
