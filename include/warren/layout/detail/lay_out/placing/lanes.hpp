// Keeps a lane from every stub to the horizon, and routes winding corridors between doors.
//
// A step may build over lanes. It stands only if `mend` then finds each of them a new way:
//
//     +---+                  +---+    . . . . . .
//     |   s . . . . .   ->   |   s . .  +---+
//     +---+                  +---+      |new|
#pragma once

#include "warren/layout/detail/lay_out/placing/doors.hpp"
#include "warren/layout/detail/routing/router.hpp"

namespace warren::detail {

// The *rim*: the box round all that is built, and all of the lanes but their last straight runs.
inline Rect rim_of(const Site& site) {
  Rect rim = site.bounds;
  for (const Stub& stub : site.stubs) {
    const View<const Point> lane = site.lane_of(stub);
    for (std::size_t i = 0; i + 1 < lane.size(); ++i)
      rim = rim.joined(stroke(lane[i], lane[i], stub.door.width));
  }
  return rim;
}

class LaneKeeper {
 public:
  LaneKeeper(Site& site, DoorChooser& doors) : site_(site), doors_(doors) {}

  // Lets `mend` search for about three more lanes. That bounds the work of a step.
  void renew() { searches_ = 3 * full_search; }

  // Gives new stubs their lanes, and reroutes those that this step built over. If that fails, the
  // step must be undone.
  bool mend() {
    const Rect changed = site_.changed();
    drop_lanes([&](Rect run) { return !site_.ground.takes_corridor(run.clipped(changed)); });
    // One lane can shut in another door. Then that door goes first, and the lanes near it make way.
    for (int round = 0; round < 3; ++round) {
      Stub* const stuck = route_all();
      if (stuck == nullptr) return true;
      const Rect around = stuck->door.front().grown(8 << round);
      drop_lanes([&](Rect run) { return run.overlaps(around); });
      if (!route(*stuck)) return false;
    }
    return false;
  }

  // Builds the link of `end` by the shortest way from one of `starts` to one of `ends`, if that is
  // of a `wanted` length, and returns the length. It may cross lanes unless it is `careful`.
  std::optional<int> connect(End end, View<const DoorRange> starts, View<const DoorRange> ends,
                             Interval wanted, bool careful, int budget) {
    const int width = site_.width_of(end);
    begin_search();
    if (careful) list_lanes(end, other_end(end));
    start(starts, 0);
    const auto distance = [](Point at, const DoorRange& range) {
      return manhattan(at, range.facing(at).front().corner());
    };
    const auto guess = [&](Point at) {
      int least = horizon;
      for (const DoorRange& range : ends) least = lesser(least, distance(at, range));
      return least + least / 4;
    };
    const auto source = router_.find([&](Point at) { return price(at, width); }, guess,
                                     [&](Point at) { return guess(at) == 0; }, budget, track_);
    if (!source) return std::nullopt;
    int length = width;
    for (std::size_t i = 1; i < track_.size(); ++i) length += manhattan(track_[i - 1], track_[i]);
    if (!wanted.contains(length)) return std::nullopt;
    DoorPlace to;
    for (const DoorRange& range : ends) {
      if (distance(track_.back(), range) == 0) to = range.facing(track_.back());
    }
    site_.add_link(end, sources_[*source], to, track_);
    return length;
  }

 private:
  template <class Spoilt>
  void drop_lanes(Spoilt spoilt) {
    for (Stub& stub : site_.stubs)
      site_.each_run(stub, [&](Rect run) { stub.lane = spoilt(run) ? Range{} : stub.lane; });
  }

  // Returns a stub that it could not route, or null.
  Stub* route_all() {
    for (Stub& stub : site_.stubs) {
      if (stub.lane.count == 0) run_straight(stub);
    }
    for (Stub& stub : site_.stubs) {
      if (stub.lane.count == 0 && !route(stub)) return &stub;
    }
    return nullptr;
  }

