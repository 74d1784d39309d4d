// Corridors that turn one corner. The search knows only straight ones, so it is shown a *turned*
// door: one in the side of the corner, from which the rest of the way is straight.
//
//     room D==t          D the room's door    = the first leg
//             |          t the turned door    | the rest
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/grid.hpp"
#include "warren/layout/detail/lay_out/door_place.hpp"

namespace warren::detail {

// On the tiles, the way round the corner is `lead` + 1 + the rest.
constexpr DoorPlace turned_door(const DoorPlace& door, int lead, Side toward) {
  const Rect corner = door.ahead(1 + lead, door.width);
  const bool far_side = toward == Side::east || toward == Side::south;
  return {corner.corner() + direction(toward) * (far_side ? door.width - 1 : 0), door.width, 0,
          toward};
}

// How long the rest may be, for the whole to be of such a length.
constexpr Interval rest_after(int lead, Interval whole) {
  return {greater(0, whole.least - lead - 1), whole.most - lead - 1};
}

constexpr bool is_bent(const DoorPlace& from, const DoorPlace& to) {
  return to.side != opposite(from.side);
}

// Of a brush that goes from one door to the other, which is at right angles to it.
constexpr std::array<Point, 3> track_round_a_corner(const DoorPlace& from, const DoorPlace& to) {
  const Point first = from.front().corner();
  const Point last = to.front().corner();
  return {first, direction(from.side).x != 0 ? Point{last.x, first.y} : Point{first.x, last.y},
          last};
}

// The floor between two doors. The second part is empty if they face each other.
constexpr std::array<Rect, 2> legs_between(const DoorPlace& from, const DoorPlace& to) {
  if (!is_bent(from, to)) return {corridor_between(from, to), Rect{}};
  const auto [first, bend, last] = track_round_a_corner(from, to);
  return {stroke(first, bend, from.width), stroke(bend, last, from.width)};
}

template <class Stretches>
bool is_straight(const DoorPlace& from, const DoorPlace& to, const Stretches& stretches) {
  if (is_bent(from, to)) return false;
  bool within = true;
  for (const auto& each : stretches)
    within = within && corridor_between(from, to).contains(each.area);
  return within;
}

// The floor tiles on the shortest way between two doors, over these stretches.
template <class Stretches>
int length_on_tiles(const DoorPlace& from, const DoorPlace& to, const Stretches& stretches) {
  if (is_straight(from, to, stretches)) return length_between(from, to);
  Rect box = stretches[0].area;
  for (const auto& each : stretches) box = box.joined(each.area);
  constexpr int far_out_of_range = 100;
  if (greater(box.width, box.height) > far_out_of_range) return box.width + box.height;
  Grid<int> steps(box.size());  // -1 where there is floor that has not been reached.
  const Point shift = Point{} - box.corner();
  for (const auto& each : stretches) steps.fill(moved(each.area, shift), -1);
  List<Point> order;
  for (const Point at : points_in(moved(from.corridor(1), shift))) {
    steps[at] = 1;
    order.push_back(at);
  }
  flood(order, [&](Point next, Point last) {
    if (steps.get(next) != -1) return false;
    steps[next] = steps[last] + 1;
    return true;
  });
  int least = INT32_MAX;
  for (const Point at : points_in(moved(to.corridor(1), shift))) least = lesser(least, steps[at]);
  return least;
}

}  // namespace warren::detail
