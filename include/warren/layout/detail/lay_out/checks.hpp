// What lay_out asks of a graph, a set and its options, before it looks for a plan.
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/layout/detail/lay_out/planning/settle.hpp"
#include "warren/layout/lay_out_options.hpp"
#include "warren/model/validate.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren::detail {

inline Result<void> small_enough(const Graph& graph) {
  if (graph.rooms.size() <= max_flow_rooms && graph.links.size() <= max_flow_links) return {};
  return fail(
      ErrorCode::too_large,
      {"the graph has ", graph.rooms.size(), " rooms and ", graph.links.size(),
       " links; the most that can be laid out is ", max_flow_rooms, " and ", max_flow_links});
}

// What says how a room lies is taken for an old layout's if the room has bounds. Otherwise it is a
// wish, and one that cannot be granted.
inline Result<void> asks_no_place(const Graph& graph) {
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!room.bounds.empty()) continue;
    if (room.at != Position{}) {
      return malformed({named_room(graph, id),
                        " has `at`, but each room's place is chosen anew; take `at` out. To pin a "
                        "room to a place, give it bounds with add_room, and use connect_rooms"});
    }
    if (room.turn == 0 && room.shape == RoomShape::box) continue;
    const char* const field = room.turn != 0 ? "`turn`" : "`shape`";
    return malformed({named_room(graph, id), " has ", field,
                      ", which comes from its template; take ", field,
                      " out, and name a `template` that is drawn that way"});
  }
  return {};
}

inline Result<void> can_lay_out(const Graph& graph, const TemplateSet& set,
                                const LayOutOptions& options) {
  const Bounded least = {"the least of corridor", options.corridor.least, range::corridor};
  Result<void> ok = in_range(
      "corridor", least, "..",
      {"the most of corridor", options.corridor.most, range::corridor.from(least.nearest())});
  if (ok) ok = in_range({{"door_width", options.door_width, range::corridor_width}});
  if (ok) ok = small_enough(graph);
  if (ok) ok = validate(graph);
  if (ok) ok = asks_no_place(graph);
  if (ok) ok = faultless(set);
  if (!ok) return ok;
  if (Outlines(data_of(set), options.door_width).kinds.size() > Outlines::most_kinds) {
    return fail(ErrorCode::too_large, {"the set has more than ", Outlines::most_kinds,
                                       " kinds of door, by width and socket"});
  }
  DisjointSets joined(graph.rooms.size());
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    joined.join(graph.links[id].from, graph.links[id].to);
    if (graph.links[id].kind != LinkKind::stairs || options.portals) continue;
    return fail(ErrorCode::does_not_fit,
                {named_link(graph, id), " is stairs, but the level has one floor",
                 set_to("portals", "true")});
  }
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    if (joined.find(id) != joined.find(graph.start))
      return malformed({"no links join ", named_room(graph, id), " to the start"});
  }
  for (const RoomWish& wish : graph.wishes) {
    for (const std::string& name : wish.templates) {
      const RoomTemplate* const design = set.find(name);
      if (design != nullptr && !design->feature) continue;
      return malformed({named_room(graph, wish.room), " lists \"", name, "\", ",
                        design == nullptr ? "but the set has no template of that name"
                                          : "which is a feature and not a room"});
    }
  }
  return {};
}

}  // namespace warren::detail
