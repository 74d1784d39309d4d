#pragma once

#include "warren/layout/detail/bsp.hpp"
#include "warren/recipes/bsp.hpp"
#include "warren/recipes/detail/stages.hpp"

namespace warren {
namespace detail {

// The layout's options, such that the puzzle and the themes fit on every seed.
inline Result<BspLayoutOptions> layout_options(const BspOptions& options, const Puzzle& puzzle) {
  BspLayoutOptions layout = {options.size, options.least_leaf,     options.most_leaf,
                             options.room, options.corridor_width, options.loops};
  if (puzzle.gates() == 0 && !options.content.themes) return layout;
  auto fewest = fewest_rooms(layout);
  if (fewest && (*fewest <= puzzle.gates() || !in_range(options.content, *fewest))) {
    layout.most_leaf = 0;
    fewest = fewest_rooms(layout);
  }
  if (!fewest) return fewest.error();
  Result<void> ok =
      puzzle_fits(puzzle, *fewest - 1, *fewest, " rooms, the fewest that this size can give");
  if (ok) ok = in_range(options.content, *fewest);
  if (!ok) return ok.error();
  return layout;
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> bsp(const BspOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const auto layout = detail::layout_options(options, *puzzle);
  if (!layout) return layout.error();
  return detail::finish<Engine>(place_bsp<Engine>(*layout, seed), *puzzle, options.content, seed);
}

template <RandomEngine Engine>
Result<void> bsp_into(const BspOptions& options, Seed seed, Dungeon& into) {
  seed = detail::level_seed(options.content.run, seed);
  const auto fill = [&](Layout& layout, const detail::Puzzle& puzzle) -> Result<void> {
    const auto wanted = detail::layout_options(options, puzzle);
    if (!wanted) return wanted.error();
    return detail::fill_bsp<Engine>(layout, *wanted, seed);
  };
  return detail::finish_into<Engine>(into, fill, options.puzzle, options.content, seed);
}

}  // namespace warren
