// Places a room that no door leads to from those before, where there are hard rules: the first of
// the level, or one that only stairs or portals lead to.
#pragma once

#include "warren/layout/detail/lay_out/placing/proposals.hpp"

namespace warren::detail {

class Starter {
 public:
  Starter(Site& site, DoorChooser& doors, LaneKeeper& lanes, Random<>& random)
      : site_(site), doors_(doors), lanes_(lanes), random_(random) {}

  bool place(RoomId room) {
    constexpr int samples = 48 + choosy_samples;
    site_.kept_lanes.clear();
    site_.go_to_floor(site_.floor_of(room));
    shortlist_.make(site_, room);
    for (int i = 0; i < samples; ++i) {
      const PoseId pose = draw_pose(site_.data, shortlist_.draw(random_), random_);
      const Point corner = any_corner(room, pose, i);
      if (!site_.takes(room, pose, corner)) continue;
      site_.add_room(room, pose, corner);
      if (site_.keeps_rules() && doors_.fit_freely(room)) {
        doors_.add_stubs(corner);
        for (std::size_t stub = site_.stubs.size(); stub-- > 0;) doors_.improve(site_.stubs[stub]);
        if (lanes_.mend()) return true;
      }
      site_.undo_step();
      site_.go_to_floor(site_.floor_of(room));
    }
    return false;
  }

 private:
  static constexpr int choosy_samples = 8;

  // One of the best for stairs, until those have failed.
  Point any_pad(PoseId pose, int sample) {
    const bool choosy = sample < choosy_samples && site_.setbacks < 8;
    Point chosen = {};
    int least = INT32_MAX;
    std::uint32_t equals = 0;
    for (const Point pad : site_.pads_of(pose)) {
      const int cost = choosy ? awkwardness(site_.data.poses[pose], pad) : 0;
      if (cost < least) equals = 0;
      least = lesser(least, cost);
      if (cost == least && random_.below(++equals) == 0) chosen = pad;
    }
    return chosen;
  }

  // Under the stairs that lead to it, or else about the rest of the level: the later the further.
  Point any_corner(RoomId room, PoseId pose, int sample) {
    if (site_.rooms.empty()) return {};
    const LayOutRules::Bound* const bound = site_.rules.of(room);
    for (const RoomId other :
         bound != nullptr ? View<const RoomId>(bound->stairs) : View<const RoomId>()) {
      if (!site_.placed(other)) continue;
      const Point above = site_.places[other].corner + any_pad(site_.places[other].pose, sample);
      return above - any_pad(pose, sample);
    }
    const Rect box = site_.outlines[pose].at({});
    const Rect near_by = site_.bounds.grown((box.width + box.height) * sample / 24);
    const int x = random_.between(near_by.x, near_by.right() - 1);
    Point middle = {x, random_.between(near_by.y, near_by.bottom() - 1)};
    if (bound != nullptr) middle = nearest_in(target_of(site_, *bound, site_.frame()), middle);
    // A room on an edge must be on it to the tile.
    for (const std::optional<Side> side :
         {bound && bound->wish ? bound->wish->edge : std::nullopt,
          bound && bound->wish ? bound->wish->outside : std::nullopt}) {
      if (!side) continue;
      const Interval edge = site_.frame().edges[*side];
      const int now = extent(moved(box, middle - box.center()).grown(site_.rules.margin), *side);
      middle = middle + direction(*side) * (clamped(now, edge.least, edge.most) - now);
    }
    return middle - box.center();
  }

  Site& site_;
  DoorChooser& doors_;
  LaneKeeper& lanes_;
  Random<>& random_;
  Shortlist shortlist_;
};

}  // namespace warren::detail
