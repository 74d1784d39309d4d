// The part of an audit that has gravity: each link can surely be passed as the graph says, and no
// room can possibly be reached before the graph allows.
#pragma once

#include "warren/model/detail/exits.hpp"
#include "warren/query/detail/jumps/reach.hpp"
#include "warren/query/fault.hpp"

namespace warren::detail::side {

class GravityAudit {
 public:
  GravityAudit(const Dungeon& dungeon, std::vector<Fault>& faults)
      : graph_(dungeon.graph), faults_(faults), ways_(dungeon), marks_(dungeon, ways_) {}

  void run() {
    for (const Room& room : graph_.rooms) homes_.push_back(footing_under(room.at));
    const Node start = footing_under(marks_.start);
    if (start == nothing || is_among(nothing, homes_)) return;
    Finds finds(graph_);
    Abilities held = 0;
    for (const Name item : graph_.held) {
      finds.add(ThingKind::item, item);
      held |= ways_.bit_of(graph_.names[item]);
    }
    const Reach reach(graph_, ways_, marks_.things, List<Node>(1, start), finds, held);
    List<bool> done(graph_.links.size());
    for (const Reach::With& with : reach.all) {
      find_leaks(with);
      pass_links(with, done);
      if (with.held == held) reach_markers(with.held);
    }
  }

 private:
  void report(FaultKind kind, Position at, std::initializer_list<Word> words) {
    if (faults_.size() < 100)
      faults_.push_back({kind, at, say({say(words), " at ", at.point(), " on floor ", at.floor})});
  }

  Node footing_under(Position at) {
    const int cell = ways_.place_under(at);
    if (cell == 0) report(FaultKind::out_of_reach, at, {"there is no safe ground to stand on"});
    return cell == 0 ? nothing : ways_.footings.of(cell);
  }

  void find_leaks(const Reach::With& with) {
    const Exits exits(graph_);
    List<bool> allowed(graph_.rooms.size());
    List<RoomId> order(1, graph_.start);
    allowed[graph_.start] = true;
    breadth_first(order, [&](RoomId room) {
      for (auto exit = exits.first(room); exit != Exits::end; exit = exits.next(exit)) {
        const Link& link = graph_.links[Exits::link(exit)];
        if ((link.one_way && Exits::backward(exit)) || !with.finds.might_open(link)) continue;
        if (!std::exchange(allowed[exits.beyond(exit)], true)) order.push_back(exits.beyond(exit));
      }
    });
    List<bool> reached(ways_.nodes);
    for (const Node node : with.order) reached[node] = true;
    for (RoomId id = 0; id < graph_.rooms.size(); ++id) {
      if (allowed[id] || !reached[homes_[id]]) continue;
      return report(FaultKind::rooms_joined, graph_.rooms[id].at,
                    {"a jump may get round a gate, to room ", graph_.label(id)});
    }
  }

  // Each link is tried with the first set of abilities that might open it.
  void pass_links(const Reach::With& with, List<bool>& done) {
    const Network sure(ways_.nodes, ways_.under(with.held).sure, Network::By::from);
    List<const Gate*> gates(graph_.links.size(), nullptr);
    for (const Gate& gate : ways_.gates.all) gates[gate.link] = &gate;
    for (LinkId id = 0; id < graph_.links.size(); ++id) {
      const Link& link = graph_.links[id];
      if (!with.finds.might_open(link) || std::exchange(done[id], true)) continue;
      for (std::size_t side = 0; side < (link.one_way ? 1U : 2U); ++side) {
        const RoomId from = side == 0 ? link.from : link.to;
        const Node here = homes_[from];
        const Node there = homes_[link.other(from)];
        const Gate* const gate = gates[id];
        if (gate == nullptr
                ? leads(sure, here, there)
                : !gate->crossings[side].empty() && leads(sure, here, gate->ends[side]) &&
                      leads(sure, gate->ends[1 - side], there))
          continue;
        report(FaultKind::bad_link, graph_.rooms[from].at,
               {"no sure moves pass link ", id, " to room ", graph_.label(link.other(from)),
                " from room ", graph_.label(from)});
      }
    }
  }

  void reach_markers(Abilities held) {
    if (graph_.rooms.size() == 1) return;  // All of it is for `solve` to judge.
    const Network sure(ways_.nodes, ways_.under(held).sure, Network::By::from);
    for (std::size_t i = 0; i < graph_.things.size(); ++i) {
      const Node home = homes_[graph_.things[i].room];
      const Node node = marks_.things[i].node;
      if (leads(sure, home, node) && leads(sure, node, home)) continue;
      report(FaultKind::out_of_reach, ways_.stage.position(marks_.things[i].cell),
             {"no sure moves lead to a marker of room ", graph_.label(graph_.things[i].room),
              " and back"});
    }
  }

  bool leads(const Network& network, Node from, Node to) {
    seen_.resize(ways_.nodes);
    seen_[from] = ++searches_;
    List<Node> order(1, from);
    return breadth_first(order, [&](Node node) {
      for (const Edge& edge : network.at(node)) {
        if (std::exchange(seen_[edge.to], searches_) != searches_) order.push_back(edge.to);
      }
      return node == to;
    });
  }

  const Graph& graph_;
  std::vector<Fault>& faults_;
  Ways ways_;
  Landmarks marks_;
  List<Node> homes_;  // By room: the footing of its `at`.
  List<std::uint32_t> seen_;
  std::uint32_t searches_ = 0;
};

}  // namespace warren::detail::side
