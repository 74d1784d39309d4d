// Doubts a graph wherever its dungeon's tiles contradict it.
#pragma once

#include <algorithm>

#include "warren/query/detail/audit/all_checks.hpp"

namespace warren::detail {

inline void add_doubts_of_tiles(const Dungeon& dungeon, std::vector<Doubt>& doubts) {
  if (dungeon.floors.empty()) return;
  for (Fault& fault : audit_tiles(dungeon, Survey::Scope::play)) {
    const auto same = [&](const Doubt& doubt) {
      return doubt.kind == DoubtKind::tiles && doubt.at == fault.at;
    };
    if (std::none_of(doubts.begin(), doubts.end(), same))
      doubts.push_back({DoubtKind::tiles, fault.at, std::move(fault.message)});
  }
}

// The graph that every verdict on a dungeon is of.
inline Graph graph_as_built(const Dungeon& dungeon) {
  Graph graph = dungeon.graph;
  add_doubts_of_tiles(dungeon, graph.doubts);
  if (dungeon.gravity)
    graph.doubts.push_back(
        {DoubtKind::gravity,
         {},
         "the level has gravity, so only solving the whole dungeon can judge it"});
  return graph;
}

}  // namespace warren::detail
