// Gives every room of a designer's graph its floor, and makes stairs of the links between floors.
#pragma once

#include "warren/layout/detail/lay_out/planning/settle.hpp"

namespace warren::detail {

inline bool asks_for_floors(const Graph& graph) {
  bool asks = false;
  for (const RoomWish& wish : graph.wishes) asks = asks || wish.floor.has_value();
  return asks;
}

// Leaves each room's floor in `at`. A room that names none takes that of the nearest that does, by
// doors if it can, and then by portals; failing that, it is on floor 0.
inline Result<void> settle_floors(Graph& graph) {
  for (Room& room : graph.rooms) room.at = {};
  if (!asks_for_floors(graph)) return {};
  List<RoomId> order;
  List<bool> known(graph.rooms.size());
  for (const RoomWish& wish : graph.wishes) {
    if (!wish.floor) continue;
    graph.rooms[wish.room].at.floor = *wish.floor;
    known[wish.room] = true;
    order.push_back(wish.room);
  }
  // So that to name only the lower floors leaves the start on the first.
  if (!std::exchange(known[graph.start], true)) order.push_back(graph.start);
  const Exits exits(graph);
  for (const LinkKind most : {LinkKind::drop, LinkKind::portal}) {
    breadth_first(order, [&](RoomId room) {
      for (auto exit = exits.first(room); exit != Exits::end; exit = exits.next(exit)) {
        const Link& link = graph.links[Exits::link(exit)];
        if (link.kind > most || link.kind == LinkKind::stairs ||
            std::exchange(known[link.other(room)], true))
          continue;
        graph.rooms[link.other(room)].at.floor = graph.rooms[room].at.floor;
        order.push_back(link.other(room));
      }
    });
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    Link& link = graph.links[id];
    const int from = graph.rooms[link.from].at.floor;
    const int to = graph.rooms[link.to].at.floor;
    if (link.kind == LinkKind::portal || (from == to && link.kind != LinkKind::stairs)) continue;
    if (gap(from, to) != 1)
      return malformed({named_link(graph, id), " leads from floor ", from, " to floor ", to,
                        ", but stairs join a floor to the next; change a room's `floor`, or give ",
                        "the link the kind \"portal\""});
    if (link.kind == LinkKind::secret)
      return malformed({named_link(graph, id),
                        " is secret, but it leads to another floor, and "
                        "stairs cannot be; put a room between the secret door and the stairs"});
    link.kind = LinkKind::stairs;
  }
  return {};
}

}  // namespace warren::detail
