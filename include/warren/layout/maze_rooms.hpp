// Rooms for a maze to wind round. A maze's cells are the tiles whose x and y are both odd, so each
// room covers whole cells, and leaves a lane of them between itself and any other.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// What to ask of place_maze_rooms.
struct MazeRoomsOptions {
  Size size = {81, 51};  // Tiles, up to max_side each way.
  int rooms = 10;        // Exactly this many; 1 to max_rooms / 2.
  // These two bound the floor tiles along a side. Sides are odd, so they must allow an odd number.
  int least_side = 3;
  int most_side = 9;
};

// Rooms with no links, for carve_maze. The start and the goal are in opposite corners. Linear in
// the rooms, with three allocations.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_maze_rooms(const MazeRoomsOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/maze_rooms.hpp"
#endif
