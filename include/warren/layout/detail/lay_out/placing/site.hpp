// A level while it is being laid out, with a way to take steps back.
//
// A *stub* is the door of a link that is not built yet. Its *lane* is a way kept clear from that
// door to the *horizon*, far off the map:
//
//              : lane
//     +---+  +-s-+
//     |   D==D   s . . .      D door    = corridor    s stub
//     +---+  +---+     :
//
// Between steps, each unbuilt link of a placed room has a stub and a lane. Lanes never touch, so no
// door is ever walled in, and the rest can always be built.
#pragma once

#include <bit>

#include "warren/layout/detail/lay_out/planning/plan.hpp"

namespace warren::detail {

inline constexpr int horizon = 1 << 24;
inline constexpr PoseId no_pose = UINT32_MAX;

struct Stub {
  End end;
  DoorPlace door;
  Range lane = {};  // In Site::points: the door's front, each bend, and a point on the horizon.
};

class Site {
 public:
  struct Place {
    PoseId pose = no_pose;
    Point corner = {};
  };
  struct Mark {  // How much was built at some time.
    std::size_t rooms = 0;
    std::size_t links = 0;
    std::size_t corridors = 0;
    std::size_t points = 0;
    Rect bounds = {};
    List<Stub> stubs = {};
  };

  Site(const Graph& its_graph, const FlowPlan& its_plan, Outlines& its_outlines, const Menus& menus)
      : graph(its_graph), plan(its_plan), outlines(its_outlines), menus_(menus) {}

  const Graph& graph;
  const FlowPlan& plan;
  Outlines& outlines;
  const TemplateData& data = outlines.data;

  List<Place> places = List<Place>(graph.rooms.size());             // By room.
  List<DoorPlace> doors = List<DoorPlace>(2 * graph.links.size());  // By end, on the map.
  List<bool> built = List<bool>(graph.links.size());                // By link.
  List<RoomId> rooms;                                               // Those placed, in order.
  List<Corridor> corridors;
  List<Stub> stubs;
  List<Point> points;
  Occupancy ground;
  Rect bounds;
  List<Rect> kept_lanes;  // This step leaves them alone, since to move them would cost too much.
  // Whether long loops and large branches are folded up. That makes a smaller map, but a more
  // crowded one, so it is for a level that may not fit otherwise.
  bool folded = false;
  int setbacks = 0;  // How often the steps now in hand have been taken back.

  [[nodiscard]] RoomId room_of(End end) const { return room_at(graph, end); }
  [[nodiscard]] RoomId beyond(End end) const { return room_at(graph, other_end(end)); }
  [[nodiscard]] View<const End> ends_at(RoomId room) const { return plan.parts.ends_at(room); }
  [[nodiscard]] bool placed(RoomId room) const { return places[room].pose != no_pose; }
  [[nodiscard]] const Outline& outline_of(RoomId room) const { return outlines[places[room].pose]; }
  [[nodiscard]] Rect box_of(RoomId room) const { return outline_of(room).at(places[room].corner); }
  [[nodiscard]] DesignId design_of(PoseId pose) const { return data.poses[pose].design; }
  [[nodiscard]] const Menu& menu_of(RoomId room) const { return menus_.menus[plan.menu[room]]; }
  [[nodiscard]] int width_of(End end) const { return outlines.width_of(plan.kinds[link_of(end)]); }
  // The rooms that hang from an end, which are 1 on a loop.
  [[nodiscard]] int weight_of(End end) const {
    return plan.parts.is_bridge(end) ? to_int(plan.parts.weight_beyond(end)) : 1;
  }
  // The same as 0 for one, 1 for two or three, and so on up to 4.
  [[nodiscard]] int load_of(End end) const {
    return lesser(4, 31 - std::countl_zero(to_u32(weight_of(end))));
  }
  [[nodiscard]] View<const Point> lane_of(const Stub& stub) const {
    return {points.data() + stub.lane.first, stub.lane.count};
  }
  // Calls `visit(floor)` for each straight run of a lane.
  template <class Visit>
  void each_run(const Stub& stub, Visit visit) const {
    const View<const Point> lane = lane_of(stub);
    for (std::size_t i = 1; i < lane.size(); ++i)
      visit(stroke(lane[i - 1], lane[i], stub.door.width));
  }
  [[nodiscard]] Stub& stub_of(End end) {
    Stub* stub = stubs.begin();
    while (stub->end != end) ++stub;
    return *stub;
  }

  // Whether a template's cap leaves one for this room.
  [[nodiscard]] bool may_use(RoomId room, DesignId design) const {
    return spare_[design] > 0 || design == plan.reserved.design_of[room];
  }

