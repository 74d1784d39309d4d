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

#include "warren/layout/detail/lay_out/pieces.hpp"
#include "warren/layout/detail/lay_out/placing/bends.hpp"
#include "warren/layout/detail/lay_out/placing/frame.hpp"
#include "warren/layout/detail/lay_out/planning/plan.hpp"
#include "warren/layout/detail/lay_out/rules.hpp"

namespace warren::detail {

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
    std::size_t trades = 0;
    Rect bounds = {};
    MapFrame wished = {};
    int floor = 0;
    List<Stub> stubs = {};
  };

  Site(const Graph& its_graph, const FlowPlan& its_plan, Outlines& its_outlines, const Menus& menus,
       const LayOutRules& its_rules)
      : graph(its_graph), plan(its_plan), outlines(its_outlines), rules(its_rules), menus_(menus) {}

  const Graph& graph;
  const FlowPlan& plan;
  Outlines& outlines;
  const LayOutRules& rules;
  const TemplateData& data = outlines.data;

  List<Place> places = List<Place>(graph.rooms.size());             // By room.
  List<DoorPlace> doors = List<DoorPlace>(2 * graph.links.size());  // By end, on the map.
  List<bool> built = List<bool>(graph.links.size());                // By link.
  List<RoomId> rooms;                                               // Those placed, in order.
  List<Corridor> corridors;
  List<Stub> stubs;
  List<Point> points;
  Occupancy ground;       // Of the floor that is being built.
  Rect bounds;            // Of all floors.
  List<Rect> kept_lanes;  // This step leaves them alone, since to move them would cost too much.
  // Whether long loops and large branches are folded up. That makes a smaller map, but a more
  // crowded one, so it is for a level that may not fit otherwise.
  bool folded = false;
  int setbacks = 0;      // How often the steps now in hand have been taken back.
  bool exact = false;    // Whether a corridor that is not as asked breaks the rules.
  View<const int> hand;  // With `deal`: see hand.hpp.
  List<int> uses = List<int>(data.rooms.size());  // By template.

  [[nodiscard]] RoomId room_of(End end) const { return room_at(graph, end); }
  [[nodiscard]] RoomId beyond(End end) const { return room_at(graph, other_end(end)); }
  [[nodiscard]] View<const End> ends_at(RoomId room) const { return plan.parts.ends_at(room); }
  [[nodiscard]] int floor_of(RoomId room) const { return graph.rooms[room].at.floor; }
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

  // Whether a template's cap leaves one for this room, if need be by a trade.
  [[nodiscard]] bool may_use(RoomId room, DesignId design) const {
    return spare_[design] > 0 || design == reserved_[room] || trade_for(room, design);
  }

  // Whether a link is held to its pieces just now, and they all have a corner.
  [[nodiscard]] bool must_bend(End end) const {
    if (!exact || data.pieces.empty() || !rules.options.bends) return false;
    const Link& link = graph.links[link_of(end)];
    return (rules.options.corridor.least > 0 || !pieces_named_by(graph, link).empty()) &&
           has_only_corners(data, graph, link);
  }
  // Whether a piece has the shape of the way round a corner, from the door of `end` to the other.
  [[nodiscard]] bool has_corner_for(End end, DoorPlace from, DoorPlace to) const {
    if (end % 2 != 0) std::swap(from, to);
    const Corridor mouth = {link_of(end), from.corridor(1)};
    bool found = false;
    each_fitting_piece(data, graph, graph.links[mouth.link], from, to, {&mouth, 1},
                       [&](std::size_t, std::uint8_t) { found = true; });
    return found;
  }

  // Whether a room can go there.
  [[nodiscard]] bool takes(RoomId room, PoseId pose, Point corner) const {
    const Outline& outline = outlines[pose];
    if (!may_use(room, design_of(pose)) || !ground.takes_room(outline.tiles, corner)) return false;
    for (const Rect& lane : kept_lanes) {
      if (lane.overlaps(outline.at(corner))) return false;
    }
    if (rules.hard && !is_in_its_place(room, pose, corner)) return false;
    if (!has_pockets(pose)) return true;
    // Pockets go by a room's box, so two boxes that have some must not overlap.
    for (const RoomId other : rooms) {
      if (has_pockets(places[other].pose) && floor_of(other) == floor_ &&
          box_of(other).overlaps(outline.at(corner)))
        return false;
    }
    return true;
  }

  // The frame as it is, and as it would be with one more box, which may be a room's.
  [[nodiscard]] MapFrame frame() const { return frame_with(no_room, bounds); }
  [[nodiscard]] MapFrame frame_with(RoomId room, Rect box) const {
    MapFrame frame = wished_with(room, box);
    frame.hold((rooms.empty() ? box : bounds.joined(box)).grown(rules.margin));
    if (rules.options.size) frame.fix_size(*rules.options.size);
    return frame;
  }

  [[nodiscard]] View<const Point> pads_of(PoseId pose) const { return outlines.pads_of(pose); }

  // The floor of a link that is built.
  [[nodiscard]] View<const Corridor> corridor_of(LinkId link) const {
    return {corridors.data() + stretches_[link].first, stretches_[link].count};
  }
  // See each_fitting_piece. There are none where the thickest would have no space.
  template <class Visit>
  void each_piece_for(LinkId link, Visit visit) const {
    for (const Corridor& stretch : corridor_of(link)) {
      if (for_pieces_.of_rooms > 0 && !has_its_walls(stretch, true, for_pieces_)) return;
    }
    each_fitting_piece(data, graph, graph.links[link], doors[2 * link], doors[2 * link + 1],
                       corridor_of(link), visit);
  }
  // By how many tiles it misses its range. A bend that is not wanted counts as one more, and so
  // does the lack of a piece.
  [[nodiscard]] int excess_of(LinkId link) const {
    const int length = length_on_tiles(doors[2 * link], doors[2 * link + 1], corridor_of(link));
    const Interval asked = rules.options.corridor;
    const bool bent = !is_straight(doors[2 * link], doors[2 * link + 1], corridor_of(link));
    return greater(0, greater(asked.least - length, length - asked.most)) +
           (bent && !rules.options.bends ? 1 : 0) + (lacks_a_piece(link) ? 1 : 0);
  }
  [[nodiscard]] View<const LinkId> built_links() const { return links_; }

  // Whether this step's corridors keep the rules. Its rooms have been through `takes`.
  [[nodiscard]] bool keeps_rules() const {
    for (std::size_t i = before_->links; exact && i < links_.size(); ++i) {
      if (excess_of(links_[i]) > 0) return false;
    }
    for (std::size_t i = 0; exact && for_pieces_.of_rooms > 0 && i < before_->corridors; ++i) {
      if (!has_its_walls(corridors[i], false, for_pieces_)) return false;
    }
    if (!rules.hard) return true;
    for (std::size_t i = 0; rules.margin > 0 && i < corridors.size(); ++i) {
      if (!has_its_walls(corridors[i], i >= before_->corridors, {rules.margin, rules.margin}))
        return false;
    }
    return frame().is_possible();
  }

  void go_to_floor(int floor) {
    if (floor == floor_) return;
    std::swap(ground, other_floors_[floor_]);
    std::swap(ground, other_floors_[floor_ = floor]);
  }

  void add_room(RoomId room, PoseId pose, Point corner) {
    if (const DesignId design = design_of(pose); spare_[design] == 0 && design != reserved_[room]) {
      if (const std::optional<Trade> trade = trade_for(room, design)) {
        trades_.push_back({trade->holder, design});
        trades_.push_back({room, reserved_[room]});
        reserve(trade->holder, trade->instead);
        reserve(room, design);
      }
    }
    places[room] = {pose, corner};
    wished_ = wished_with(room, box_of(room));
    ++uses[design_of(pose)];
    --spare_[design_of(pose)];
    ++spare_[reserved_[room]];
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
  // straight, or turns one corner.
  void add_link(End end, const DoorPlace& from, const DoorPlace& to, View<const Point> track = {}) {
    if (track.empty() && is_bent(from, to))
      return add_link(end, from, to, track_round_a_corner(from, to));
    const LinkId link = link_of(end);
    stretches_[link].first = to_u32(corridors.size());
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
    stretches_[link].count = to_u32(corridors.size()) - stretches_[link].first;
  }

  // Saves the site in `mark`, which must last as long as the step.
  void begin_step(Mark& mark) {
    save(mark);
    before_ = &mark;
  }
  void undo_step() { restore(*before_); }

  void save(Mark& mark) const {
    mark = {rooms.size(), links_.size(), corridors.size(), points.size(),        trades_.size(),
            bounds,       wished_,       floor_,           std::move(mark.stubs)};
    mark.stubs = stubs;
  }

  void restore(const Mark& mark) {
    for (; rooms.size() > mark.rooms; rooms.pop_back()) {
      Place& place = places[rooms.back()];
      go_to_floor(floor_of(rooms.back()));
      ground.remove_room(outlines[place.pose].tiles, place.corner);
      --uses[design_of(place.pose)];
      ++spare_[design_of(place.pose)];
      --spare_[reserved_[rooms.back()]];
      place = {};
    }
    for (; trades_.size() > mark.trades; trades_.pop_back())
      reserve(trades_.back().holder, trades_.back().instead);
    for (; links_.size() > mark.links; links_.pop_back()) built[links_.back()] = false;
    for (; corridors.size() > mark.corridors; corridors.pop_back()) {
      go_to_floor(floor_of(graph.links[corridors.back().link].from));
      ground.remove_corridor(corridors.back().area);
    }
    go_to_floor(mark.floor);
    wished_ = mark.wished;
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
  struct Trade {
    RoomId holder;
    DesignId instead;
  };

  // When dealing, between rooms that only capped templates suit. One that is still to come gives up
  // `design` for a spare one or this room's, and keeps its role.
  [[nodiscard]] std::optional<Trade> trade_for(RoomId room, DesignId design) const {
    if (!rules.options.deal || uses[design] >= data.rooms[design].uses ||
        data.rooms[reserved_[room]].uses == 0)
      return std::nullopt;
    for (RoomId holder = 0; holder < reserved_.size(); ++holder) {
      if (reserved_[holder] != design || placed(holder)) continue;
      bool by_role = false;
      for (const Fit& fit : menu_of(holder).choices(false)) by_role |= fit.design == design;
      for (const Fit& fit : menu_of(holder).choices(!by_role)) {
        if (fit.design == reserved_[room] || spare_[fit.design] > 0)
          return Trade{holder, fit.design};
      }
    }
    return std::nullopt;
  }

  void reserve(RoomId room, DesignId design) {
    ++spare_[std::exchange(reserved_[room], design)];
    --spare_[design];
  }

  [[nodiscard]] bool has_pockets(PoseId pose) const { return data.rooms[design_of(pose)].pockets; }

  [[nodiscard]] bool lacks_a_piece(LinkId link) const {
    bool lacks = !data.pieces.empty() &&
                 (!corridor_of(link).empty() || !pieces_named_by(graph, graph.links[link]).empty());
    if (lacks) each_piece_for(link, [&](std::size_t, std::uint8_t) { lacks = false; });
    return lacks;
  }

  [[nodiscard]] MapFrame wished_with(RoomId room, Rect box) const {
    MapFrame frame = wished_;
    const LayOutRules::Bound* const bound = room == no_room ? nullptr : rules.of(room);
    if (bound == nullptr || bound->wish == nullptr) return frame;
    if (bound->wish->pin) frame.pin(*bound->wish->pin, box.grown(-1));
    for (const std::optional<Side> side : {bound->wish->edge, bound->wish->outside}) {
      if (side) frame.limit(*side, {-horizon, extent(box, *side) + rules.margin});
    }
    return frame;
  }

  [[nodiscard]] bool is_in_its_place(RoomId room, PoseId pose, Point corner) const {
    const Rect box = outlines[pose].at(corner);
    if (!frame_with(room, box).is_possible()) return false;
    for (std::size_t i = 0; rules.gap > 0 && i < rooms.size(); ++i) {
      if (floor_of(rooms[i]) == floor_ && box_of(rooms[i]).grown(rules.gap).overlaps(box))
        return false;
    }
    const LayOutRules::Bound* const bound = rules.of(room);
    if (bound == nullptr) return true;
    if (bound->wish && bound->wish->outside &&
        outlines[pose].way_out(*bound->wish->outside, {}) == nullptr)
      return false;
    for (const auto& [side, other] : bound->beyond) {
      if (placed(other) && -extent(box, opposite(side)) <= extent(box_of(other), side))
        return false;
    }
    for (const RoomId other : bound->stairs) {
      if (!placed(other)) continue;
      bool shared = false;
      for (const Point pad : box.overlaps(box_of(other)) ? pads_of(pose) : View<const Point>())
        shared =
            shared || is_among(pad + corner - places[other].corner, pads_of(places[other].pose));
      if (!shared) return false;
    }
    return true;
  }

  // Whether a stretch of corridor keeps far enough from other floor. Of its own room it minds only
  // what lies before the door. An old one is held only against this step's rooms.
  [[nodiscard]] bool has_its_walls(const Corridor& stretch, bool is_new, Clearance clear) const {
    const int floor = floor_of(graph.links[stretch.link].from);
    for (const RoomId room : is_new ? View<const RoomId>(rooms) : new_rooms()) {
      Rect walls = stretch.area.grown(clear.of_rooms);
      if (floor_of(room) != floor || !walls.overlaps(box_of(room))) continue;
      for (const End end : {2 * stretch.link, 2 * stretch.link + 1}) {
        const DoorPlace& door = doors[end];
        if (room_of(end) == room && door.corridor(horizon).contains(stretch.area))
          walls = up_to(walls, opposite(door.side), extent(door.corridor(1), opposite(door.side)));
      }
      if (outline_of(room).tiles.meets(moved(walls, Point{} - places[room].corner))) return false;
    }
    for (const Corridor& other :
         is_new ? View<const Corridor>(corridors) : View<const Corridor>()) {
      if (other.link != stretch.link && floor_of(graph.links[other.link].from) == floor &&
          other.area.grown(clear.of_corridors + 1).overlaps(stretch.area))
        return false;
    }
    return true;
  }

  void add_corridor(LinkId link, Rect floor) {
    if (floor.empty()) return;
    corridors.push_back({link, floor});
    ground.add_corridor(floor);
    bounds = bounds.joined(floor.grown(1 + greater(0, for_pieces_.of_rooms - rules.margin)));
  }

  const Menus& menus_;
  Clearance for_pieces_ = clearance_for_pieces(data, rules.options.wall);
  const Mark* before_ = nullptr;
  List<int> spare_ = plan.reserved.spare;              // As it is now.
  List<DesignId> reserved_ = plan.reserved.design_of;  // Likewise.
  List<Trade> trades_;  // What each room held before a trade, to take it back.
  List<LinkId> links_;  // Those built, in order.
  List<Range> stretches_ = List<Range>(graph.links.size());  // By link, in `corridors`.
  MapFrame wished_;  // By the pins and edges of the placed rooms alone.
  int floor_ = 0;
  List<Occupancy> other_floors_ = List<Occupancy>(to_size(rules.floors));
};

}  // namespace warren::detail
