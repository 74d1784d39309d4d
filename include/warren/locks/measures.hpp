// The figures that a designer compares dungeons by.
#pragma once

#include <cstdint>
#include <span>

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/locks/detail/tile_measures.hpp"
#include "warren/locks/solve.hpp"

namespace warren {

// Most are of the graph, so they say nothing of a dungeon that is one room, such as a cave.
// A junction is never counted as a room. The first three leave out secret rooms and their links.
struct Measures {
  int rooms = 0;
  int dead_ends = 0;  // Rooms, besides the start, with exactly one link.
  int loops = 0;      // Links that could go without parting any rooms; 0 for a tree.
  int solution = 0;   // Moves into a room on the solver's way to a goal, which is not the shortest.
  int backtracking = 0;  // Those of them that enter a room again.

  // Of the tiles, so they are 0 unless a Dungeon is measured.
  int corridor = 0;  // Floor tiles between a link's two doors: the mean, to the nearest tile.
  int longest_corridor = 0;
  int fill = 0;  // Percent of the map that is not `edge`.

  friend bool operator==(const Measures&, const Measures&) = default;
};

// For a valid graph and steps from its start, such as a SolveReport's. Linear time and memory.
inline Measures measure(const Graph& graph, std::span<const Step> solution) {
  Measures found;
  detail::List<int> links(graph.rooms.size());
  detail::DisjointSets joined(graph.rooms.size());
  const auto role = [&](RoomId room) { return graph.rooms[room].role; };
  for (const Link& link : graph.links) {
    if (role(link.from) == Name::secret || role(link.to) == Name::secret) continue;
    ++links[link.from];
    ++links[link.to];
    if (!joined.join(link.from, link.to)) ++found.loops;
  }
  for (RoomId room = 0; room < graph.rooms.size(); ++room) {
    if (role(room) == Name::junction || role(room) == Name::secret) continue;
    ++found.rooms;
    if (links[room] == 1 && room != graph.start) ++found.dead_ends;
  }

  detail::List<std::uint8_t> seen(graph.rooms.size());
  seen[graph.start] = 1;
  for (const Step& step : solution) {
    const bool moves = step.action == Action::go || step.action == Action::warp;
    if (!moves || role(step.room) == Name::junction) continue;
    ++found.solution;
    found.backtracking += seen[step.room];
    seen[step.room] = 1;
  }
  return found;
}

// The same for a valid dungeon, with the measures of its tiles.
inline Measures measure(const Dungeon& dungeon, std::span<const Step> solution) {
  Measures found = measure(dungeon.graph, solution);
  const auto [mean, longest] = detail::corridor_lengths(dungeon);
  found.corridor = mean;
  found.longest_corridor = longest;
  found.fill = detail::percent_filled(dungeon);
  return found;
}

// Solves the graph first, at that cost. With no solution, the measures of that are 0.
inline Result<Measures> measure(const Graph& graph) {
  const Result<SolveReport> report = solve(graph);
  if (!report) return report.error();
  return measure(graph, report->solution);
}

}  // namespace warren
