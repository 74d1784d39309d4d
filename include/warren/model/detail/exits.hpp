// The links at each room, and the breadth-first tree from the start. Built when a stage needs them.
#pragma once

#include <cstring>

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
// The queue holds exits, numbered as in Exits. Nearly all rooms have four or fewer, so four are
// always copied to its end, which then moves on by as many as count: none, if the room was entered
// before. That leaves the walk no branch that is hard to predict.
inline Tree grow_tree(const Graph& graph, RoomId last = no_room) {
  using Four = std::array<std::uint32_t, 4>;
  const std::size_t rooms = graph.rooms.size();
  const std::uint32_t way_in = to_u32(2 * graph.links.size());  // One more exit, to the start.
  const Scratch<Four> ways(rooms);
  const Scratch<std::uint32_t> memory(2 * (rooms + way_in) + 7);
  std::uint32_t* const waiting = memory.data();    // By room: how many exits it has yet to queue.
  std::uint32_t* const entered = waiting + rooms;  // The exit into each room reached, in order.
  RoomId* const beyond = entered + rooms + 1;      // By exit.
  std::uint32_t* const queue = beyond + way_in + 1;

  std::memset(waiting, 0, rooms * sizeof *waiting);
  std::uint32_t number = 0;
  for (const Link& link : graph.links) {
    const RoomId from = beyond[number + 1] = link.from;
    const RoomId to = beyond[number] = link.to;
    ways[from][waiting[from]++ % 4] = number++;
    ways[to][waiting[to]++ % 4] = number++;
  }
  beyond[way_in] = graph.start;

  Exits exits;
  queue[0] = way_in;
  std::size_t reached = waiting[graph.start] == 0 ? 1 : 0;
  for (std::uint32_t *next = queue, *end = queue + 1; next != end; ++next) {
    entered[reached] = *next;  // It stays only if the room is new.
    const RoomId room = beyond[*next];
    const std::uint32_t count = std::exchange(waiting[room], 0U);
    reached += count > 0 ? 1 : 0;
    if (room == last) continue;
    std::memcpy(end, &ways[room], sizeof(Four));
    if (count > 4) [[unlikely]] {
      if (exits.empty()) exits = Exits(graph);
      end[0] = exits.first(room);
      for (std::uint32_t i = 1; i < count; ++i) end[i] = exits.next(end[i - 1]);
    }
    end += count;
  }

  Tree tree = {List<Tree::Node>(rooms, Tree::Node{}), List<RoomId>(reached)};
  Tree::Node* const nodes = tree.nodes.data();
  tree.order[0] = graph.start;
  nodes[graph.start].depth = 0;
  for (std::size_t i = 1; i < reached; ++i) {
    const RoomId room = tree.order[i] = beyond[entered[i]];
    const RoomId parent = beyond[entered[i] ^ 1];
    nodes[room] = {parent, Exits::link(entered[i]), nodes[parent].depth + 1};
  }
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
