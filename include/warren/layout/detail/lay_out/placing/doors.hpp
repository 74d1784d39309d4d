// Where a placed room's stubs are, and where else they could be. A stub may move round its room,
// but not past another door, or links might cross. Only a branch on the outside is `free` of that.
//
//     +--D-~~~~s~~~~+      s the stub    ~ where it may go
//     |             ~      D other doors
//     +------D-~~~~~+
#pragma once

#include "warren/layout/detail/lay_out/placing/steering.hpp"

namespace warren::detail {

class DoorChooser {
 public:
  DoorChooser(Site& site, Random<>& random)
      : site_(site), random_(random), sides_(site.doors.size()) {}

  // Where a stub's door could be. It stays between its neighbours unless it is `free`.
  void find_ranges(End end, bool free, List<DoorRange>& ranges) const {
    ranges.clear();
    const RoomId room = site_.room_of(end);
    const DoorPlace now = site_.doors[end];
    if (now.required) return ranges.push_back({now});
    const Outline& outline = site_.outline_of(room);
    const View<const End> ends = site_.ends_at(room);
    const auto round = [&](const DoorPlace& door) { return outline.way_round(now, door); };
    int next = outline.perimeter;
    int last = -1;
    for (const End other : free ? View<const End>() : ends) {
      if (other == end) continue;
      next = lesser(next, round(site_.doors[other]));
      last = greater(last, round(site_.doors[other]));
    }
    for (const Opening& opening : outline.openings) {
      if (!opening.serves(site_.plan.want(end))) continue;
      const DoorRange range = opening.range_for(now.width).moved(site_.places[room].corner);
      bool running = false;
      for (int by = 0; by <= range.slide; ++by) {
        const DoorPlace door = range.first.slid(by);
        bool allowed = round(door) < next || round(door) > last;
        for (const End other : ends)
          allowed = allowed && (other == end || !door.touches(site_.doors[other]));
        if (allowed && running) ++ranges.back().slide;
        if (allowed && !running) ranges.push_back({door});
        running = allowed;
      }
    }
  }

  // Whether a room's doors are apart, and in the order of the plan.
  [[nodiscard]] bool in_order(RoomId room) const {
    int wraps = 0;
    bool apart = true;
    site_.plan.rings.each_end(room, [&](End end) {
      const DoorPlace& door = site_.doors[end];
      wraps += site_.doors[site_.plan.rings.next[end]].rank <= door.rank ? 1 : 0;
      for (const End other : site_.ends_at(room))
        apart &= other == end || !door.touches(site_.doors[other]);
    });
    return apart && wraps == 1;
  }

  // Whether a room, there, has open doors for all its links. That of `first` must be `way_in`, and
  // that of the next in its ring `way_on`, if there is one.
  bool fit(PoseId pose, Point corner, End first, const DoorPlace& way_in,
           const DoorPlace* way_on = nullptr) {
    requests_.clear();
    for (End end = first; requests_.empty() || end != first; end = site_.plan.rings.next[end])
      requests_.push_back({site_.plan.want(end), end});
    const auto pin = [&](DoorRequest& request, const DoorPlace& door) {
      request.pinned = true;
      request.door = door.moved(Point{} - corner);
    };
    pin(requests_[0], way_in);
    if (way_on != nullptr && requests_.size() > 1) pin(requests_[1], *way_on);
    return fit_requests(pose, corner, 60);
  }

  // The same for a placed room that has no door yet.
  bool fit_freely(RoomId room) {
    requests_.clear();
    site_.plan.rings.each_end(room, [&](End end) {
      requests_.push_back({site_.plan.want(end), end});
    });
    // Any of its links may have the first doorway.
    if (!requests_.empty())
      std::rotate(requests_.begin(), requests_.begin() + random_.below(to_u32(requests_.size())),
                  requests_.end());
    return fit_requests(site_.places[room].pose, site_.places[room].corner, 400);
  }

  // Makes stubs of the doors that `fit` found.
  void add_stubs(Point corner) {
    for (const DoorRequest& request : requests_) {
      if (!request.pinned) site_.add_stub(request.end, request.door.moved(corner));
    }
  }