  // Whether a room can go there.
  [[nodiscard]] bool takes(RoomId room, PoseId pose, Point corner) const {
    const Outline& outline = outlines[pose];
    if (!may_use(room, design_of(pose)) || !ground.takes_room(outline.tiles, corner)) return false;
    for (const Rect& lane : kept_lanes) {
      if (lane.overlaps(outline.at(corner))) return false;
    }
    if (!has_pockets(pose)) return true;
    // Pockets go by a room's box, so two boxes that have some must not overlap.
    for (const RoomId other : rooms) {
      if (has_pockets(places[other].pose) && box_of(other).overlaps(outline.at(corner)))
        return false;
    }
    return true;
  }

  void add_room(RoomId room, PoseId pose, Point corner) {
    places[room] = {pose, corner};
    --spare_[design_of(pose)];
    ++spare_[plan.reserved.design_of[room]];
    ground.add_room(outlines[pose].tiles, corner);
    bounds = rooms.empty() ? box_of(room) : bounds.joined(box_of(room));
    rooms.push_back(room);
  }

  void add_stub(End end, const DoorPlace& door) { stubs.push_back({end, doors[end] = door}); }
  void move_door(Stub& stub, const DoorPlace& door) { doors[stub.end] = stub.door = door; }

  void set_lane(Stub& stub, View<const Point> lane) {
    stub.lane = {to_u32(points.size()), to_u32(lane.size())};
    for (const Point point : lane) points.push_back(point);
  }

  // Builds a link from the door of `end` to the other, along a brush's track. With none it is
  // straight.
  void add_link(End end, const DoorPlace& from, const DoorPlace& to, View<const Point> track = {}) {
    const LinkId link = link_of(end);
    doors[end] = from;
    doors[other_end(end)] = to;
    built[link] = true;
    links_.push_back(link);
    for (std::size_t i = stubs.size(); i-- > 0;) {
      if (link_of(stubs[i].end) == link) stubs.erase(i);
    }
    if (track.size() < 2)
      add_corridor(link, track.empty() ? corridor_between(from, to) : from.front());
    for (std::size_t i = 1; i < track.size(); ++i)
      add_corridor(link, stroke(track[i - 1], track[i], from.width));
  }

  // Saves the site in `mark`, which must last as long as the step.
  void begin_step(Mark& mark) {
    save(mark);
    before_ = &mark;
  }
  void undo_step() { restore(*before_); }

  void save(Mark& mark) const {
    mark = {rooms.size(),  links_.size(), corridors.size(),
            points.size(), bounds,        std::move(mark.stubs)};
    mark.stubs = stubs;
  }

  void restore(const Mark& mark) {
    for (; rooms.size() > mark.rooms; rooms.pop_back()) {
      Place& place = places[rooms.back()];
      ground.remove_room(outlines[place.pose].tiles, place.corner);
      ++spare_[design_of(place.pose)];
      --spare_[plan.reserved.design_of[rooms.back()]];
      place = {};
    }
    for (; links_.size() > mark.links; links_.pop_back()) built[links_.back()] = false;
    for (; corridors.size() > mark.corridors; corridors.pop_back())
      ground.remove_corridor(corridors.back().area);
    points.resize(mark.points);
    bounds = mark.bounds;
    stubs = mark.stubs;
    for (const Stub& stub : stubs) doors[stub.end] = stub.door;
  }

  // The rooms that this step has placed, and the box round all that it has built.
  [[nodiscard]] View<const RoomId> new_rooms() const {
    return {rooms.data() + before_->rooms, rooms.size() - before_->rooms};
  }
  [[nodiscard]] Rect changed() const {
    Rect box = {};
    const auto add = [&](Rect more) { box = box.empty() ? more : box.joined(more); };
    for (const RoomId room : new_rooms()) add(box_of(room));
    for (std::size_t i = before_->corridors; i < corridors.size(); ++i)
      add(corridors[i].area.grown(1));
    return box;
  }

 private:
  [[nodiscard]] bool has_pockets(PoseId pose) const { return data.rooms[design_of(pose)].pockets; }

  void add_corridor(LinkId link, Rect floor) {
    if (floor.empty()) return;
    corridors.push_back({link, floor});
    ground.add_corridor(floor);
    bounds = bounds.joined(floor.grown(1));
  }

  const Menus& menus_;
  const Mark* before_ = nullptr;
  List<int> spare_ = plan.reserved.spare;  // As it is now.
  List<LinkId> links_;                     // Those built, in order.
};

}  // namespace warren::detail
