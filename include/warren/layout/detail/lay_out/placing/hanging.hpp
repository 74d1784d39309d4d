// Hangs one room on the stub of another: near its door, or else somewhere along its
// lane, which then becomes the corridor.
#pragma once

#include "warren/layout/detail/lay_out/placing/proposals.hpp"

namespace warren::detail {

class Hanger {
 public:
  Hanger(Site& site, DoorChooser& doors, LaneKeeper& lanes, Proposals& proposals, Random<>& random)
      : site_(site), doors_(doors), lanes_(lanes), proposals_(proposals), random_(random) {}

  // By a straight corridor, or a `bent` one. Each round draws one template and tries it in many
  // places, so that templates come by their weights, and not by how snugly they fit.
  bool near_by(End end, Interval length, int rounds, bool bent = false) {
    const RoomId room = site_.beyond(end);
    doors_.find_ranges(end, site_.plan.parts.is_bridge(end) && site_.plan.outer[end], ranges_);
    shortlist_.make(site_, room);
    bent = bent || site_.must_bend(end);
    const bool dead_end = site_.ends_at(room).size() == 1;
    for (int round = 0; round < rounds; ++round) {
      const Fit& fit = shortlist_.draw(random_);
      int tiles = random_.between(length.least, length.most);
      proposals_.all.clear();
      proposals_.offers.clear();
      for (int i = 0; i < samples; ++i) {
        if (round > 0) tiles = random_.between(length.least, length.most);
        const DoorPlace door = proposals_.any_door(ranges_);
        Proposal each = bent ? proposals_.sample_bent(end, door, fit, length)
                             : proposals_.sample(end, door, fit, tiles);
        if (each.pose == no_pose || !proposals_.is_free(each) || is_known(each)) continue;
        // Only small branches are pulled inward. A large one needs the space.
        const int pull = site_.folded ? 2 : greater(0, 2 - site_.load_of(end));
        const Rect box = proposals_.box_of(each);
        each.cost = proposals_.sprawl(box) * pull / 2 + straying(site_, room, box);
        proposals_.offer(each);
      }
      if (proposals_.build_best(dead_end ? 3 : 6)) return true;
    }
    return false;
  }

  // Whether a large branch could grow from a door.
  [[nodiscard]] bool has_space(End end, const DoorPlace& door) const {
    return site_.ground.is_empty(doors_.space_before(end, door, 400));
  }

  // At the first place along its lane where it fits, and has space if it is `large`.
  bool along_lane(End end, int least, bool large) {
    const Stub stub = site_.stub_of(end);
    shortlist_.make(site_, site_.beyond(end));
    const Rect rim = rim_of(site_).grown(3 * site_.menu_of(site_.beyond(end)).size + least);
    const auto corner = [&](std::size_t i) { return site_.lane_of(stub)[i]; };
    track_.assign(2, corner(0));
    int failures = 0;
    for (int walked = stub.door.width; rim.contains(track_.back()) && failures < 12; ++walked) {
      if (track_.back() == corner(track_.size() - 1)) track_.push_back(track_.back());
      const Point way = corner(track_.size() - 1) - track_.back();
      track_.back() = track_.back() + Point{clamped(way.x, -1, 1), clamped(way.y, -1, 1)};
      if (walked < least) continue;
      least = walked + 1 + walked / 16;  // On a long lane it looks less and less often.
      if (!place_at_end_of_track(stub, large)) continue;
      if (lanes_.mend()) return true;
      site_.undo_step();
      least += ++failures;
    }
    return false;
  }

 private:
  static constexpr int samples = 32;  // In a round.

  // Tries each side of the track's last tile twice.
  bool place_at_end_of_track(const Stub& stub, bool large) {
    for (std::size_t tries = 0; tries < 8; ++tries) {
      DoorPlace tip = {{}, stub.door.width, 0, all_sides[tries % 4]};
      tip.at = track_.back() - tip.front().corner();
      if (large && !has_space(stub.end, tip)) continue;
      const Proposal each = proposals_.sample(stub.end, tip, shortlist_.draw(random_), tip.width);
      if (each.pose == no_pose || !proposals_.is_free(each)) continue;
      site_.add_link(stub.end, stub.door, each.to, track_);
      if (proposals_.place_room(each) && proposals_.add_doors(stub.end)) return true;
      site_.undo_step();
    }
    return false;
  }

  [[nodiscard]] bool is_known(const Proposal& each) const {
    for (const Proposal& other : proposals_.all) {
      if (other.corner == each.corner && other.pose == each.pose) return true;
    }
    return false;
  }

  Site& site_;
  DoorChooser& doors_;
  LaneKeeper& lanes_;
  Proposals& proposals_;
  Random<>& random_;
  Shortlist shortlist_;
  List<DoorRange> ranges_;
  List<Point> track_;  // The part of a lane that has been walked.
};

}  // namespace warren::detail
