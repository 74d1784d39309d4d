// Finds the rooms and links in a grid that was made elsewhere.
#pragma once

#include <optional>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// What to ask of dungeon_from_tiles.
struct FromTilesOptions {
  Legend legend = {};  // Of the game's own tiles.
  // Unset, it is on the grid's stairs up, or else in the first room.
  std::optional<Point> start = {};
  // Unset, it is on the grid's stairs down, or else in the farthest room.
  std::optional<Point> goal = {};
  bool arches = true;         // Whether an arch goes where a corridor one tile wide meets a room.
  bool fill_islands = false;  // Whether floor that is out of reach becomes wall, or is an error.
};

// A dungeon that is ready for lock_dungeon and `populate`, and then passes `audit`. Rock beside
// floor becomes wall, and floor on the border an opening. Door tiles become links, but one that has
// no jambs, or that the player could get round diagonally or by swimming, becomes the legend's
// `inner_door`. Linear time.
WARREN_API Result<Dungeon> dungeon_from_tiles(Grid<Tile> tiles,
                                              const FromTilesOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/from_tiles.hpp"
#endif
