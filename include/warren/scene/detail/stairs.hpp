// Gives a stair, which is one tile on two floors, a direction and a footprint.
//
//     above    .  :  :  h        The footprint takes in the stair's own tile. It is a well in the
//     below    f  /  /  .        floor above. The *foot* and the *head* must be free floor.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/scene/detail/storey.hpp"

namespace warren::detail::building {

struct Flight {
  Rect steps;
  Side climbs;
};

class StairFitter {
 public:
  StairFitter(Storey& above, Storey& below, RoomId upper, RoomId lower, Point stair)
      : above_(above), below_(below), upper_(upper), lower_(lower), stair_(stair) {}

  // The longest that fits. It is marked on both storeys.
  std::optional<Flight> fit(int most) {
    for (int run = most; run > 0; --run) {
      for (int before = 0; before < run; ++before) {
        for (const Side side : all_sides) {
          const Point way = direction(side);
          const Point foot = stair_ - way * (before + 1);
          const Point head = foot + way * (run + 1);
          const Rect steps = rect_at(foot + way).joined(rect_at(head - way));
          if (!takes(below_, lower_, steps, foot) || !takes(above_, upper_, steps, head)) continue;
          for (const Point at : points_in(steps)) {
            below_[at].stairs = true;
            above_[at].built = Built::well;
          }
          below_[foot].marked = above_[head].marked = true;
          return Flight{steps, side};
        }
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] static bool is_free(const Storey& storey, RoomId room, Point at) {
    if (!storey.area.contains(at)) return false;
    const Plot& plot = storey[at];
    return plot.built == Built::floor && plot.room == room && !plot.blocked && !plot.stairs &&
           !plot.door && !is_threshold(plot.tile);
  }

  [[nodiscard]] bool takes(const Storey& storey, RoomId room, Rect steps, Point landing) const {
    if (!is_free(storey, room, landing) || storey[stair_].stairs ||
        storey[stair_].built != Built::floor)
      return false;
    List<Point> beside;
    for (const Point at : points_in(steps)) {
      if (at == stair_) continue;
      if (!is_free(storey, room, at) || storey[at].marked) return false;
      for (const Side side : all_sides) {
        const Point next = at + direction(side);
        const Plot& plot = storey[next];
        if (steps.contains(next)) continue;
        // Another way, or what blocks and may have to be walked up to, would be cut off.
        if (plot.door || plot.bridged || plot.stairs || plot.built == Built::well ||
            is_threshold(plot.tile))
          return false;
        if (is_free(storey, room, next)) beside.push_back(next);
      }
    }
    return meet_nearby(storey, room, steps, landing, beside);
  }

  // The stair's own tile was never part of a way across the room, but the others may have been.
  static bool meet_nearby(const Storey& storey, RoomId room, Rect steps, Point landing,
                          View<const Point> beside) {
    const Rect box = steps.grown(4);
    Grid<bool> seen(box.size());
    List<Point> pending(1, landing);
    seen[landing - box.corner()] = true;
    flood(pending, [&](Point at, Point) {
      return box.contains(at) && !steps.contains(at) && is_free(storey, room, at) &&
             !std::exchange(seen[at - box.corner()], true);
    });
    for (const Point at : beside) {
      if (!seen[at - box.corner()]) return false;
    }
    return true;
  }

  Storey& above_;
  Storey& below_;
  RoomId upper_;
  RoomId lower_;
  Point stair_;
};

}  // namespace warren::detail::building
