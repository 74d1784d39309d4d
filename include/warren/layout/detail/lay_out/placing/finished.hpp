// The Layout that comes of a finished site.
#pragma once

#include "warren/layout/detail/lay_out/placing/steering.hpp"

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

// Hands out the tiles that each room has for pads and stairs.
class PadDealer {
 public:
  explicit PadDealer(const Site& site)
      : site_(site), left_(site.places.size()), listed_(site.places.size()) {}

  std::optional<Point> take(RoomId room) {
    List<Point>& pads = pads_of(room);
    if (pads.empty()) return std::nullopt;
    const Point pad = pads[0];
    pads.erase(0);
    return pad;
  }

  // The best for stairs that both rooms have.
  std::optional<Point> take(RoomId room, RoomId other) {
    std::optional<Point> best;
    int least = INT32_MAX;
    for (const Point pad : pads_of(room)) {
      if (!is_among(pad, pads_of(other))) continue;
      int cost = 0;
      for (const RoomId each : {room, other}) {
        const Site::Place& place = site_.places[each];
        cost += awkwardness(site_.data.poses[place.pose], pad - place.corner);
      }
      if (cost < least) best = pad;
      least = lesser(least, cost);
    }
    for (const RoomId each : {room, other})
      pads_of(each).erase_if([&](Point at) { return at == best; });
    return best;
  }

 private:
  List<Point>& pads_of(RoomId room) {
    if (std::exchange(listed_[room], true)) return left_[room];
    left_[room] = roomy_pads_first(site_.data, site_.data.poses[site_.places[room].pose]);
    for (Point& pad : left_[room]) pad = pad + site_.places[room].corner;
    return left_[room];
  }

  const Site& site_;
  List<List<Point>> left_;
  List<bool> listed_;
};

// False if two stairs of a room have only one tile between them.
inline bool add_doors(Graph& graph, const Site& site, View<const bool> portal, Point shift) {
  PadDealer pads(site);
  List<Point> stairs(site.rules.floors > 1 ? graph.links.size() : 0);
  for (LinkId id = 0; id < stairs.size(); ++id) {
    if (!crosses_floors(graph, graph.links[id])) continue;
    const std::optional<Point> pad = pads.take(graph.links[id].from, graph.links[id].to);
    if (!pad) return false;
    stairs[id] = *pad;
  }
  graph.doors.clear();
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const std::size_t first = graph.doors.size();
    const bool is_stairs = crosses_floors(graph, graph.links[id]);
    for (const End end : {2 * id, 2 * id + 1}) {
      const int floor = site.floor_of(site.room_of(end));
      if (portal[id]) {
        const Point pad = is_stairs ? stairs[id] : *pads.take(site.room_of(end));
        graph.doors.push_back({on_floor(pad + shift, floor)});
        continue;
      }
      const DoorPlace door = site.doors[end].moved(shift);
      for (int i = 0; i < door.width; ++i)
        graph.doors.push_back({on_floor(door.at + along(door.side) * i, floor),
                               end % 2 == 0 ? door.side : opposite(door.side)});
    }
    graph.links[id].doors = {to_u32(first), to_u32(graph.doors.size() - first)};
    if (portal[id] && !is_stairs) graph.links[id].kind = LinkKind::portal;
  }
  graph.refresh_doors();
  return true;
}

// From a doorway of the room's to the edge of the map. False if its links have left it none.
inline bool add_way_out(Layout& layout, const Site& site, RoomId room, Side side, Point shift) {
  const Point corner = site.places[room].corner;
  List<DoorPlace> doors;
  for (const End end : site.ends_at(room)) doors.push_back(site.doors[end].moved(Point{} - corner));
  const Opening* const opening = site.outline_of(room).way_out(side, doors);
  if (opening == nullptr) return false;
  const int widest = site.outlines.kinds[63 - std::countl_zero(opening->kinds)].width;
  const DoorRange range = opening->range_for(
      clamped(site.outlines.door_width, site.outlines.width_of(opening->kinds), widest));
  const DoorPlace door = range.first.slid(range.slide / 2).moved(corner + shift);
  for (const Point at : points_in(door.ahead(0, 1 + site.rules.margin)))
    layout.openings.push_back(on_floor(at, site.floor_of(room)));
  return true;
}

// The map: of the size that was asked, with the level as near its middle as may be; or else just
// round the level.
inline Rect map_round(const Site& site) {
  const MapFrame frame = site.frame();
  const Rect origins = frame.origins();
  if (const std::optional<Size> size = site.rules.options.size) {
    const Point centred = site.bounds.center() - Point{size->width / 2, size->height / 2};
    return rect_at(nearest_in(origins, centred), *size);
  }
  return stroke(nearest_in(origins, {horizon, horizon}),
                {frame.edges[Side::east].least, frame.edges[Side::south].least}, 1);
}

// Gives each link that has a choice of corridor pieces one, by weight.
inline void choose_pieces(Graph& graph, const Site& site, View<const bool> portal, Seed seed) {
  graph.templates.clear();
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    Link& link = graph.links[id];
    link.templates = {};
    link.template_name = Name::none;
    link.turn = 0;
    if (portal[id] || site.data.pieces.empty()) continue;
    Random<> random(stream(seed, Stream::corridors).split(id));
    const RoomTemplate* seen = nullptr;
    const RoomTemplate* chosen = nullptr;
    std::uint32_t total = 0;
    std::uint32_t turns = 0;
    site.each_piece_for(id, [&](std::size_t piece, std::uint8_t turn) {
      const RoomTemplate* const design = &site.data.corridors[piece];
      if (std::exchange(seen, design) != design) {
        total += to_u32(design->weight);
        if (random.below(total) < to_u32(design->weight)) chosen = design;
        turns = 0;
      }
      if (chosen == design && random.below(++turns) == 0) link.turn = turn;
    });
    if (chosen != nullptr) link.template_name = graph.names.intern(chosen->name);
  }
}

// Nothing if what only the whole site can tell goes against a hard rule.
inline std::optional<Layout> layout_of(const Site& site, View<const bool> portal) {
  const Rect map = map_round(site);
  Layout layout = {.size = map.size(),
                   .floors = site.rules.floors,
                   .graph = site.graph,
                   .wall = site.rules.options.wall};
  Graph& graph = layout.graph;
  const Point shift = Point{} - map.corner();
  graph.wishes.clear();
  graph.slots.clear();
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Pose& pose = site.data.poses[site.places[id].pose];
    const RoomTemplate& design = site.data.rooms[pose.design];
    Room& room = graph.rooms[id];
    room.bounds = moved(site.box_of(id), shift).grown(-1);
    room.at = on_floor(site.places[id].corner + shift + pose.middle, site.floor_of(id));
    room.slots = {};
    room.shape = RoomShape::box;
    room.template_name = graph.names.intern(design.name);
    room.theme = Name::none;
    room.turn = pose.turn;
    room.pockets = design.pockets;
  }
  if (!add_doors(graph, site, portal, shift)) return std::nullopt;
  for (const RoomWish& wish : site.graph.wishes) {
    if (wish.outside && !add_way_out(layout, site, wish.room, *wish.outside, shift))
      return std::nullopt;
  }
  layout.corridors.reserve(site.corridors.size());
  for (const auto [link, area] : site.corridors)
    layout.corridors.push_back({link, moved(area, shift)});
  return layout;
}

}  // namespace warren::detail
