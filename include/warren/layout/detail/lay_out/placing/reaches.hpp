// Where a room can go, to meet a door of another by a corridor. The other's door can slide
// along its wall, and the corridor has a range of lengths, so the answer is a box:
//
//     | ~      # # #      ~ where the other room's door can be
//     | ~      # # #      # its *target*: where a door can be that meets it
//
// The *reach* of a pose is the box of its corners that put one of its own doors in a target.
#pragma once

#include "warren/layout/detail/lay_out/outlines.hpp"
#include "warren/layout/detail/lay_out/placing/bends.hpp"

namespace warren::detail {

struct Target {
  DoorRange range;
  Rect across;
  std::optional<DoorPlace> before_bend = {};  // The room's own door, if `range` is a turned one.
  int apart = INT32_MAX;                      // From the nearest target of the room's other link.
};

inline void list_targets(View<const DoorRange> ranges, Interval length, List<Target>& targets) {
  targets.clear();
  for (const DoorRange& range : ranges) targets.push_back({range, range.across(length)});
}

// Those round one corner. Of a door that can slide, only the ends and the middle are tried.
inline void add_bent_targets(View<const DoorRange> ranges, Interval length, List<Target>& targets) {
  for (const DoorRange& range : ranges) {
    for (int by = 0; by <= range.slide; by += greater(1, range.slide / 2)) {
      const DoorPlace door = range.first.slid(by);
      for (int lead = 0; lead < length.most; lead += 1 + length.most / 10) {
        for (const Side toward : {clockwise(door.side), anticlockwise(door.side)}) {
          const DoorRange turned = {turned_door(door, lead, toward)};
          targets.push_back({turned, turned.across(rest_after(lead, length)), door});
        }
      }
    }
  }
}

// Sets each one's `apart`, and returns the least. A room narrower than that cannot join the two.
inline int measure_targets(View<Target> ins, View<Target> outs) {
  int least = INT32_MAX;
  for (Target& in : ins) {
    for (Target& out : outs) {
      const Rect a = in.across;
      const Rect b = out.across;
      const int apart = greater(greater(a.x - b.right(), b.x - a.right()),
                                greater(a.y - b.bottom(), b.y - a.bottom()));
      in.apart = lesser(in.apart, apart);
      out.apart = lesser(out.apart, apart);
    }
    least = lesser(least, in.apart);
  }
  return least;
}

struct Reach {
  Rect corners;
  DoorRange own;
  const Target* other;
};

inline void find_reaches(const Outline& outline, Want want, View<const Target> targets, int span,
                         List<Reach>& reaches) {
  reaches.clear();
  for (const Opening& opening : outline.openings) {
    if (!opening.serves(want)) continue;
    const Side facing = opposite(opening.whole.side);
    for (const Target& target : targets) {
      if (target.range.first.side != facing || target.apart >= span) continue;
      const DoorRange own = opening.range_for(target.range.first.width);
      reaches.push_back({corners_for(own, target.across), own, &target});
    }
  }
}

}  // namespace warren::detail
