// The figures that a designer compares dungeons by.
#pragma once

#include <span>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// Most are of the graph, so they say nothing of a dungeon that is one room, such as a cave.
// A junction is never counted as a room. The first three leave out secret rooms and their links.
struct Measures {
  int rooms = 0;      // Besides junctions and secret rooms.
  int dead_ends = 0;  // Rooms, besides the start, with exactly one link.
  int loops = 0;      // Links that could go without parting any rooms; 0 for a tree.
  int solution = 0;   // Moves into a room on the solver's way to a goal, which is not the shortest.
  int backtracking = 0;  // Those of them that enter a room again.

  int forks = 0;       // Rooms with ways to three others or more.
  int slots_used = 0;  // Percent of the box round each floor's slots; 0 off a slot grid.

  // These eight are of the puzzle, and are -1 for one too large to measure: about a million rooms
  // times key doors.
  int items = 0;                 // That open a gate. A boss key, a latch or a token is not counted.
  int gates = 0;                 // Links that those open.
  int gates_in_sight = 0;        // Those of them that can be come to without their item.
  int key_doors = 0;             // Links that take a small key.
  int doors_with_way_round = 0;  // Those of them with both ends in reach while they are shut.
  int doors_by_key = 0;          // Those with a small key in the room before them.
  int dilemma = 0;  // 1 if some play holds small keys, but fewer than there are doors in sight.
  int boss_keys_by_door = 0;  // Boss keys within one room of their door.

  // These three are of the tiles, so they are 0 unless a Dungeon is measured.
  int corridor = 0;  // Floor tiles between a link's two doors: the mean, to the nearest tile.
  int longest_corridor = 0;  // The most floor tiles between a link's two doors.
  int fill = 0;              // Percent of the map that is not `edge`.

  friend bool operator==(const Measures&, const Measures&) = default;
};

// For a valid graph and steps from its start, such as a SolveReport's. Linear time and memory, and
// at most some tens of milliseconds more for the puzzle.
WARREN_API Measures measure(const Graph& graph, std::span<const Step> solution);

// The same for a valid dungeon, with the measures of its tiles.
WARREN_API Measures measure(const Dungeon& dungeon, std::span<const Step> solution);

// Solves the graph first, at that cost. With no solution, the measures of that are 0.
WARREN_API Result<Measures> measure(const Graph& graph);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/measures.hpp"
#endif
