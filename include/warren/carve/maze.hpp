// Mazes of one-tile passages: on their own, or filling the space round rooms.
#pragma once

#include "warren/carve/maze_style.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// A dungeon of one room, ready for `populate`. It starts in a corner, and its goal marker is on the
// cell that takes longest to walk to. The size is from 5x5; an even side leaves its last tiles as
// rock. Linear time; seven allocations, and 4 bytes a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve_maze(Size size, const MazeStyle& style, Seed seed);

// A maze in all the space round the rooms of a one-floor layout that has a goal and no links, such
// as place_maze_rooms gives. The rooms keep their ids, and each stretch of passages is added as a
// `junction`. `loops` is the percent of rooms that try for one more door. The goal has just one; if
// it is the only room, the start is out in the maze. Linear time; about 3 bytes a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve_maze_round(Layout layout, const MazeStyle& style, int loops, Seed seed);

// Fills in `percent` of the dead ends of one-tile passages, each as far as a fork. The start, every
// marker and every door keep their way. Rooms' `at` and bounds follow the floor; the links do not
// change. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> trim_dead_ends(Dungeon dungeon, int percent, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/maze.hpp"
#endif
