// Where a room can go, to meet a door of another by a straight corridor. The other's door can slide
// along its wall, and the corridor has a range of lengths, so the answer is a box:
//
//     | ~      # # #      ~ where the other room's door can be
//     | ~      # # #      # its *target*: where a door can be that meets it
//
// The *reach* of a pose is the box of its corners that put one of its own doors in a target.
#pragma once

#include "warren/layout/detail/lay_out/outlines.hpp"

namespace warren::detail {

struct Target {
  DoorRange range;
  Rect across;
  int apart = INT32_MAX;  // From the nearest target of the room's other link.
};

inline void list_targets(View<const DoorRange> ranges, Interval length, List<Target>& targets) {
  targets.clear();
  for (const DoorRange& range : ranges) targets.push_back({range, range.across(length)});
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
  DoorRange other;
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
      reaches.push_back({corners_for(own, target.across), own, target.range});
    }
  }
}

}  // namespace warren::detail
