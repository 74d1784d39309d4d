// The links at each room, and the breadth-first tree from the start. Built when a stage needs them.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/scratch.hpp"
#include "warren/model/graph.hpp"

namespace warren::detail {

// Each link gives two exits: number 2 * link leaves its `from`, and 2 * link + 1 leaves its `to`.
// A room's exits are chained, newest first, so links can be added at any time.
class Exits {
 public:
  static constexpr std::uint32_t end = UINT32_MAX;

  Exits() = default;
  explicit Exits(const Graph& graph) : Exits(graph.rooms.size(), graph.links) {}

  // For any records with a `from` and a `to`.
  template <class Links>
  Exits(std::size_t rooms, const Links& links) : first_(rooms, end), exits_(2 * links.size()) {
    for (LinkId id = 0; id < links.size(); ++id) chain(id, links[id]);
  }

  void add(const Link& link) {
    exits_.resize(exits_.size() + 2);
    chain(to_u32(exits_.size() / 2 - 1), link);
  }

  [[nodiscard]] bool empty() const { return first_.empty(); }
  [[nodiscard]] std::uint32_t first(RoomId room) const { return first_[room]; }
  [[nodiscard]] std::uint32_t next(std::uint32_t exit) const { return exits_[exit].next; }
  [[nodiscard]] RoomId beyond(std::uint32_t exit) const { return exits_[exit].beyond; }
  static LinkId link(std::uint32_t exit) { return exit / 2; }
  static bool backward(std::uint32_t exit) { return exit % 2 == 1; }

 private:
  struct Exit {
    RoomId beyond;
    std::uint32_t next;
  };

  template <class T>
  void chain(LinkId id, const T& link) {
    exits_[2 * id] = {link.to, first_[link.from]};
    first_[link.from] = 2 * id;
    exits_[2 * id + 1] = {link.from, first_[link.to]};
    first_[link.to] = 2 * id + 1;
  }

  List<std::uint32_t> first_;
  List<Exit> exits_;
};

// The shortest way from the start to each room, heedless of locks and of one-way links.
struct Tree {
  struct Node {
    RoomId parent = no_room;
    LinkId link = no_link;  // To the parent.
    int depth = -1;         // Negative if the room was not reached.
  };
  List<Node> nodes;    // By room.
  List<RoomId> order;  // The rooms reached, nearest first.
};

// The walk enters `last`, if there is one, but does not leave it: play ends at a goal.
//
// Nearly all rooms have four links or fewer. Those are padded to four with ways to a room that
// counts as seen, so that the walk has no branch that is hard to predict.
inline Tree grow_tree(const Graph& graph, RoomId last = no_room) {
  struct Way {
    std::uint32_t hub;  // The room beyond, plus one. Zero is the padding.
    LinkId link;
  };
  struct Hub {
    std::array<Way, 4> ways;
    std::uint32_t count;
    std::uint32_t seen;
  };
  const std::size_t rooms = graph.rooms.size();
  const Scratch<Hub> hubs(rooms + 1);
  std::memset(hubs.data(), 0, (rooms + 1) * sizeof(Hub));
  LinkId id = 0;
  for (const Link& link : graph.links) {
    const std::uint32_t from = link.from + 1;
    const std::uint32_t to = link.to + 1;
    hubs[from].ways[hubs[from].count++ % 4] = {to, id};
    hubs[to].ways[hubs[to].count++ % 4] = {from, id++};
  }

  Tree tree = {List<Tree::Node>(rooms, Tree::Node{}), List<RoomId>(rooms)};
  Tree::Node* const nodes = tree.nodes.data();
  const Scratch<Way> queue(rooms + 1);
  queue[0] = {graph.start + 1, no_link};
  nodes[graph.start].depth = 0;
  hubs[0].seen = hubs[graph.start + 1].seen = 1;
  std::size_t reached = 1;
  const auto walk = [&](const Way& way) {
    queue[reached] = way;  // It stays only if the room is new.
    reached += 1 - std::exchange(hubs[way.hub].seen, 1U);
  };
  Exits exits;
  for (std::size_t i = 0; i < reached; ++i) {
    const RoomId room = tree.order[i] = queue[i].hub - 1;
    if (i > 0) {
      const RoomId parent = graph.links[queue[i].link].other(room);
      nodes[room] = {parent, queue[i].link, nodes[parent].depth + 1};
    }
    if (room == last) continue;
    if (const Hub& hub = hubs[room + 1]; hub.count <= 4) {
      walk(hub.ways[0]);
      walk(hub.ways[1]);
      walk(hub.ways[2]);
      walk(hub.ways[3]);
      continue;
    }
    if (exits.empty()) exits = Exits(graph);
    for (auto exit = exits.first(room); exit != Exits::end; exit = exits.next(exit)) {
      walk({exits.beyond(exit) + 1, Exits::link(exit)});
    }
  }
  tree.order.resize(reached);
  return tree;
}

struct DeadEnd {
  RoomId room;
  LinkId link;
};

// The rooms besides the start that have just one link, nearest first.
inline List<DeadEnd> dead_ends(const Graph& graph) {
  List<int> doors(graph.rooms.size());
  for (const Link& link : graph.links) {
    for (const RoomId room : {link.from, link.to}) ++doors[room];
  }
  const Tree tree = grow_tree(graph);
  List<DeadEnd> ends;
  ends.reserve(tree.order.size());
  for (const RoomId room : tree.order) {
    if (doors[room] == 1 && room != graph.start) ends.push_back({room, tree.nodes[room].link});
  }
  return ends;
}

}  // namespace warren::detail
