// An *arc* is what a loop still lacks: the unplaced rooms that lead from one stub to another, its
// *home*, with a face on their left. This finds arcs, and the curve that their rooms should follow.
//
//         ( ) - - ( )
//          :  face  :        ( ) the arc's rooms
//     [ home ]====[ stub ]   [ ] placed rooms
#pragma once

#include "warren/layout/detail/lay_out/placing/site.hpp"

namespace warren::detail {

struct OpenArc {
  List<End> ends;      // By which each room is left. The first is the stub.
  bool clean = false;  // Whether to build it closes the face, with nothing left to do inside.

  [[nodiscard]] std::size_t rooms() const { return ends.size() - 1; }
  [[nodiscard]] End home() const { return other_end(ends.back()); }
};

// Calls `visit(room)` along the built side of an arc's face. False if it meets another stub.
template <class Visit>
bool walk_back(const Site& site, const OpenArc& arc, Visit visit) {
  const Rings& rings = site.plan.rings;
  for (End end = rings.next[arc.home()]; end != arc.ends[0];) {
    if (!site.built[link_of(end)]) return false;
    visit(site.room_of(end));
    end = site.plan.parts.is_bridge(end) ? rings.next[end] : rings.round_face(end);
  }
  return true;
}

// Follows the face on the left of a stub until it comes to a placed room.
inline void trace_arc(const Site& site, End stub, OpenArc& arc) {
  const FlowPlan& plan = site.plan;
  arc.ends.assign(1, stub);
  arc.clean = !plan.outer[stub];
  for (End end = stub; !site.placed(site.beyond(end)); arc.ends.push_back(end)) {
    const RoomId room = site.beyond(end);
    for (end = plan.rings.round_face(end); plan.parts.is_bridge(end); end = plan.rings.next[end])
      arc.clean = false;
    if (plan.parts.ends_at(room).size() < 4) continue;  // Only a room with more can come up twice.
    for (const End earlier : arc.ends) arc.clean &= site.room_of(earlier) != room;
  }
  arc.clean = arc.clean && walk_back(site, arc, [](RoomId) {});
}

// Where to begin a part: on its shortest face, which has the least give. Of equals, one whose forks
// are not neighbours is worst to leave for later, since other faces would pull them apart.
inline RoomId first_room(const Site& site, const GraphPart& part, Random<>& random) {
  const FlowPlan& plan = site.plan;
  const auto links = [&](RoomId room) { return plan.parts.ends_at(room).size(); };
  RoomId best = plan.parts.rooms_of(part)[0];
  std::size_t least = SIZE_MAX;
  List<bool> seen(plan.outer.size());
  for (const RoomId room : plan.parts.rooms_of(part)) {
    for (const End face : plan.parts.ends_at(room)) {
      if (seen[face] || plan.outer[face] || plan.parts.is_bridge(face)) continue;
      std::size_t cost = random.below(4);
      RoomId busiest = room;
      for (End end = face; !std::exchange(seen[end], true); end = plan.rings.round_face(end)) {
        cost += lesser(links(site.room_of(end)), links(site.beyond(end))) > 2 ? 20U : 16U;
        if (links(site.room_of(end)) > links(busiest)) busiest = site.room_of(end);
      }
      if (cost < least) best = busiest;
      least = lesser(least, cost);
    }
  }
  return best;
}

// By so many 256ths.
constexpr Point scaled(Point way, int by) { return {way.x * by / 256, way.y * by / 256}; }

// About as the crow flies.
constexpr int length_of(Point way) {
  const int longer = chebyshev(way, {});
  return longer + (manhattan(way, {}) - longer) * 3 / 8;
}

// Spreads so many points evenly along a line of corners, between its ends.
inline void spread_along(View<const Point> corners, std::size_t count, List<Point>& aims) {
  std::int64_t total = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) total += length_of(corners[i] - corners[i - 1]);
  aims.clear();
  for (std::size_t room = 1; room <= count; ++room) {
    int left_to_go = to_int(total * to_int(room) / to_int(count + 1));
    std::size_t side = 0;
    for (; side + 2 < corners.size() && left_to_go >= length_of(corners[side + 1] - corners[side]);
         ++side)
      left_to_go -= length_of(corners[side + 1] - corners[side]);
    const Point way = corners[side + 1] - corners[side];
    aims.push_back(corners[side] + scaled(way, left_to_go * 256 / greater(1, length_of(way))));
  }
}

