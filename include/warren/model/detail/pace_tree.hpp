// Depth, intensity and the goal, from the tree of shortest ways.
#pragma once

#include "warren/model/detail/exits.hpp"

namespace warren::detail {

// A climb over the whole dungeon, with a saw-tooth on top. `progress` runs from 0 to 100, and
// `run` counts rooms since the last breather. Only a boss's room reaches 100.
//
//      /| /|/
//    /|/|/
//   /
constexpr std::uint8_t intensity_at(int progress, int run) {
  return static_cast<std::uint8_t>(10 + progress * 50 / 100 + run % 4 * 11);
}

// Marks `room` and the rooms above it, as far as the first that is marked already.
inline void mark_critical(Graph& graph, const Tree& tree, RoomId room) {
  for (; room != no_room && !graph.rooms[room].critical; room = tree.nodes[room].parent) {
    graph.rooms[room].critical = true;
  }
}

inline void mark_ends(Graph& graph) {
  for (const RoomId goal : graph.goals) {
    if (goal == graph.start) continue;
    if (graph.rooms[goal].role == Name::normal) graph.rooms[goal].role = Name::boss;
    graph.rooms[goal].intensity = 100;
  }
  Room& start = graph.rooms[graph.start];
  if (start.role == Name::normal) start.role = Name::start;
  start.intensity = graph.rooms.size() == 1 ? 50 : 0;  // A lone cave is the whole level.
}

// The farthest boss's room; or else the farthest on the last floor, with no role if that can be.
inline RoomId choose_goal(const Graph& graph, const Tree& tree, int last_floor, bool any_boss) {
  RoomId fallback = graph.start;
  for (std::size_t i = tree.order.size(); i-- > 1;) {
    const Room& room = graph.rooms[tree.order[i]];
    const bool last = room.at.floor == last_floor;
    const bool plain = room.role == Name::normal || room.role == Name::junction;
    if (any_boss ? room.role == Name::boss : last && plain) return tree.order[i];
    if (last && fallback == graph.start) fallback = tree.order[i];
  }
  return fallback;
}

inline void pace_tree(Graph& graph, const Tree& tree) {
  const int deepest = greater(1, tree.nodes[tree.order.back()].depth);
  const std::int64_t step = (std::int64_t{100} << 24) / deepest;
  int last_floor = 0;
  bool any_boss = false;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    Room& room = graph.rooms[id];
    room.depth = greater(0, tree.nodes[id].depth);
    room.intensity = intensity_at(to_int(room.depth * step >> 24), room.depth + 3);
    room.critical = false;
    if (room.depth == 0) continue;
    last_floor = greater(last_floor, room.at.floor);
    any_boss |= room.role == Name::boss;
  }
  if (graph.goals.empty()) graph.goals.push_back(choose_goal(graph, tree, last_floor, any_boss));
  for (const RoomId goal : graph.goals) mark_critical(graph, tree, goal);
  mark_ends(graph);
}

}  // namespace warren::detail
