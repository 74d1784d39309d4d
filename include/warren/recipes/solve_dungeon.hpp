// The verdict on a whole dungeon: on its graph, as far as its tiles bear that out.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "warren/locks/solve.hpp"
#include "warren/query/audit.hpp"

namespace warren {

namespace detail {

inline void add_doubts_of_tiles(const Dungeon& dungeon, std::vector<Doubt>& doubts) {
  if (dungeon.floors.empty()) return;
  for (Fault& fault : audit_tiles(dungeon, Survey::Scope::play)) {
    const auto same = [&](const Doubt& doubt) { return doubt.message == fault.message; };
    if (std::none_of(doubts.begin(), doubts.end(), same))
      doubts.push_back({DoubtKind::tiles, fault.at, std::move(fault.message)});
  }
}

// The graph that every verdict on a dungeon is of.
inline Graph graph_as_built(const Dungeon& dungeon) {
  Graph graph = dungeon.graph;
  add_doubts_of_tiles(dungeon, graph.doubts);
  return graph;
}

}  // namespace detail

// As solve(dungeon.graph, options), but never `safe` where the tiles or the markers would keep the
// player from a door, a key or a goal, or let them round a lock. The verdict is then `unknown`, and
// the report's `doubts` give the tiles. Use it on whatever was edited or read from a file. It costs
// an `audit` more.
inline Result<SolveReport> solve(const Dungeon& dungeon, const SolveOptions& options = {}) {
  return solve(detail::graph_as_built(dungeon), options);
}

}  // namespace warren
