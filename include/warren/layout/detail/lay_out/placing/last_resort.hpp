// The steps that cannot fail. They search for nothing: lanes are bent beyond the rim, where the map
// is empty, to make the space that is needed.
//
//           +---+
//           |new|
//           +-+-+
//      ----.  |  .----
//      --. |  |  |
//     ~~~|~|~~|~~|~~~~ the rim
#pragma once

#include "warren/layout/detail/lay_out/placing/lanes.hpp"
#include "warren/layout/detail/lay_out/placing/shortlist.hpp"

namespace warren::detail {

// Lanes that leave a box, and can be bent outside it.
class RimLanes {
 public:
  struct Lane {
    End end;
    int width;
    Side heading;
    List<Point> corners;  // It goes on from the last for ever.

    [[nodiscard]] Rect tip() const { return stroke(corners.back(), corners.back(), width); }
    // Lanes of one heading are in this order, clockwise.
    [[nodiscard]] int place() const { return extent(tip(), clockwise(heading)); }
  };

  Rect box;  // It holds every corner.
  List<Lane> lanes;

  // Those of a room that stands alone at 0,0.
  RimLanes(const Outline& outline, View<const DoorRequest> requests) : box(outline.at({})) {
    for (const DoorRequest& request : requests) {
      const Escape way = *escape_from(outline, request.door);
      lanes.push_back({request.end, way.width, way.heading, List<Point>(1, way.start)});
      if (way.bend != way.start) lanes.back().corners.push_back(way.bend);
      box = box.joined(stroke(way.start, way.bend, way.width));
    }
  }
  explicit RimLanes(const Site& site) : box(rim_of(site)) {
    for (const Stub& stub : site.stubs) {
      const View<const Point> points = site.lane_of(stub);
      Lane lane = {stub.end, stub.door.width, Side::north, {}};
      for (std::size_t i = 0; i + 1 < points.size(); ++i) lane.corners.push_back(points[i]);
      while (dot(points.back() - lane.corners.back(), direction(lane.heading)) <= 0)
        lane.heading = clockwise(lane.heading);
      lanes.push_back(std::move(lane));
    }
  }

  Lane& of(End end) {
    Lane* lane = lanes.begin();
    while (lane->end != end) ++lane;
    return *lane;
  }

  // Runs a lane on until it is clear of the box, which then takes it in.
  void draw_out(Lane& lane) {
    const int length = extent(box, lane.heading) + 2 + extent(lane.tip(), opposite(lane.heading));
    lane.corners.push_back(lane.corners.back() + direction(lane.heading) * length);
    box = box.joined(lane.tip());
  }

  // Turns the lanes of one heading that lie from `place` on, toward one hand. The outermost goes
  // first.
  void turn(Side heading, int place, bool rightward) {
    const int sign = rightward ? 1 : -1;
    for (;;) {
      Lane* outermost = nullptr;
      for (Lane& lane : lanes) {
        if (lane.heading != heading || sign * lane.place() < sign * place) continue;
        if (outermost == nullptr || sign * lane.place() > sign * outermost->place())
          outermost = &lane;
      }
      if (outermost == nullptr) return;
      draw_out(*outermost);
      outermost->heading = rightward ? clockwise(heading) : anticlockwise(heading);
    }
  }

  // Leaves no lane of that heading but one at `place`.
  void part_at(Side heading, int place) {
    turn(heading, place + 1, true);
    turn(heading, place - 1, false);
  }

  // How many lanes lie clockwise from `a` before `b`.
  [[nodiscard]] int between(const Lane& a, const Lane& b) const {
    const auto before = [](const Lane& x, const Lane& y) {
      return x.heading != y.heading ? x.heading < y.heading : x.place() < y.place();
    };
    int count = 0;
    for (const Lane& lane : lanes) {
      const bool after_a = before(a, lane);
      const bool before_b = before(lane, b);
      count += (before(a, b) ? after_a && before_b : after_a || before_b) ? 1 : 0;
    }
    return count;
  }

