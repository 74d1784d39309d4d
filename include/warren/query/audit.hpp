// Proves, from the tiles and markers alone, that a dungeon's graph tells the truth.
#pragma once

#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/query/fault.hpp"

namespace warren {

// The first hundred faults, or none if all of this holds:
//
// - Walls enclose all walkable tiles, diagonals included, but for the dungeon's `openings`.
// - With every door shut no two rooms join, even diagonally, and floor outside any room is the
//   corridor of exactly one link.
// - No water, lava or pit joins rooms that a lock or a one-way link keeps apart.
// - Each link's doors join just its two rooms, by orthogonal steps, and links connect all rooms.
// - Each door is drawn as its link's kind, or as one of the game's own tiles. Each door tile has a
//   link, but for stairs on the start or a goal marker, which lead out of the dungeon.
// - No door is in a corner, and doors of different links never touch, even diagonally.
// - With the whole footprints of blocking markers in place, orthogonal steps reach all other floor,
//   every door, and a marker for the start, each goal, and each key, item, lever and switch in the
//   graph. Inside rooms, diagonal steps count if `moves` is 8. A room with pockets may have floor
//   out of reach.
// - In a level from an editor, nothing that may be a wall, a lock or a way was left unread.
// - With gravity, sure moves pass each link and reach each key, item and lever, and no possible
//   move gets round a gate. The map's border needs no wall.
//
// A window onto an endless dungeon may have doors on its border, and rooms that connect outside it.
// A hole in a wall is one fault, and the floor that it joins up is not examined further.
// About linear time; 4 bytes a tile, and 12 for each tile of the largest room's bounds.
WARREN_API std::vector<Fault> audit(const Dungeon& dungeon);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/query/detail/audit/audit.hpp"
#endif
