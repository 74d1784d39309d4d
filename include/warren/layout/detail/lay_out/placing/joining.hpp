// Builds a link between two rooms that are both placed.
#pragma once

#include "warren/layout/detail/lay_out/placing/lanes.hpp"

namespace warren::detail {

class Joiner {
 public:
  Joiner(Site& site, DoorChooser& doors, LaneKeeper& lanes)
      : site_(site), doors_(doors), lanes_(lanes) {}

  bool straight(End end, Interval length) {
    find_ranges(end);
    for (const DoorRange& start : starts_) {
      for (const DoorRange& finish : ends_) {
        const Rect shared = start.across(length).clipped(finish.places());
        if (finish.first.side != opposite(start.first.side) || shared.empty()) continue;
        const DoorPlace from = start.facing(shared.center());
        const DoorPlace to = finish.facing(shared.center());
        if (!site_.ground.takes_corridor(corridor_between(from, to))) continue;
        site_.add_link(end, from, to);
        if (stands(end)) return true;
      }
    }
    return false;
  }

  // By the shortest way, if that is of such a length. If it is `careful` it keeps off the lanes.
  bool winding(End end, Interval length, bool careful) {
    find_ranges(end);
    if (site_.room_of(end) == site_.beyond(end)) {  // Either door could take the other's place.
      starts_.assign(1, {site_.doors[end]});
      ends_.assign(1, {site_.doors[other_end(end)]});
    }
    const int budget = 100 + 20 * lesser(length.most, 3'000);
    return lanes_.connect(end, starts_, ends_, length, careful, budget) && stands(end);
  }

 private:
  void find_ranges(End end) {
    doors_.find_ranges(end, false, starts_);
    doors_.find_ranges(other_end(end), false, ends_);
  }

  bool stands(End end) {
    if (doors_.in_order(site_.room_of(end)) && site_.keeps_rules() && lanes_.mend()) return true;
    site_.undo_step();
    return false;
  }

  Site& site_;
  DoorChooser& doors_;
  LaneKeeper& lanes_;
  List<DoorRange> starts_;
  List<DoorRange> ends_;
};

}  // namespace warren::detail
