#pragma once

#include "warren/carve/detail/mazes/trimmer.hpp"
#include "warren/carve/maze.hpp"
#include "warren/layout/maze_rooms.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/detail/lock_tiles.hpp"
#include "warren/recipes/maze.hpp"

namespace warren {
namespace detail {

inline MazeRoomsOptions maze_rooms_of(const MazeOptions& options, int rooms) {
  return {options.size, rooms, options.least_side, options.most_side};
}

// For a maze without rooms. Rooms are advised only if they would fit.
inline Result<void> suits_plain_maze(const MazeOptions& options, const Puzzle& puzzle) {
  if (!puzzle.empty()) {
    const int rooms = greater(1, puzzle.gates());
    Advice advice;
    if (in_range(maze_rooms_of(options, rooms))) {
      advice.set("rooms", rooms);
    } else {
      advice = fewer_gates(puzzle, 0);
      advice.change("side_rooms", puzzle.side_rooms, 0);
    }
    return fail(ErrorCode::does_not_fit, {"a maze without rooms has no doors to lock", advice});
  }
  if (options.loops.value_or(0) > 0) {
    return fail(ErrorCode::does_not_fit,
                {"loops is for a maze with rooms, and braid for one without", set_to("loops", 0)});
  }
  return in_range({{"least_side", options.least_side, range::room_side},
                   {"most_side", options.most_side, range::room_side}});
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> maze(const MazeOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  Result<void> ok =
      detail::in_range({{"trim", options.trim, detail::range::percent},
                        {"rooms", options.rooms, detail::range::maze_rooms},
                        {"loops", options.loops.value_or(0), detail::range::percent}});
  if (ok) ok = detail::in_range(options.content, options.rooms + 1);
  if (ok) {
    ok = options.rooms == 0 ? detail::suits_plain_maze(options, *puzzle)
                            : detail::in_range(detail::maze_rooms_of(options, options.rooms));
  }
  if (!ok) return ok.error();
  // Some seeds have more doors than this, but all have at least one junction.
  ok = detail::puzzle_fits(*puzzle, options.rooms, options.rooms);
  if (!ok) return ok.error();

  Result<Dungeon> dungeon = [&]() -> Result<Dungeon> {
    if (options.rooms == 0) return carve_maze<Engine>(options.size, options.maze, seed);
    auto layout = place_maze_rooms<Engine>(detail::maze_rooms_of(options, options.rooms), seed);
    if (!layout) return layout.error();
    return carve_maze_round<Engine>(std::move(*layout), options.maze, options.loops.value_or(35),
                                    seed);
  }();
  if (!dungeon) return dungeon;
  LoopReport unread;
  if (!puzzle->empty()) ok = detail::lock_tiles<Engine>(*dungeon, *puzzle, seed, unread);
  if (!ok) return ok.error();
  detail::trim_valid<Engine>(*dungeon, options.trim, seed);
  detail::populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace warren
