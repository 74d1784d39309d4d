// Builds a plan step by step. A step does one of three things, at the stub whose turn it is:
//
//   hangs one room on it                              Hanger, hanging.hpp
//   closes a loop, with all the rooms that it lacks   Closer, closing.hpp
//   joins it to a stub of another placed room         Joiner, joining.hpp
//
// It tries these ways in turn, and the last cannot fail:
//
//   as asked -> go back and make the last few steps again -> a longer corridor -> the last resort
//
// The last resort heeds no hard rule, so where there are any, the builder gives up in its place.
#pragma once

#include "warren/layout/detail/lay_out/placing/closing.hpp"
#include "warren/layout/detail/lay_out/placing/hanging.hpp"
#include "warren/layout/detail/lay_out/placing/joining.hpp"
#include "warren/layout/detail/lay_out/placing/last_resort.hpp"
#include "warren/layout/detail/lay_out/placing/starting.hpp"

namespace warren::detail {

// How hard one try works.
struct Effort {
  enum class Care : std::uint8_t {
    none,     // The last resort at every step.
    quick,    // Straight corridors, and a few steps back.
    thorough  // Corridors round a corner too, and many steps back.
  };
  Care care = Care::quick;
  int most_faults = INT32_MAX;  // It gives up with more corridors than this that are not as asked.
};

class FlowBuilder {
 public:
  enum class Outcome : std::uint8_t { built, gave_up, too_large };

  FlowBuilder(Site& site, Effort effort, Random<>& random)
      : site_(site), effort_(effort), random_(random) {}

  Outcome run() {
    while (site_.rooms.size() < site_.places.size() || !site_.stubs.empty()) {
      site_.begin_step(marks_[step_ % marks_.size()]);
      lanes_.renew();
      site_.setbacks = step_ <= stuck_at_ ? setbacks_here_ : 0;
      oldest_ = greater(oldest_, step_ + 1 - lesser(step_ + 1, marks_.size()));
      ++steps_taken;
      const Step step = take_step();
      if (step == Step::stuck) return Outcome::gave_up;
      if (step == Step::went_back) continue;
      for (const RoomId room : site_.new_rooms()) step_of_[room] = step_;
      ++step_;
      // Steps that can no longer be taken back have already made it too large.
      if (marks_[oldest_ % marks_.size()].bounds.size().area() > max_tiles ||
          greater(site_.bounds.width, site_.bounds.height) > max_side)
        return Outcome::too_large;
    }
    return site_.bounds.size().area() <= max_tiles ? Outcome::built : Outcome::too_large;
  }

  int steps_taken = 0;
  RoomId last_room = no_room;  // That it was to place, or to lead a corridor to.

 private:
  enum class Step : std::uint8_t { taken, went_back, stuck };

  static constexpr int large_branch = 24;  // Rooms.

  Step take_step() {
    if (site_.stubs.empty()) return place_first_room();
    choose_arc();
    last_room = site_.beyond(arc_.ends[0]);
    const bool searching = effort_.care != Effort::Care::none;
    if (searching) keep_lanes();
    site_.exact = false;
    if (searching && needs_space()) {
      if (hanger_.along_lane(arc_.ends[0], corridor_.least, true)) return with_a_fault();
    } else if (searching) {
      site_.exact = thorough_;
      if (as_asked() || (thorough_ && site_.rules.options.bends && round_a_corner()))
        return Step::taken;
      if (go_back(step_at_fault())) return Step::went_back;
      site_.exact = false;
      if (effort_.most_faults == 0) return Step::stuck;
      if (at_any_length()) return with_a_fault();
    }
    if (site_.rules.hard) return Step::stuck;
    last_resort();
    return with_a_fault();
  }

  [[nodiscard]] Step with_a_fault() const {
    if (effort_.most_faults == INT32_MAX) return Step::taken;
    int faults = 0;
    for (const LinkId link : site_.built_links()) faults += site_.excess_of(link) > 0 ? 1 : 0;
    return faults > effort_.most_faults ? Step::stuck : Step::taken;
  }

