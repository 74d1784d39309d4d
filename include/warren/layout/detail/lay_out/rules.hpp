// What a layout must keep besides its plan. The *hard* rules are those of size, space and place: a
// try that breaks one is thrown away. A corridor's length is soft, and only makes a try worse.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/layout/detail/lay_out/planning/parts.hpp"
#include "warren/layout/lay_out_options.hpp"

namespace warren::detail {

inline bool asks_a_place(const RoomWish& wish) {
  return wish.pin || wish.edge || wish.outside || wish.side_of != RoomWish().side_of;
}

inline bool has_hard_rules(const Graph& graph, const LayOutOptions& options) {
  bool any = options.size || options.spacing > 0 || options.wall > 1;
  for (const RoomWish& wish : graph.wishes) any = any || asks_a_place(wish);
  for (const Room& room : graph.rooms) any = any || room.at.floor != 0;
  return any;
}

class LayOutRules {
 public:
  // A room that has a say in where it lies.
  struct Bound {
    RoomId room = no_room;
    const RoomWish* wish = nullptr;
    List<std::pair<Side, RoomId>> beyond = {};  // It lies wholly to that side of each of these.
    List<RoomId> stairs = {};                   // The rooms above and below it.
    List<int> links_to = {};                    // By room, on its own floor. -1 where none lead.
  };

  // The graph must outlive it.
  LayOutRules(const Graph& graph, const LayOutOptions& its_options)
      : options(its_options),
        hard(has_hard_rules(graph, options)),
        number_(graph.rooms.size(), -1) {
    for (const RoomWish& wish : graph.wishes) {
      if (asks_a_place(wish)) add(wish.room).wish = &wish;
      for (const Side side : all_sides) {
        const RoomId other = wish.side_of[to_size(side)];
        if (other == no_room) continue;
        add(wish.room).beyond.push_back({side, other});
        add(other).beyond.push_back({opposite(side), wish.room});
      }
    }
    for (const Link& link : graph.links) {
      if (!crosses_floors(graph, link)) continue;
      add(link.from).stairs.push_back(link.to);
      add(link.to).stairs.push_back(link.from);
    }
    for (const Room& room : graph.rooms) floors = greater(floors, room.at.floor + 1);
    if (!bound.empty()) count_links(graph);
  }

  LayOutOptions options;
  bool hard;
  int floors = 1;
  int margin = options.wall - 1;  // By which walls grow outward when they are stamped.
  int gap = greater(options.spacing, options.wall - 2);  // Between two rooms, which have walls.
  List<Bound> bound;

  // Null for a room that may lie anywhere.
  [[nodiscard]] const Bound* of(RoomId room) const {
    return number_[room] < 0 ? nullptr : &bound[number_[room]];
  }

 private:
  Bound& add(RoomId room) {
    if (number_[room] < 0) {
      number_[room] = to_int(bound.size());
      bound.push_back({room});
    }
    return bound[number_[room]];
  }

  void count_links(const Graph& graph) {
    const Exits exits(graph);
    for (Bound& each : bound) {
      each.links_to.assign(graph.rooms.size(), -1);
      each.links_to[each.room] = 0;
      List<RoomId> order(1, each.room);
      breadth_first(order, [&](RoomId room) {
        for (auto exit = exits.first(room); exit != Exits::end; exit = exits.next(exit)) {
          const Link& link = graph.links[Exits::link(exit)];
          if (link.jumps() || each.links_to[link.other(room)] >= 0) continue;
          each.links_to[link.other(room)] = each.links_to[room] + 1;
          order.push_back(link.other(room));
        }
      });
    }
  }

  List<int> number_;  // By room: an index into `bound`, or -1.
};

}  // namespace warren::detail