  void move_by(Point by) {
    box = moved(box, by);
    for (Lane& lane : lanes) {
      for (Point& corner : lane.corners) corner = corner + by;
    }
  }

  // To the site's stubs, but for those of one link.
  void give_lanes(Site& site, LinkId but) {
    for (Lane& lane : lanes) {
      if (link_of(lane.end) == but) continue;
      lane.corners.push_back(lane.corners.back() + direction(lane.heading) * horizon);
      site.set_lane(site.stub_of(lane.end), lane.corners);
    }
  }
};

// Builds a link along two lanes whose last corners are in line.
inline void splice(Site& site, const RimLanes::Lane& from, const RimLanes::Lane& to) {
  List<Point> track = from.corners;
  for (std::size_t i = to.corners.size(); i-- > 0;) track.push_back(to.corners[i]);
  site.add_link(from.end, site.doors[from.end], site.doors[to.end], track);
}

// Builds a link whose two lanes are neighbours at the rim.
inline void join_at_rim(Site& site, End end) {
  RimLanes rim(site);
  RimLanes::Lane* first = &rim.of(end);
  RimLanes::Lane* second = &rim.of(other_end(end));
  const bool backward = first->heading == second->heading
                            ? first->place() > second->place()
                            : first->heading == clockwise(second->heading);
  if (rim.between(*first, *second) > 0 || (backward && rim.lanes.size() == 2))
    std::swap(first, second);
  WARREN_ASSERT(rim.between(*first, *second) == 0);
  while (first->heading != second->heading || first->place() > second->place())
    rim.turn(first->heading, first->place(), true);
  const Rect box = rim.box;
  rim.draw_out(*first);
  rim.box = box;
  rim.draw_out(*second);
  splice(site, *first, *second);
  rim.give_lanes(site, link_of(end));
}

// Draws a pose for a room that stands alone, and gives each of its links a door in it.
inline PoseId draw_alone(const Site& site, RoomId room, List<DoorRequest>& requests,
                         Random<>& random) {
  Shortlist shortlist;
  shortlist.make(site, room);
  const Fit& fit = shortlist.draw(random);
  site.plan.rings.each_end(room, [&](End end) { requests.push_back({site.plan.want(end), end}); });
  const PoseId drawn = draw_pose(site.data, fit, random);
  if (fit_alone(site.outlines, site.outlines[drawn], requests, requests.size())) return drawn;
  const PoseId tried = site.data.first_pose[fit.design];  // By the menu.
  fit_alone(site.outlines, site.outlines[tried], requests, requests.size());
  return tried;
}

// Places a room beyond the rim: on the lane of `from`, or else where it keeps the map square.
inline void place_beyond_rim(Site& site, RoomId room, End from, Random<>& random) {
  List<DoorRequest> requests;
  const PoseId pose = draw_alone(site, room, requests, random);
  RimLanes own(site.outlines[pose], requests);
  RimLanes world(site);
  Side heading = site.bounds.width > site.bounds.height ? Side::south : Side::east;
  Point corner = site.bounds.center() - own.box.center();
  if (from != no_end) {
    const RimLanes::Lane& out = world.of(from);
    const RimLanes::Lane& in = own.of(other_end(from));
    heading = out.heading;
    world.part_at(heading, out.place());
    while (in.heading != opposite(heading))
      own.turn(in.heading, in.place(), in.heading != clockwise(opposite(heading)));
    own.part_at(in.heading, in.place());
    corner = out.corners.back() - in.corners.back();
  } else if (!site.rooms.empty()) {
    own.turn(opposite(heading), -horizon, true);
  }
  corner = corner + direction(heading) * (extent(world.box, heading) + 2 +
                                          extent(moved(own.box, corner), opposite(heading)));
  own.move_by(corner);
  site.add_room(room, pose, corner);
  for (const DoorRequest& request : requests)
    site.add_stub(request.end, request.door.moved(corner));
  if (from != no_end) splice(site, world.of(from), own.of(other_end(from)));
  world.give_lanes(site, link_of(from));
  own.give_lanes(site, link_of(from));
}

}  // namespace warren::detail
