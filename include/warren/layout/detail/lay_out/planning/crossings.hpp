// Chooses few links to leave out, so that the others need not cross. The fewest is too hard to
// find.
#pragma once

#include "warren/layout/detail/lay_out/planning/embedding.hpp"

namespace warren::detail {

// Whether the links that are not `left_out` can be drawn. If not and `may_cut`, it marks some more.
inline bool is_planar(const Graph& graph, List<bool>& left_out, bool may_cut, Random<>& random) {
  const Parts parts(graph, left_out);
  AnyOrder any;
  Embedder embedder(graph, parts, any, random);
  for (const GraphPart& part : parts.all) {
    if (!embedder.draw(part, may_cut)) return false;
  }
  for (const LinkId link : embedder.crossing) left_out[link] = true;
  return embedder.crossing.empty();
}

// The same for every seed. Several tries each cut until the rest is planar, and then put back what
// they can. The work is bounded, so a large graph gets fewer tries, or less put back.
inline List<LinkId> find_crossings(const Graph& graph, const List<bool>& portal) {
  Random<> random(0);
  const std::size_t links = graph.links.size();
  std::size_t tests = 1 + 40'000'000 / (links * links + 1);
  List<LinkId> fewest;
  for (int tries = 0; tries < 32 && (tries == 0 || (fewest.size() > 1 && tests > 0)); ++tries) {
    List<bool> left_out = portal;
    while (!is_planar(graph, left_out, true, random)) tests -= tests > 0 ? 1 : 0;
    List<LinkId> cut;
    for (LinkId link = 0; link < links; ++link) {
      if (left_out[link] == portal[link]) continue;
      left_out[link] = false;
      const bool tested = tests > 0;
      tests -= tested ? 1 : 0;
      left_out[link] = !tested || !is_planar(graph, left_out, false, random);
      if (left_out[link]) cut.push_back(link);
    }
    if (tries == 0 || cut.size() < fewest.size()) fewest = cut;
  }
  return fewest;
}

}  // namespace warren::detail
