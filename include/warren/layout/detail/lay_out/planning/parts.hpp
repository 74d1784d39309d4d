// Splits a graph at its *bridges*, the links that lie on no loop. What is left are its *parts*:
// lone rooms, and knots of loops. The parts and bridges make trees, each hung from a root.
//
//     A --- B ===== D ===== E      = bridges
//      `-C-'                       The parts are ABC (the root), D and E.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/model/detail/exits.hpp"

namespace warren::detail {

// An end of a link is numbered as in Exits: 2 * link at its `from`, and one more at its `to`.
using End = std::uint32_t;

inline constexpr End no_end = UINT32_MAX;

constexpr End other_end(End end) { return end ^ 1; }
constexpr LinkId link_of(End end) { return end / 2; }

inline RoomId room_at(const Graph& graph, End end) {
  const Link& link = graph.links[link_of(end)];
  return end % 2 == 0 ? link.from : link.to;
}

// Where a graph has one floor, stairs are only portals.
inline bool crosses_floors(const Graph& graph, const Link& link) {
  return link.kind == LinkKind::stairs &&
         graph.rooms[link.from].at.floor != graph.rooms[link.to].at.floor;
}

struct GraphPart {
  Range rooms = {};          // In Parts::rooms.
  End entry = no_end;        // Its own end of the bridge toward the root.
  std::uint32_t weight = 0;  // Its rooms, and all that hang from it.
  RoomId first = no_room;  // Of a root: the room to begin with, if that is not left to the builder.
};

class Parts {
 public:
  // Links that are `portal` are left out. The level begins with `anchor`, if there is one.
  Parts(const Graph& graph, View<const bool> portal, RoomId anchor = no_room)
      : of_room(graph.rooms.size(), UINT32_MAX),
        bridge(graph.links.size()),
        graph_(graph),
        first_end_(graph.rooms.size() + 2) {
    list_ends(portal);
    find_bridges();
    List<bool> seen(all.size());
    for (std::uint32_t part = 0; part < all.size(); ++part) {
      if (!seen[part]) choose_root(part, seen);
    }
    sort(roots, [&](std::uint32_t a, std::uint32_t b) { return all[a].weight > all[b].weight; });
    follow_stairs(anchor);
  }

  List<GraphPart> all;
  List<std::uint32_t> of_room;
  List<RoomId> rooms;
  List<bool> bridge;          // By link.
  List<std::uint32_t> roots;  // One part of each tree, the heaviest tree first.

  [[nodiscard]] View<const End> ends_at(RoomId room) const {
    return {ends_.data() + first_end_[room], first_end_[room + 1] - first_end_[room]};
  }
  [[nodiscard]] View<const RoomId> rooms_of(const GraphPart& part) const {
    return {rooms.data() + part.rooms.first, part.rooms.count};
  }
  [[nodiscard]] bool is_bridge(End end) const { return bridge[link_of(end)]; }
  // The part at the other end, and its weight.
  [[nodiscard]] std::uint32_t beyond(End end) const {
    return of_room[room_at(graph_, other_end(end))];
  }
  [[nodiscard]] std::uint32_t weight_beyond(End end) const { return all[beyond(end)].weight; }

  // Calls `visit(end)` for each bridge that leads away from the root.
  template <class Visit>
  void each_branch(const GraphPart& part, Visit visit) const {
    for (const RoomId room : rooms_of(part)) {
      for (const End end : ends_at(room)) {
        if (is_bridge(end) && end != part.entry) visit(end);
      }
    }
  }

 private:
  // A counting sort by room.
  void list_ends(View<const bool> portal) {
    for (End end = 0; end < 2 * portal.size(); ++end)
      first_end_[room_at(graph_, end) + 2] += portal[link_of(end)] ? 0U : 1U;
    for (std::size_t i = 2; i < first_end_.size(); ++i) first_end_[i] += first_end_[i - 1];
    ends_.resize(first_end_.back());
    for (End end = 0; end < 2 * portal.size(); ++end) {
      if (!portal[link_of(end)]) ends_[first_end_[room_at(graph_, end) + 1]++] = end;
    }
  }

