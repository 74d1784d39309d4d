// A maze, on its own or winding round rooms.
#pragma once

#include <optional>

#include "warren/carve/maze_style.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

// What to ask of `maze`.
struct MazeOptions {
  Size size = {79, 49};  // Tiles; 5 to max_side each way. An even side leaves a line of rock.
  MazeStyle maze = {};   // How its passages wind and loop.
  int trim = 0;          // Percent of dead ends that are filled in.
  int rooms = 0;         // Exactly this many, besides junctions.
  // These two are for a maze with rooms, and are described in MazeRoomsOptions.
  int least_side = 3;
  int most_side = 9;
  std::optional<int> loops = {};  // Percent of rooms that try for one more door. Unset: 35.
  LockOptions puzzle = {};        // For a maze with rooms. It holds as many gates as it has rooms.
  PopulateOptions content = {};   // Spawns, shutters and furniture.
};

// carve_maze; or place_maze_rooms, carve_maze_round and lock_dungeon. Then trim_dead_ends, which
// also clears the passages to any door that was walled up, and populate. Linear in the area.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> maze(const MazeOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/maze.hpp"
#endif