// A way of about `length` tiles that fills a square, with its turns `gap` apart. It begins at 0,0
// and ends at `chord`,0, and its teeth lie beyond `base`.
//
//     .---------.
//     |  .------'
//     |  '------.
//     |  .------'
//   from to
inline List<Point> comb(int length, int chord, int base, int gap) {
  int teeth = 1;
  while (4 * gap * (teeth + 1) * (teeth + 2) <= length) ++teeth;
  const int tip =
      chord + greater(gap, (length - chord - 2 * base - gap * (2 + 4 * teeth)) / (2 * teeth));
  List<Point> corners(1, Point{});
  corners.push_back({-gap, gap});
  corners.push_back({-gap, base + 2 * gap * teeth});
  for (int y = corners.back().y; y > base; y -= 2 * gap) {
    for (const Point corner :
         {Point{tip, y}, Point{tip, y - gap}, Point{chord, y - gap}, Point{chord, y - 2 * gap}})
      corners.push_back(corner);
  }
  corners.push_back({chord, 0});
  return corners;
}

// Three sides of a box, which stands on the line between the arc's two placed rooms. It is as long
// as the rooms are, and narrow, so that it leaves little hole. A long one is a comb instead if the
// site is folded, or if no map could hold the box.
//
//     2 - - - 3
//     |       |
//     1       4
//     |       |
//    from ~~~ to
inline void aim_arc(const Site& site, const OpenArc& arc, int corridor, Random<>& random,
                    List<Point>& aims) {
  int length = 0;
  for (const End end : arc.ends) length += site.menu_of(site.beyond(end)).size + corridor;
  const int pitch = length / to_int(arc.ends.size());
  const Point from = site.box_of(site.room_of(arc.ends[0])).center();
  const Point to = site.box_of(site.room_of(arc.home())).center();
  const int chord = length_of(to - from);
  const Side leaves =
      random.chance(50) ? site.doors[arc.ends[0]].side : clockwise(site.doors[arc.home()].side);
  // These two are 256 long.
  const Point on = chord == 0 ? direction(leaves) * -256
                              : Point{(to.x - from.x) * 256 / chord, (to.y - from.y) * 256 / chord};
  const Point out = {-on.y, on.x};

  const int wider =
      greater(0, pitch * random.between(90, arc.rooms() > 4 ? 200 : 130) / 100 - chord);
  const int before = chord == 0 || random.chance(50) ? wider : 0;
  int height = greater(0, length * random.between(90, 120) / 100 - chord - 2 * wider) / 2;
  int base = 0;  // The height that clears the face's built side.
  walk_back(site, arc, [&](RoomId room) {
    const int bulge = dot(site.box_of(room).center() - from, out) / 256;
    if (bulge > pitch / 4) base = greater(base, bulge + pitch);
  });
  if (arc.rooms() > 100 && (site.folded || height > max_side)) {
    List<Point> corners = comb(length, chord, base + 4 * pitch, 4 * pitch);
    for (Point& corner : corners) corner = from + scaled(on, corner.x) + scaled(out, corner.y);
    return spread_along(corners, arc.rooms(), aims);
  }
  height = greater(height, base);
  const Point left = from - scaled(on, before);
  const Point right = to + scaled(on, wider - before);
  const std::array<Point, 6> corners = {
      from, left, left + scaled(out, height), right + scaled(out, height), right, to};
  spread_along(corners, arc.rooms(), aims);
}

}  // namespace warren::detail
