// A side-view level as a graph for the solver. Its rooms are the parts of the level within which
// every node leads to every other, and it keeps the dungeon's names, keys and locks.
#pragma once

#include <algorithm>

#include "warren/locks/state.hpp"
#include "warren/query/detail/jumps/reach.hpp"

namespace warren::detail::side {

class Parts {
 public:
  enum class Of : std::uint8_t { sure_moves, possible_moves };

  // `from` is the player's state in the dungeon's own graph.
  Parts(const Graph& own, Ways& ways, const Landmarks& marks, const Reach& reach, const State& from,
        Of moves)
      : rooms_(ways.nodes) {
    const auto edges_with = [&](Abilities held) -> const List<Edge>& {
      return moves == Of::sure_moves ? ways.under(held).sure : ways.under(held).possible;
    };
    const Abilities base = reach.all[0].held;
    const Network network(ways.nodes, edges_with(base), Network::By::from);
    for (const Reach::With& with : reach.all) {
      for (const Node node : with.order) network.label(rooms_, node);
    }
    graph.names = own.names;
    graph.held = own.held;
    graph.rooms.resize(rooms_.count() + 2);
    // The goal is a room of its own, or the solver would miss a pit beside it.
    graph.goals.push_back(rooms_.count() + 1);
    const int start = ways.place_under(marks.start);
    graph.start = room_of(start == 0 ? reach.all[0].order[0] : ways.footings.of(start));
    for (const Spot& goal : marks.goals)
      graph.add_link({.from = room_of(goal.node), .to = graph.goals[0], .one_way = true});

    List<Way> found;
    for (const Reach::With& with : reach.all) {
      for (const Edge& edge : edges_with(with.held)) {
        const Way way = {room_of(edge.from), room_of(edge.to), with.held & ~base};
        if (way.from != way.to && greater(way.from, way.to) < rooms_.count()) found.push_back(way);
      }
    }
    add_ways(found, ways);

    state = {room_of(reach.all[0].order[0]), from.keys, from.items, {}, {}, from.toggles};
    for (const Gate& gate : ways.gates.all) add_gate(own, gate, from, moves);
    for (std::uint32_t i = 0; i < own.things.size(); ++i) things.push_back(i);
    const auto place = [&](std::uint32_t i) {
      return std::pair(room_of(marks.things[i].node), own.things[i].kind);
    };
    sort(things, [&](std::uint32_t a, std::uint32_t b) { return place(a) < place(b); });
    List<bool> taken(own.things.size());
    for (const std::uint32_t i : from.taken) taken[i] = true;
    for (const std::uint32_t i : things) {
      if (taken[i]) state.taken.push_back(to_u32(graph.things.size()));
      graph.things.push_back({place(i).first, own.things[i].kind, own.things[i].name});
    }
  }

  // One room stands for all that is out of reach.
  [[nodiscard]] RoomId room_of(Node node) const { return lesser(rooms_.of(node), rooms_.count()); }

  Graph graph;
  State state;
  List<const Gate*> gates;     // By link: the one that it stands for, if any.
  List<std::uint32_t> things;  // By thing: which of the dungeon's it is.

 private:
  struct Way {
    RoomId from;
    RoomId to;
    Abilities needs;

    friend bool operator<(Way a, Way b) {
      return std::pair(std::pair(a.from, a.to), a.needs) <
             std::pair(std::pair(b.from, b.to), b.needs);
    }
  };

  // Each with the least sets of abilities that give it. A way there and back is one link.
  void add_ways(List<Way>& found, const Ways& ways) {
    sort_unique(found);
    List<Way> least;
    for (const Way way : found) {
      bool needless = false;
      for (std::size_t i = least.size();
           i-- > 0 && least[i].from == way.from && least[i].to == way.to;)
        needless = needless || (least[i].needs & ~way.needs) == 0;
      if (!needless) least.push_back(way);
    }
    for (const auto [from, to, needs] : least) {
      const bool back = std::binary_search(least.begin(), least.end(), Way{to, from, needs});
      if (back && to < from) continue;
      const LinkId id = graph.add_link({.from = from, .to = to, .one_way = !back});
      for (std::size_t i = 0; i < ways.items.size(); ++i) {
        if ((needs >> i & 1) != 0) graph.add_need(id, graph.names.intern(ways.items[i]));
      }
    }
    gates.resize(graph.links.size(), nullptr);
  }

  void add_gate(const Graph& own, const Gate& gate, const State& from, Of moves) {
    const auto passes = [&](std::size_t side) {
      return moves == Of::sure_moves ? !gate.crossings[side].empty() : gate.entered[side];
    };
    const std::size_t side = passes(0) ? 0 : 1;
    if (!passes(side)) return;
    const Link& link = own.links[gate.link];
    const LinkId id = graph.add_link({.from = room_of(gate.ends[side]),
                                      .to = room_of(gate.ends[1 - side]),
                                      .key = link.key,
                                      .toggle = link.toggle,
                                      .one_way = !passes(1 - side),
                                      .on = link.on,
                                      .cost = link.cost});
    for (const Name item : own.needs_of(link)) graph.add_need(id, item);
    graph.links[id].terms = {to_u32(graph.terms.size()), link.terms.count};
    for (const Term term : own.terms_of(link)) graph.terms.push_back(term);
    if (is_among(gate.link, from.unlocked)) state.unlocked.push_back(id);
    gates.push_back(&gate);
  }

  Components rooms_;
};

}  // namespace warren::detail::side