  // Of the level, or of rooms that only stairs or portals lead to.
  Step place_first_room() {
    const Parts& parts = site_.plan.parts;
    const std::uint32_t* root = parts.roots.begin();
    while (site_.placed(parts.rooms_of(parts.all[*root])[0])) ++root;
    const GraphPart& part = parts.all[*root];
    last_room = part.first != no_room ? part.first : first_room(site_, part, random_);
    if (site_.rules.hard) {
      if (starter_.place(last_room)) return Step::taken;
      return step_ > 0 && go_back(step_ - 1) ? Step::went_back : Step::stuck;
    }
    place_beyond_rim(site_, last_room, no_end, random_);
    if (effort_.care == Effort::Care::none) return Step::taken;
    Site::Mark alone;
    site_.save(alone);
    for (std::size_t i = site_.stubs.size(); i-- > 0;) {
      doors_.improve(site_.stubs[i]);
      site_.stubs[i].lane = {};
    }
    if (!lanes_.mend()) site_.restore(alone);
    return Step::taken;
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
    return effort_.most_faults > 0 && !site_.rules.hard && site_.weight_of(end) >= large_branch &&
           !hanger_.has_space(end, site_.doors[end]);
  }

  [[nodiscard]] bool joins() const { return arc_.clean && arc_.rooms() == 0; }

  bool as_asked() {
    const End end = arc_.ends[0];
    if (joins()) return joiner_.straight(end, corridor_) || joiner_.winding(end, corridor_, false);
    if (!arc_.clean) return hanger_.near_by(end, spaced_, 8);
    if (arc_.rooms() == 1) return closer_.close(arc_, spaced_, spaced_, 1);
    for (const std::size_t width : {6U, 12U, 24U}) {
      if (closer_.close(arc_, spaced_, spaced_, width)) return true;
    }
    return false;
  }

  bool round_a_corner() {
    const End end = arc_.ends[0];
    // A wide brush's track is longer than the way over the tiles, by up to this at each corner.
    const int cut = 2 * (site_.width_of(end) - 1);
    if (joins())
      return cut > 0 && joiner_.winding(end, {corridor_.least, corridor_.most + 2 * cut}, false);
    if (!arc_.clean) return hanger_.near_by(end, corridor_, 4, true);
    return closer_.close(arc_, spaced_, corridor_, arc_.rooms() == 1 ? 1 : 12, true);
  }

  // The one that placed the room which this step could not go on from.
  [[nodiscard]] std::size_t step_at_fault() const {
    const std::size_t step = step_of_[site_.room_of(arc_.ends[0])];
    return arc_.clean ? greater(step, step_of_[site_.room_of(arc_.home())]) : step;
  }

  // To that step, and further each time that does not help.
  bool go_back(std::size_t to) {
    if (step_ > stuck_at_) {
      stuck_at_ = step_;
      setbacks_here_ = 0;
    }
    if (to < oldest_ || setbacks_here_ == (thorough_ ? 24 : 6) || setbacks_left_ == 0) return false;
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
    if (arc_.clean && (closer_.close(arc_, corridor_, longer, 16) ||
                       closer_.winding(arc_, corridor_, 12) || closer_.winding(arc_, longer, 24))) {
      return true;
    }
    if (hanger_.near_by(end, longer, 3)) return true;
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
  Effort effort_;
  Random<>& random_;
  bool thorough_ = effort_.care == Effort::Care::thorough;
  Interval corridor_ = site_.rules.options.corridor;
  // Of a straight corridor, which must span the gap between rooms.
  Interval spaced_ = {clamped(site_.rules.gap, corridor_.least, corridor_.most), corridor_.most};
  DoorChooser doors_{site_, random_};
  LaneKeeper lanes_{site_, doors_};
  Proposals proposals_{site_, doors_, lanes_, random_};
  Hanger hanger_{site_, doors_, lanes_, proposals_, random_};
  Closer closer_{site_, doors_, lanes_, proposals_, random_};
  Joiner joiner_{site_, doors_, lanes_};
  Starter starter_{site_, doors_, lanes_, random_};
  OpenArc arc_;  // The work in hand.
  OpenArc other_;
  List<Site::Mark> marks_ =
      List<Site::Mark>(thorough_ ? 64 : 16);  // Before each of the last steps.
  std::size_t step_ = 0;
  std::size_t oldest_ = 0;  // The first step that can be taken back.
  List<std::size_t> step_of_ = List<std::size_t>(site_.places.size());  // By room.
  std::size_t stuck_at_ = 0;  // The furthest step that had to go back.
  int setbacks_here_ = 0;
  int setbacks_left_ =
      (thorough_ ? 8 : 1) * (10 + to_int(lesser(step_of_.size(), 64 + step_of_.size() / 3)));
};

}  // namespace warren::detail
