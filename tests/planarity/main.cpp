// Warren has its own test of planarity, so that seeds do not move with another library's versions.
// This compares its verdicts with Boost.Graph's. .ci/checks/planarity builds it.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <cstdio>

#include <warren/layout/detail/lay_out/planning/crossings.hpp>

#include "support/planar_graphs.hpp"

namespace {

bool boost_finds_planar(const warren::Graph& graph, const warren::detail::List<bool>& left_out) {
  boost::adjacency_list<boost::setS, boost::vecS, boost::undirectedS> theirs(graph.rooms.size());
  for (warren::LinkId id = 0; id < graph.links.size(); ++id) {
    const warren::Link& link = graph.links[id];
    if (!left_out[id] && link.from != link.to) boost::add_edge(link.from, link.to, theirs);
  }
  return boost::boyer_myrvold_planarity_test(theirs);
}

}  // namespace

int main() {
  using namespace warren;
  constexpr int cases = 4'000;
  int planar = 0;
  for (int seed = 0; seed < cases; ++seed) {
    Random<> random(seed);
    const int rooms = random.between(5, 40);
    Graph graph = support::planar_graph({rooms, random.between(0, rooms), 8, true}, random);
    for (int more = random.between(0, 16); more > 0; --more) {
      const RoomId from = random.below(detail::to_u32(graph.rooms.size()));
      graph.add_link({from, random.below(detail::to_u32(graph.rooms.size()))});
    }
    detail::List<bool> left_out(graph.links.size());
    const bool ours = detail::is_planar(graph, left_out, false, random);
    bool agreed = ours == boost_finds_planar(graph, left_out);
    for (const LinkId link : detail::find_crossings(graph, left_out)) left_out[link] = true;
    agreed = agreed && boost_finds_planar(graph, left_out);
    if (!agreed) return std::printf("the verdicts differ on seed %d\n", seed);
    planar += ours ? 1 : 0;
  }
  std::printf("%d graphs agree, and %d of them are planar\n", cases, planar);
  return planar > cases / 5 && planar < cases * 4 / 5 ? 0 : 1;
}
