// The tuned walk of exits.hpp against a plain one.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include <warren/model/detail/exits.hpp>
#include <warren/warren.hpp>

#include "support/seeds.hpp"

namespace plain_tree {

using namespace warren;
using detail::Tree;

Tree grow(const Graph& graph, RoomId last) {
  Tree tree = {detail::List<Tree::Node>(graph.rooms.size(), Tree::Node{}), {}};
  tree.order.push_back(graph.start);
  tree.nodes[graph.start].depth = 0;
  for (std::size_t i = 0; i < tree.order.size(); ++i) {
    const RoomId room = tree.order[i];
    std::vector<LinkId> links;
    for (LinkId id = 0; id < graph.links.size() && room != last; ++id) {
      if (graph.links[id].from == room || graph.links[id].to == room) links.push_back(id);
    }
    if (links.size() > 4) std::reverse(links.begin(), links.end());  // As seeds have it.
    for (const LinkId id : links) {
      const RoomId next = graph.links[id].other(room);
      if (tree.nodes[next].depth >= 0) continue;
      tree.nodes[next] = {room, id, tree.nodes[room].depth + 1};
      tree.order.push_back(next);
    }
  }
  return tree;
}

TEST_CASE("the tree of shortest ways is the plain one, ties and all") {
  for (int seed = 0; seed < support::seed_count(300); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Graph graph;
    graph.rooms.resize(1 + random.below(12));
    const auto any_room = [&] { return random.below(detail::to_u32(graph.rooms.size())); };
    graph.start = any_room();
    for (int left = random.between(0, 24); left > 0; --left) {
      const RoomId from = any_room();
      if (const RoomId to = any_room(); to != from) graph.links.push_back({from, to});
    }
    const RoomId last = random.chance(50) ? any_room() : no_room;
    const Tree fast = detail::grow_tree(graph, last);
    const Tree plain = grow(graph, last);
    REQUIRE(
        std::equal(fast.order.begin(), fast.order.end(), plain.order.begin(), plain.order.end()));
    for (RoomId id = 0; id < graph.rooms.size(); ++id) {
      const auto [parent, link, depth] = plain.nodes[id];
      REQUIRE((fast.nodes[id].parent == parent && fast.nodes[id].link == link &&
               fast.nodes[id].depth == depth));
    }
  }
}

}  // namespace plain_tree
