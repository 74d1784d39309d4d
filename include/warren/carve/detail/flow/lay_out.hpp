// The stage from first step to last: its checks, the plan, the building, and the Layout that comes
// of it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "warren/carve/detail/flow/builder.hpp"
#include "warren/carve/detail/flow/settle.hpp"
#include "warren/carve/lay_out_options.hpp"
#include "warren/carve/template_set.hpp"
#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

inline Result<void> small_enough(const Graph& graph) {
  if (graph.rooms.size() <= max_flow_rooms && graph.links.size() <= max_flow_links) return {};
  return fail(
      ErrorCode::too_large,
      {"the graph has ", graph.rooms.size(), " rooms and ", graph.links.size(),
       " links; the most that can be laid out is ", max_flow_rooms, " and ", max_flow_links});
}

inline Result<void> can_lay_out(const Graph& graph, const TemplateSet& set,
                                const LayOutOptions& options) {
  Result<void> ok = in_range({{"the least of corridor", options.corridor.least, range::corridor},
                              {"the most of corridor", options.corridor.most,
                               range::corridor.from(options.corridor.least)},
                              {"door_width", options.door_width, range::corridor_width}});
  if (ok) ok = small_enough(graph);
  if (ok) ok = validate(graph);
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
    return fail(
        ErrorCode::does_not_fit,
        {named_link(graph, id), " is stairs, but the level has one floor; set portals to true"});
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

// Gives the roles `start` and `boss`, and the pacing, where the designer has not.
inline void pace_if_unpaced(Graph& graph) {
  bool paced = false;
  bool has_boss = false;
  for (const Room& room : graph.rooms) {
    paced |= room.depth != 0 || room.intensity != 0;
    has_boss |= room.role == Name::boss;
  }
  const std::vector<Room> given = graph.rooms;
  pace_tree(graph, grow_tree(graph));
  for (RoomId id = 0; id < given.size(); ++id) {
    const Name role = has_boss && id != graph.start ? given[id].role : graph.rooms[id].role;
    if (paced) graph.rooms[id] = given[id];
    graph.rooms[id].role = role;
  }
}

inline void add_doors(Layout& layout, const Site& site, View<const bool> portal) {
  Graph& graph = layout.graph;
  const Point shift = Point{} - site.bounds.corner();
  List<List<Point>> pads(graph.rooms.size());
  List<std::size_t> pads_used(graph.rooms.size());
  graph.doors.clear();
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const std::size_t first = graph.doors.size();
    for (const End end : {2 * id, 2 * id + 1}) {
      if (portal[id]) {
        const RoomId room = site.room_of(end);
        const auto [pose, corner] = site.places[room];
        if (pads[room].empty())
          pads[room] = pad_places(site.outlines.data, site.outlines.data.poses[pose]);
        graph.doors.push_back({on_floor(pads[room][pads_used[room]++] + corner + shift, 0)});
        continue;
      }
      const Port door = site.doors[end].moved(shift);
      for (int i = 0; i < door.width; ++i)
        graph.doors.push_back({on_floor(door.at + along(door.side) * i, 0),
                               end % 2 == 0 ? door.side : opposite(door.side)});
    }
    graph.links[id].doors = {to_u32(first), to_u32(graph.doors.size() - first)};
    if (portal[id]) graph.links[id].kind = LinkKind::portal;
  }
  graph.refresh_doors();
}

inline Layout layout_of(const Site& site, View<const bool> portal) {
  Layout layout = {.size = site.bounds.size(), .graph = site.graph};
  Graph& graph = layout.graph;
  const Point shift = Point{} - site.bounds.corner();
  graph.wishes.clear();
  graph.slots.clear();
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Pose& pose = site.outlines.data.poses[site.places[id].pose];
    const RoomTemplate& design = site.outlines.data.rooms[pose.design];
    Room& room = graph.rooms[id];
    room.bounds = moved(site.box_of(id), shift).grown(-1);
    room.at = on_floor(site.places[id].corner + shift + pose.middle, 0);
    room.slots = {};
    room.shape = RoomShape::box;
    room.template_name = graph.names.intern(design.name);
    room.turn = pose.turn;
    room.pockets = design.pockets;
  }
  add_doors(layout, site, portal);
  layout.corridors.reserve(site.corridors.size());
  for (const auto [link, area] : site.corridors)
    layout.corridors.push_back({link, moved(area, shift)});
  return layout;
}

// Whether lay_out_valid finds a plan, which is all that it takes but space. Links that would be
// portals are made so. The graph must pass can_lay_out.
inline Result<void> can_plan(Graph& graph, const TemplateData& data, const LayOutOptions& options) {
  Outlines outlines(data, options.door_width);
  pace_if_unpaced(graph);
  Menus menus(graph, outlines);
  Settler settler(graph, outlines, menus, options.portals);
  Random<> random(0);
  if (const Result<FlowPlan> plan = settler.run(random); !plan) return plan.error();
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (settler.portal[id]) graph.links[id].kind = LinkKind::portal;
  }
  return {};
}

// The graph must pass can_lay_out. `searching` is as for FlowBuilder::run.
inline Result<Layout> lay_out_valid(Graph graph, const TemplateData& data,
                                    const LayOutOptions& options, Seed seed,
                                    bool searching = true) {
  Outlines outlines(data, options.door_width);
  pace_if_unpaced(graph);
  Menus menus(graph, outlines);
  Settler settler(graph, outlines, menus, options.portals);
  const auto attempt = [&](Seed its_seed) -> Result<Layout> {
    Random<> random(its_seed);
    const Result<FlowPlan> plan = settler.run(random);
    if (!plan) return plan.error();
    Site site(graph, *plan, outlines, menus);
    if (FlowBuilder(site, options.corridor, random).run(max_side, searching) &&
        site.bounds.size().area() <= max_tiles)
      return layout_of(site, settler.portal);
    return fail(ErrorCode::too_large,
                {"the level would be larger than a map can be: ", max_side, " tiles a side and ",
                 max_tiles, " in all; use fewer rooms, smaller ones, or ones that can turn"});
  };
  Result<Layout> layout = attempt(seed);
  const bool large = layout ? greater(layout->size.width, layout->size.height) > max_square / 2
                            : layout.error().code == ErrorCode::too_large;
  if (!large) return layout;
  // Near the limits, one fixed seed decides for all, and stands in for any that would pass them.
  Result<Layout> fixed = attempt(0);
  return fixed && layout ? layout : fixed;
}

}  // namespace warren::detail
