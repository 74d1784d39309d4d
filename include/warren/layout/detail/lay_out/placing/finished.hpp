// The Layout that comes of a finished site.
#pragma once

#include "warren/layout/detail/lay_out/placing/site.hpp"

namespace warren::detail {

// Those that keep away from named spots come first.
inline List<Point> roomy_pads_first(const TemplateData& data, const Pose& pose) {
  const List<Point> all = pad_places(data, pose);
  List<Point> pads;
  for (const bool crowded : {false, true}) {
    for (const Point at : all) {
      if (crowds_named_spot(data, pose, rect_at(at)) == crowded) pads.push_back(at);
    }
  }
  return pads;
}

// Whether a door lies by a named spot, in a room that has wall to spare elsewhere.
inline bool has_crowded_spot(const Site& site, View<const bool> portal) {
  const TemplateData& data = site.data;
  for (End end = 0; end < site.doors.size(); ++end) {
    const auto [number, corner] = site.places[site.room_of(end)];
    const Pose& pose = data.poses[number];
    const Rect door = moved(site.doors[end].tiles(), Point{} - corner);
    if (portal[link_of(end)] || !data.rooms[pose.design].doors_anywhere ||
        !crowds_named_spot(data, pose, door))
      continue;
    bool unavoidable = false;
    for (const Doorway& way : roomy_doorways(data, pose))
      unavoidable |= tiles_of(way).contains(door);
    if (!unavoidable) return true;
  }
  return false;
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
        if (pads[room].empty()) pads[room] = roomy_pads_first(site.data, site.data.poses[pose]);
        graph.doors.push_back({on_floor(pads[room][pads_used[room]++] + corner + shift, 0)});
        continue;
      }
      const DoorPlace door = site.doors[end].moved(shift);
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
    const Pose& pose = site.data.poses[site.places[id].pose];
    const RoomTemplate& design = site.data.rooms[pose.design];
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

}  // namespace warren::detail