  // Moves a stub's door to where its link has the best prospects. Returns how poor those are.
  int improve(Stub& stub) {
    find_ranges(stub.end, false, ranges_);
    int least = INT32_MAX;
    DoorPlace best = stub.door;
    for (const DoorRange& range : ranges_) {
      const int step = 1 + range.slide / 3;
      for (int by = range.slide == 0 ? 0 : random_.between(0, step - 1); by <= range.slide;
           by += step) {
        const DoorPlace door = range.first.slid(by);
        const int cost = door_cost(stub.end, door, least);
        if (cost < least) best = door;
        least = lesser(least, cost);
      }
    }
    site_.move_door(stub, best);
    return least;
  }

  // Where the room beyond a door will probably stand.
  [[nodiscard]] Rect space_before(End end, const DoorPlace& door, int percent = 100) const {
    const int size = greater(door.width, site_.menu_of(site_.beyond(end)).size * percent / 100);
    const DoorPlace wide = {door.at - along(door.side) * ((size - door.width) / 2), size, 0,
                            door.side};
    return wide.ahead(2, size);
  }

 private:
  bool fit_requests(PoseId pose, Point corner, int budget) {
    const auto open = [&](const DoorPlace& door, View<const DoorRequest> earlier) {
      for (const DoorRequest& other : earlier) {
        if (!other.pinned &&
            door.front().grown(site_.rules.options.wall).overlaps(other.door.front()))
          return false;
      }
      const Rect front = door.moved(corner).front();
      return site_.ground.takes_corridor(front) && is_on_map(front);
    };
    return DoorFit(site_.outlines, site_.outlines[pose], requests_, open, budget)
        .run(requests_.size());
  }

  [[nodiscard]] bool is_on_map(Rect box) const {
    return !site_.rules.hard || site_.frame_with(no_room, box).is_possible();
  }

  // How poor a link's prospects are from a door, roughly in tiles. It may stop at `enough`.
  int door_cost(End end, const DoorPlace& door, int enough) {
    const RoomId far_room = site_.beyond(end);
    const int size = site_.menu_of(far_room).size;
    int cost = (sides_of(end) & side_bit(door.side)) == 0 ? 4 * size : 0;
    for (const End other : site_.ends_at(site_.room_of(end))) {
      if (other != end) cost += greater(0, size - manhattan(door.at, site_.doors[other].at));
    }
    if (cost >= enough) return INT32_MAX;
    if (!site_.ground.takes_corridor(door.front())) return cost + 1'000 * size;
    if (site_.placed(far_room)) {
      const Rect box = site_.box_of(far_room);
      const Point at = door.front().corner() + direction(door.side);
      return cost + 4 * manhattan(at, {clamped(at.x, box.x, box.right() - 1),
                                       clamped(at.y, box.y, box.bottom() - 1)});
    }
    const Rect space = space_before(end, door);
    if (!is_on_map(space)) cost += is_on_map(space_before(end, door, 60)) ? 2 * size : 8 * size;
    cost += straying(site_, far_room, space) / 2;
    if (!site_.ground.is_empty(space))
      cost += site_.ground.is_empty(space_before(end, door, 60)) ? size : 3 * size;
    for (const Stub& other : site_.stubs) {
      if (cost >= enough) return INT32_MAX;
      if (other.end == end || !site_.plan.parts.is_bridge(other.end)) continue;
      const Rect shared = space.clipped(space_before(other.end, other.door));
      if (!shared.empty()) cost += 2 * shared.width * shared.height / size;
    }
    return cost;
  }

  // The sides from which the room beyond can be entered. It matters where rooms cannot turn.
  std::uint8_t sides_of(End end) {
    std::uint8_t& sides = sides_[end];
    if (sides != 0) return sides;
    for (const Fit& fit : site_.menu_of(site_.beyond(end)).fits) {
      for (std::uint32_t poses = fit.poses; poses != 0 && sides != 15; poses &= poses - 1) {
        for (const Opening& opening :
             site_.outlines[lowest_pose(site_.data, fit, poses)].openings) {
          if (opening.serves(site_.plan.want(other_end(end))))
            sides |= side_bit(opposite(opening.whole.side));
        }
      }
    }
    return sides;
  }

  Site& site_;
  Random<>& random_;
  List<std::uint8_t> sides_;  // By end; 0 until it is known.
  List<DoorRequest> requests_;
  List<DoorRange> ranges_;
};

}  // namespace warren::detail
