// Leads the search toward the places that rooms are bound to. A rule only turns a room down when
// its own turn comes, which is too late if the rooms before it have wandered off.
//
//     [placed]==[ ? ]- - -[   ]- - -( pin )      Each room that is left can cover only so much.
#pragma once

#include "warren/layout/detail/lay_out/placing/site.hpp"

namespace warren::detail {

// Where the middle of a bound room must lie, roughly, if the map has this frame.
inline Rect target_of(const Site& site, const LayOutRules::Bound& bound, const MapFrame& frame) {
  const int half = site.menu_of(bound.room).size / 2;
  Rect target = everywhere;
  if (const RoomWish* const wish = bound.wish) {
    if (wish->pin) target = moved(frame.origins(), *wish->pin);
    for (const std::optional<Side> side : {wish->edge, wish->outside}) {
      if (side) target = up_to(target, opposite(*side), half - frame.edges[*side].least);
    }
  }
  for (const auto& [side, other] : bound.beyond) {
    if (site.placed(other))
      target = up_to(target, opposite(side), -extent(site.box_of(other), side) - half);
  }
  for (const RoomId other : bound.stairs) {
    if (site.placed(other)) target = target.clipped(site.box_of(other));
  }
  return target;
}

constexpr Point nearest_in(Rect box, Point to) {
  return {greater(box.x, lesser(to.x, box.right() - 1)),
          greater(box.y, lesser(to.y, box.bottom() - 1))};
}

// What it costs the bound rooms that are still to come, in tiles, to have a room in `box`.
inline int straying(const Site& site, RoomId room, Rect box) {
  if (site.rules.bound.empty()) return 0;
  const MapFrame frame = site.frame_with(room, box);
  const Interval corridor = site.rules.options.corridor;
  int cost = 0;
  for (const LayOutRules::Bound& bound : site.rules.bound) {
    if (site.placed(bound.room) || bound.room == room || bound.links_to[room] < 0) continue;
    // The room from which the way there will go on: this one, unless another is nearer.
    int links = bound.links_to[room];
    Point from = box.center();
    for (const RoomId other : site.rooms) {
      if (bound.links_to[other] < 0 || bound.links_to[other] >= links) continue;
      links = bound.links_to[other];
      from = site.box_of(other).center();
    }
    const int size = site.menu_of(bound.room).size;
    const Rect target = target_of(site, bound, frame);
    const int reach = links * (size + (corridor.least + corridor.most) / 2) * 2 / 3;
    cost += 6 * lesser(max_side, greater(0, manhattan(from, nearest_in(target, from)) - reach));
    if (greater(target.width, target.height) <= 2 * size &&
        box.overlaps(rect_at(target.center()).grown(size / 3)))
      cost += 6 * size;
  }
  return cost;
}

}  // namespace warren::detail