  // Other lanes, with the wall round them. A stub with none yet keeps the front of its door.
  void list_lanes(End but, End nor) {
    in_the_way_.clear();
    for (const Stub& stub : site_.stubs) {
      if (stub.end == but || stub.end == nor) continue;
      if (stub.lane.count == 0) in_the_way_.push_back(stub.door.front().grown(1));
      site_.each_run(stub, [&](Rect run) { in_the_way_.push_back(run.grown(1)); });
    }
  }

  [[nodiscard]] bool is_open(Rect floor) const {
    for (const Rect& lane : in_the_way_) {
      if (lane.x < floor.right() && floor.x < lane.right() && lane.y < floor.bottom() &&
          floor.y < lane.bottom())
        return false;
    }
    return site_.ground.takes_corridor(floor);
  }
  [[nodiscard]] int price(Point at, int width) const {
    return is_open({at.x, at.y, width, width}) ? 1 : WayFinder::barred;
  }

  void begin_search() {
    in_the_way_.clear();
    router_.clear();
    sources_.clear();
  }

  // Lets the search begin at any of these doors.
  void start(View<const DoorRange> ranges, int cost) {
    for (const DoorRange& range : ranges) {
      for (int by = 0; by <= range.slide; ++by) {
        const DoorPlace door = range.first.slid(by);
        if (!is_open(door.front())) continue;
        router_.start(door.front().corner(), door.side, cost, to_u32(sources_.size()));
        sources_.push_back(door);
      }
    }
  }

  void run_straight(Stub& stub) {
    list_lanes(stub.end, stub.end);
    const Point front = stub.door.front().corner();
    const std::array<Point, 2> lane = {front, front + direction(stub.door.side) * horizon};
    if (is_open(stroke(lane[0], lane[1], stub.door.width))) site_.set_lane(stub, lane);
  }

  // To anywhere with a clear line to the horizon. The door moves if that helps much.
  bool route(Stub& stub) {
    const int width = stub.door.width;
    begin_search();
    list_lanes(stub.end, stub.end);
    start(std::array{DoorRange{stub.door}}, 0);
    doors_.find_ranges(stub.end, false, ranges_);
    start(ranges_, 60);
    const Rect rim = rim_of(site_).joined(site_.bounds.grown(width + 1));
    const auto gap_to = [&](Point at, Side side) {
      return extent(rim, side) + 1 + extent({at.x, at.y, width, width}, opposite(side));
    };
    const auto guess = [&](Point at) {
      return 3 * greater(0, lesser(lesser(gap_to(at, Side::north), gap_to(at, Side::south)),
                                   lesser(gap_to(at, Side::east), gap_to(at, Side::west))));
    };
    Point horizon_at;
    const auto ends = [&](Point at) {
      for (const Side side : all_sides) {
        horizon_at = at + direction(side) * horizon;
        if (site_.ground.is_empty(stroke(at, at + direction(side) * 12, width)) &&
            is_open(stroke(at, horizon_at, width)))
          return true;
      }
      return false;
    };
    const int size =
        site_.menu_of(site_.room_of(stub.end)).size + site_.menu_of(site_.beyond(stub.end)).size;
    const int allowed = lesser(searches_, full_search) * size;
    int budget = allowed;
    const auto source =
        router_.find([&](Point at) { return price(at, width); }, guess, ends, budget, track_);
    searches_ -= (allowed - budget) / size;
    if (!source) return false;
    track_.push_back(horizon_at);
    site_.move_door(stub, sources_[*source]);
    site_.set_lane(stub, track_);
    return true;
  }

  // The tiles that one search may try, for each tile of the sides of its link's two rooms.
  static constexpr int full_search = 14;

  int searches_ = 0;
  Site& site_;
  DoorChooser& doors_;
  WayFinder router_;
  List<Rect> in_the_way_;
  List<DoorPlace> sources_;  // The doors that a search began at.
  List<DoorRange> ranges_;
  List<Point> track_;
};

}  // namespace warren::detail
