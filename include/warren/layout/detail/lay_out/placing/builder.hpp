// Builds a plan step by step. A step does one of three things, at the stub whose turn it is:
//
//   hangs one room on it                              Hanger, hanging.hpp
//   closes a loop, with all the rooms that it lacks   Closer, closing.hpp
//   joins it to a stub of another placed room         Joiner, joining.hpp
//
// It tries these ways in turn, and the last cannot fail:
//
//   as asked -> go back and make the last few steps again -> a longer corridor -> the last resort
#pragma once

#include "warren/layout/detail/lay_out/placing/closing.hpp"
#include "warren/layout/detail/lay_out/placing/hanging.hpp"
#include "warren/layout/detail/lay_out/placing/joining.hpp"
#include "warren/layout/detail/lay_out/placing/last_resort.hpp"

namespace warren::detail {

class FlowBuilder {
 public:
  FlowBuilder(Site& site, Interval corridor, Random<>& random)
      : site_(site), corridor_(corridor), random_(random) {}

  // Without `searching` it takes the last resort at every step. False if the level grew larger
  // than a map can be.
  bool run(bool searching = true) {
    while (site_.rooms.size() < site_.places.size() || !site_.stubs.empty()) {
      site_.begin_step(marks_[step_ % marks_.size()]);
      lanes_.renew();
      site_.setbacks = step_ <= stuck_at_ ? setbacks_here_ : 0;
      oldest_ = greater(oldest_, step_ + 1 - lesser(step_ + 1, marks_.size()));
      if (!take_step(searching)) continue;
      for (const RoomId room : site_.new_rooms()) step_of_[room] = step_;
      ++step_;
      // Steps that can no longer be taken back have already made it too large.
      if (marks_[oldest_ % marks_.size()].bounds.size().area() > max_tiles ||
          greater(site_.bounds.width, site_.bounds.height) > max_side)
        return false;
    }
    return site_.bounds.size().area() <= max_tiles;
  }

 private:
  static constexpr int large_branch = 24;       // Rooms.
  static constexpr int most_setbacks_here = 6;  // For one step that will not stand.

  // False if it went back instead.
  bool take_step(bool searching) {
    if (site_.stubs.empty()) {
      place_first_room(searching);
      return true;
    }
    choose_arc();
    if (searching) keep_lanes();
    if (searching && needs_space()) {
      if (hanger_.along_lane(arc_.ends[0], corridor_.least, true)) return true;
    } else if (searching) {
      if (as_asked()) return true;
      if (go_back()) return false;
      if (at_any_length()) return true;
    }
    last_resort();
    return true;
  }

  // Of the level, or of rooms that only portals lead to.
  void place_first_room(bool searching) {
    const Parts& parts = site_.plan.parts;
    const std::uint32_t* root = parts.roots.begin();
    while (site_.placed(parts.rooms_of(parts.all[*root])[0])) ++root;
    place_beyond_rim(site_, first_room(site_, parts.all[*root], random_), no_end, random_);
    if (!searching) return;
    Site::Mark alone;
    site_.save(alone);
    for (std::size_t i = site_.stubs.size(); i-- > 0;) {
      doors_.improve(site_.stubs[i]);
      site_.stubs[i].lane = {};
    }
    if (!lanes_.mend()) site_.restore(alone);
  }

  // The work whose turn it is. Among loops, that is the face that lacks fewest rooms. Unless the
  // arc is clean, only its first room is hung.
  void choose_arc() {
    const FlowPlan& plan = site_.plan;
    End first = site_.stubs[0].end;
    for (const Stub& stub : site_.stubs)
      first = plan.turn[stub.end] < plan.turn[first] ? stub.end : first;
    arc_.ends.assign(1, first);
    arc_.clean = false;
    if (plan.parts.is_bridge(first)) return;
    std::size_t best = SIZE_MAX;
    for (const Stub& stub : site_.stubs) {
      if (plan.turn[stub.end] != plan.turn[first]) continue;
      trace_arc(site_, stub.end, other_);
      if (!other_.clean && other_.rooms() == 0) continue;
      const std::size_t kind = other_.clean ? 0 : plan.outer[stub.end] ? 2 : 1;
      const std::size_t cost = (kind << 24) + 4 * other_.rooms() + random_.below(4);
      if (cost < best) std::swap(arc_, other_);
      best = lesser(best, cost);
    }
  }

