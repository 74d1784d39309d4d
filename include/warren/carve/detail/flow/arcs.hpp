// The unbuilt side of a face, and the curve that its rooms should follow.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "warren/carve/detail/flow/site.hpp"

namespace warren::detail {

// Unplaced rooms that lead from one stub to another, with a face on their left.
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
    if (!site.built[end / 2]) return false;
    visit(site.room_of(end));
    end = site.plan.parts.bridge[end / 2] ? rings.next[end] : rings.round_face(end);
  }
  return true;
}

inline void trace_arc(const Site& site, End stub, OpenArc& arc) {
  const FlowPlan& plan = site.plan;
  arc.ends.assign(1, stub);
  arc.clean = !plan.outer[stub];
  for (End end = stub; !site.placed(site.beyond(end)); arc.ends.push_back(end)) {
    const RoomId room = site.beyond(end);
    for (end = plan.rings.round_face(end); plan.parts.bridge[end / 2]; end = plan.rings.next[end])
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
      if (seen[face] || plan.outer[face] || plan.parts.bridge[face / 2]) continue;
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

constexpr int length_of(Point way) {
  const int longer = chebyshev(way, {});
  return longer + (manhattan(way, {}) - longer) * 3 / 8;
}

// Three sides of a box, which stands on the line between the arc's two placed rooms. It is as long
// as the rooms are, and narrow, so that it leaves little hole.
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
  const auto scaled = [](Point way, int by) { return Point{way.x * by / 256, way.y * by / 256}; };

  const int wider =
      greater(0, pitch * random.between(90, arc.rooms() > 4 ? 200 : 130) / 100 - chord);
  const int before = chord == 0 || random.chance(50) ? wider : 0;
  int height = greater(0, length * random.between(90, 120) / 100 - chord - 2 * wider) / 2;
  walk_back(site, arc, [&](RoomId room) {
    const int bulge = dot(site.box_of(room).center() - from, out) / 256;
    if (bulge > pitch / 4) height = greater(height, bulge + pitch);
  });
  const Point left = from - scaled(on, before);
  const Point right = to + scaled(on, wider - before);
  const std::array<Point, 6> corners = {
      from, left, left + scaled(out, height), right + scaled(out, height), right, to};
  std::int64_t total = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) total += length_of(corners[i] - corners[i - 1]);
  aims.clear();
  for (std::size_t room = 1; room <= arc.rooms(); ++room) {
    int left_to_go = to_int(total * to_int(room) / to_int(arc.ends.size()));
    std::size_t side = 0;
    for (; side < 4 && left_to_go >= length_of(corners[side + 1] - corners[side]); ++side)
      left_to_go -= length_of(corners[side + 1] - corners[side]);
    const Point way = corners[side + 1] - corners[side];
    aims.push_back(corners[side] + scaled(way, left_to_go * 256 / greater(1, length_of(way))));
  }
}

}  // namespace warren::detail