  // Tarjan's method: a room heads a part if nothing below it links back above it.
  void find_bridges() {
    struct Visit {
      RoomId room;
      End entry;
      std::uint32_t done;
    };
    List<std::uint32_t> number(of_room.size());
    List<std::uint32_t> lowest(of_room.size());
    List<Visit> path;
    List<RoomId> pending;
    std::uint32_t count = 0;
    const auto enter = [&](RoomId room, End entry) {
      number[room] = lowest[room] = ++count;
      path.push_back({room, entry, 0});
      pending.push_back(room);
    };
    for (RoomId top = 0; top < of_room.size(); ++top) {
      if (number[top] == 0) enter(top, no_end);
      while (!path.empty()) {
        const auto [room, entry, done] = path.back();
        if (done < ends_at(room).size()) {
          const End end = ends_at(room)[path.back().done++];
          const RoomId next = room_at(graph_, other_end(end));
          if (number[next] == 0) {
            enter(next, other_end(end));
          } else if (end != entry) {
            lowest[room] = lesser(lowest[room], number[next]);
          }
          continue;
        }
        path.pop_back();
        if (!path.empty())
          lowest[path.back().room] = lesser(lowest[path.back().room], lowest[room]);
        if (lowest[room] < number[room]) continue;
        if (entry != no_end) bridge[link_of(entry)] = true;
        const std::size_t first = rooms.size();
        for (; of_room[room] == UINT32_MAX; pending.pop_back()) {
          of_room[pending.back()] = to_u32(all.size());
          rooms.push_back(pending.back());
        }
        all.push_back({{to_u32(first), to_u32(rooms.size() - first)}});
      }
    }
  }

  // Sets the entries and weights of a tree. Returns its parts, the root first.
  List<std::uint32_t> hang_from(std::uint32_t root) {
    List<std::uint32_t> order(1, root);
    all[root].entry = no_end;
    breadth_first(order, [&](std::uint32_t id) {
      all[id].weight = all[id].rooms.count;
      each_branch(all[id], [&](End end) {
        all[beyond(end)].entry = other_end(end);
        order.push_back(beyond(end));
      });
    });
    for (std::size_t i = order.size(); i-- > 1;)
      all[beyond(all[order[i]].entry)].weight += all[order[i]].weight;
    return order;
  }

  // The largest part is hardest to build, so it goes first. Of equals, the most central does.
  void choose_root(std::uint32_t any, List<bool>& seen) {
    std::uint32_t root = any;
    std::uint64_t best = 0;
    for (const std::uint32_t id : hang_from(any)) {
      seen[id] = true;
      std::uint32_t heaviest = all[any].weight - all[id].weight;
      each_branch(all[id], [&](End end) { heaviest = greater(heaviest, weight_beyond(end)); });
      const std::uint64_t merit = std::uint64_t{all[id].rooms.count} << 32 | ~heaviest;
      if (merit > best) root = id;
      best = greater(best, merit);
    }
    hang_from(root);
    roots.push_back(root);
  }

  // A tree that stairs lead to must begin just under them, so it is hung from that room, and comes
  // after the tree that has their other end.
  void follow_stairs(RoomId anchor) {
    List<End> stairs;
    for (End end = 0; end < 2 * graph_.links.size(); ++end) {
      if (crosses_floors(graph_, graph_.links[link_of(end)])) stairs.push_back(end);
    }
    if (stairs.empty() && anchor == no_room) return;
    List<bool> hung(all.size());
    const List<std::uint32_t> by_weight = std::exchange(roots, {});
    const auto hang = [&](std::uint32_t root, RoomId first) {
      if (hung[root]) return;
      for (const std::uint32_t part : hang_from(root)) hung[part] = true;
      all[root].first = first;
      roots.push_back(root);
    };
    if (anchor != no_room) hang(of_room[anchor], anchor);
    for (const std::uint32_t* next = by_weight.begin(); roots.size() < by_weight.size();) {
      const std::size_t before = roots.size();
      for (const End end : stairs) {
        if (hung[of_room[room_at(graph_, end)]]) hang(beyond(end), room_at(graph_, other_end(end)));
      }
      if (roots.size() == before) hang(*next++, no_room);
    }
  }

  const Graph& graph_;
  List<std::uint32_t> first_end_;
  List<End> ends_;
};

}  // namespace warren::detail
