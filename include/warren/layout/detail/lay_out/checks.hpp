// What lay_out asks of a graph, a set and its options, before it looks for a plan.
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/layout/detail/lay_out/floors.hpp"
#include "warren/layout/detail/lay_out/piece_checks.hpp"
#include "warren/layout/detail/lay_out/rules.hpp"
#include "warren/layout/lay_out_options.hpp"
#include "warren/model/validate.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren::detail {

// Each of these is weighed for every place that is tried for any room.
inline constexpr std::size_t max_bound_rooms = 64;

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
                        " has `at`, but each room's place is chosen anew; take `at` out, and use "
                        "`pin` and `floor`"});
    }
    if (room.turn == 0 && room.shape == RoomShape::box) continue;
    const char* const field = room.turn != 0 ? "`turn`" : "`shape`";
    return malformed({named_room(graph, id), " has ", field,
                      ", which comes from its template; take ", field,
                      " out, and name a `template` that is drawn that way"});
  }
  return {};
}

// What can be told of the hard rules without a search.
inline Result<void> leaves_space(const Graph& graph, const LayOutOptions& options) {
  int floors = 1;
  std::size_t bound = 0;
  for (const RoomWish& wish : graph.wishes) {
    floors = greater(floors, wish.floor.value_or(0) + 1);
    bound += asks_a_place(wish) ? 1U : 0U;
    const Size most = options.size.value_or(Size{max_side, max_side});
    const Rect inner = rect_at({}, most).grown(-options.wall);
    if (wish.pin && !inner.contains(*wish.pin))
      return fail(ErrorCode::does_not_fit,
                  {named_room(graph, wish.room), " is pinned to ", *wish.pin,
                   ", but floor lies only from ", inner.corner(), " to ",
                   Point{inner.right() - 1, inner.bottom() - 1}, "; move its `pin`"});
  }
  if (bound > max_bound_rooms)
    return fail(ErrorCode::too_large,
                {bound, " rooms ask for a place; the most is ", max_bound_rooms});
  if (options.size) {
    Result<void> ok = in_range("size", {"the width of size", options.size->width, range::room_side},
                               "x", {"the height of size", options.size->height, range::room_side});
    if (ok) ok = size_in_range(*options.size, {3, 3}, "room", floors);
    if (!ok) return ok;
  }
  const int gap = greater(options.spacing, options.wall - 2);
  if (gap <= options.corridor.most) return {};
  return fail(ErrorCode::does_not_fit,
              {"rooms must lie ", gap, " apart, for that ",
               gap == options.spacing ? "spacing" : "wall", ", and no corridor is so long",
               set_to("corridor", say({options.corridor.least, "..",
                                       lesser(gap + 4, to_int(range::corridor.most))}))});
}

inline Result<void> can_lay_out(const Graph& graph, const TemplateSet& set,
                                const LayOutOptions& options) {
  const Bounded least = {"the least of corridor", options.corridor.least, range::corridor};
  Result<void> ok = in_range(
      "corridor", least, "..",
      {"the most of corridor", options.corridor.most, range::corridor.from(least.nearest())});
  if (ok)
    ok = in_range({{"door_width", options.door_width, range::corridor_width},
                   {"tries", options.tries, range::tries},
                   {"spacing", options.spacing, range::corridor},
                   {"wall", options.wall, range::wall}});
  if (ok) ok = small_enough(graph);
  if (ok) ok = validate(graph);
  if (ok && !graph.attachments.empty())
    ok = malformed({named_link(graph, graph.attachments[0].link),
                    " may attach at several places, which only `flow` picks among"});
  if (ok) ok = asks_no_place(graph);
  if (ok) ok = leaves_space(graph, options);
  if (ok) ok = faultless(set);
  if (!ok) return ok;
  const Outlines outlines(data_of(set), options.door_width);
  if (outlines.kinds.size() > Outlines::most_kinds) {
    return fail(ErrorCode::too_large, {"the set has more than ", Outlines::most_kinds,
                                       " kinds of door, by width and socket"});
  }
  DisjointSets joined(graph.rooms.size());
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    joined.join(graph.links[id].from, graph.links[id].to);
    if (ok = has_a_piece(graph, id, outlines, options); !ok) return ok;
    if (graph.links[id].kind != LinkKind::stairs || options.portals || asks_for_floors(graph))
      continue;
    return fail(
        ErrorCode::does_not_fit,
        {named_link(graph, id), " is stairs, but the level has one floor; give its rooms a `floor`",
         set_to("portals", "true", ", or set ")});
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
                        data_of(set).piece_named(name) != nullptr
                            ? "which is a corridor and not a room"
                        : design == nullptr ? "but the set has no template of that name"
                                            : "which is a feature and not a room"});
    }
  }
  return {};
}

}  // namespace warren::detail