  // A branch must not be built round while it waits.
  void keep_lanes() {
    site_.kept_lanes.clear();
    for (const Stub& stub : site_.stubs) {
      if (stub.end == arc_.ends[0] || site_.weight_of(stub.end) == 1) continue;
      site_.each_run(stub, [&](Rect run) { site_.kept_lanes.push_back(run); });
    }
  }

  // A large branch that is hemmed in takes one long corridor out to open ground, and not many.
  bool needs_space() {
    const End end = arc_.ends[0];
    return site_.weight_of(end) >= large_branch && !hanger_.has_space(end, site_.doors[end]);
  }

  [[nodiscard]] bool joins() const { return arc_.clean && arc_.rooms() == 0; }

  bool as_asked() {
    const End end = arc_.ends[0];
    if (joins()) return joiner_.straight(end, corridor_) || joiner_.winding(end, corridor_, false);
    if (!arc_.clean) return hanger_.straight(end, corridor_, 8);
    if (arc_.rooms() == 1) return closer_.straight(arc_, corridor_, corridor_, 1);
    for (const std::size_t width : {6U, 12U, 24U}) {
      if (closer_.straight(arc_, corridor_, corridor_, width)) return true;
    }
    return false;
  }

  // To the step that placed the room at fault, and further each time that does not help.
  bool go_back() {
    if (step_ > stuck_at_) {
      stuck_at_ = step_;
      setbacks_here_ = 0;
    }
    std::size_t to = step_of_[site_.room_of(arc_.ends[0])];
    if (arc_.clean) to = greater(to, step_of_[site_.room_of(arc_.home())]);
    if (to < oldest_ || setbacks_here_ == most_setbacks_here || setbacks_left_ == 0) return false;
    step_ = to - lesser(to - oldest_, to_size(setbacks_here_ / 2));
    ++setbacks_here_;
    --setbacks_left_;
    site_.restore(marks_[step_ % marks_.size()]);
    return true;
  }

  bool at_any_length() {
    const End end = arc_.ends[0];
    const int size = site_.menu_of(site_.beyond(end)).size;
    const Interval longer = {corridor_.least, corridor_.most + size / 3};
    const Interval any = {0, horizon};
    lanes_.renew();
    if (joins()) {
      return joiner_.straight(end, {0, longer.most}) || joiner_.winding(end, {0, 300}, false) ||
             joiner_.winding(end, any, true);
    }
    if (arc_.clean && (closer_.straight(arc_, corridor_, longer, 16) ||
                       closer_.winding(arc_, corridor_, 12) || closer_.winding(arc_, longer, 24))) {
      return true;
    }
    if (hanger_.straight(end, longer, 3)) return true;
    for (const bool large : {false, true}) {
      lanes_.renew();
      if (hanger_.along_lane(end, corridor_.least, large)) return true;
    }
    return false;
  }

  void last_resort() {
    const End end = arc_.ends[0];
    joins() ? join_at_rim(site_, end) : place_beyond_rim(site_, site_.beyond(end), end, random_);
  }

  Site& site_;
  Interval corridor_;
  Random<>& random_;
  DoorChooser doors_{site_, random_};
  LaneKeeper lanes_{site_, doors_};
  Proposals proposals_{site_, doors_, lanes_, random_};
  Hanger hanger_{site_, doors_, lanes_, proposals_, random_};
  Closer closer_{site_, doors_, lanes_, proposals_, random_};
  Joiner joiner_{site_, doors_, lanes_};
  OpenArc arc_;  // The work in hand.
  OpenArc other_;
  std::array<Site::Mark, 16> marks_;  // Before each of the last steps.
  std::size_t step_ = 0;
  std::size_t oldest_ = 0;  // The first step that can be taken back.
  List<std::size_t> step_of_ = List<std::size_t>(site_.places.size());  // By room.
  std::size_t stuck_at_ = 0;  // The furthest step that had to go back.
  int setbacks_here_ = 0;
  int setbacks_left_ = 10 + to_int(lesser(step_of_.size(), 64 + step_of_.size() / 3));
};

}  // namespace warren::detail
