// Gives each of a room's links a door in one outline, in a given order round the room.
#pragma once

#include <algorithm>

#include "warren/layout/detail/lay_out/outlines.hpp"

namespace warren::detail {

// One end of a link, and its door once it has one.
struct DoorRequest {
  Want want;
  std::uint32_t end = 0;  // Whose it is.
  bool pinned = false;    // It must have the door that it has.
  DoorPlace door = {};
};

// A way from a door out of its room's box: straight, or with one bend to leave a recess.
struct Escape {
  Point start;
  Point bend;
  Point end;  // Beyond the box.
  int width;
  Side heading;

  [[nodiscard]] bool touches(const Escape& other) const {
    for (const Rect mine : {stroke(start, bend, width), stroke(bend, end, width)}) {
      if (mine.grown(1).overlaps(stroke(other.start, other.bend, other.width)) ||
          mine.grown(1).overlaps(stroke(other.bend, other.end, other.width)))
        return true;
    }
    return false;
  }
};

inline std::optional<Escape> escape_from(const Outline& outline, const DoorPlace& door) {
  const Rect box = outline.tiles.area();
  const int reach = greater(box.width, box.height) + door.width;
  const Point start = door.front().corner();
  for (Point bend = start; !outline.tiles.meets(stroke(bend, bend, door.width));
       bend = bend + direction(door.side)) {
    for (const Side heading : {door.side, clockwise(door.side), anticlockwise(door.side)}) {
      const Point end = bend + direction(heading) * reach;
      if (!outline.tiles.meets(stroke(bend, end, door.width)))
        return Escape{start, bend, end, door.width, heading};
    }
  }
  return std::nullopt;
}

// Goes round the room once from the first request's door, and gives each the earliest place that
// suits it. That leaves the most for the rest, so it looks back only where a choice can matter.
template <class Usable>
class DoorFit {
 public:
  // `usable(door, earlier)` may turn a place down, given the requests that have theirs.
  DoorFit(const Outlines& all, const Outline& outline, View<DoorRequest> requests, Usable usable,
          int budget)
      : all_(all), outline_(outline), requests_(requests), usable_(usable), budget_(budget) {}

  // The first `ordered` requests keep their order, and the others go wherever they can. On success
  // they are all in clockwise order.
  bool run(std::size_t ordered) {
    const int count = to_int(requests_.size());
    if (count > outline_.most_doors || count < outline_.required) return false;
    if (count == 0) return true;
    const std::size_t loose = requests_.size() - clamped<std::size_t>(ordered, 1, requests_.size());
    DoorRequest& first = requests_[0];
    if (first.pinned) return go_on(1, loose);
    for (const Opening& opening : outline_.openings) {
      if (!opening.serves(first.want)) continue;
      const DoorRange range = opening.range_for(all_.width_of(opening.kinds & first.want.kinds));
      for (int by = 0; by <= range.slide && budget_ > 0; ++by) {
        first.door = range.first.slid(by);
        if (usable_(first.door, earlier(0)) && go_on(1, loose)) return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] View<const DoorRequest> earlier(std::size_t count) const {
    return {requests_.data(), count};
  }

  // Whether `door` can be the next after the first `done`.
  [[nodiscard]] bool follows(const DoorPlace& door, std::size_t done) const {
    const DoorPlace& first = requests_[0].door;
    if (outline_.way_round(first, door) <= outline_.way_round(first, requests_[done - 1].door))
      return false;
    for (const DoorRequest& other : earlier(done)) {
      if (door.touches(other.door)) return false;
    }
    return true;
  }

  // The last `loose` requests are those still free to come in any order.
  bool go_on(std::size_t done, std::size_t loose) {
    if (--budget_ < 0) return false;
    if (done == requests_.size()) {
      int required = 0;
      for (const DoorRequest& each : requests_) required += each.door.required ? 1 : 0;
      return required == outline_.required;
    }
    const std::size_t first_loose = requests_.size() - loose;
    if (done < first_loose && place(done, loose)) return true;
    DoorRequest* const all = requests_.data();
    for (std::size_t i = first_loose; i < requests_.size(); ++i) {
      bool tried = false;
      for (std::size_t j = first_loose; j < i; ++j) tried |= all[j].want == all[i].want;
      if (tried) continue;
      std::rotate(all + done, all + i, all + i + 1);
      if (place(done, loose - 1)) return true;
      std::rotate(all + done, all + done + 1, all + i + 1);
    }
    return false;
  }

  bool place(std::size_t done, std::size_t loose) {
    DoorRequest& request = requests_[done];
    if (request.pinned) return follows(request.door, done) && go_on(done + 1, loose);
    const View<const Opening> openings = outline_.openings;
    std::size_t from = openings.size() - 1;
    while (from > 0 && openings[from].whole.rank > requests_[done - 1].door.rank) --from;
    for (std::size_t i = 0; i <= openings.size(); ++i) {
      const Opening& opening = openings[(from + i) % openings.size()];
      if (!opening.serves(request.want)) continue;
      const DoorRange range = opening.range_for(all_.width_of(opening.kinds & request.want.kinds));
      for (int by = 0; by <= range.slide; ++by) {
        const DoorPlace door = range.first.slid(by);
        if (i == 0 && door.rank <= requests_[done - 1].door.rank) continue;
        if (!follows(door, done) || !usable_(door, earlier(done))) continue;
        request.door = door;
        if (go_on(done + 1, loose)) return true;
        if (outline_.required == 0 && done + 1 < requests_.size() && budget_ < thorough)
          return false;
        break;
      }
    }
    return false;
  }

  // With less budget than this, it does not try later doors to get round a clash.
  static constexpr int thorough = 100;

  const Outlines& all_;
  const Outline& outline_;
  View<DoorRequest> requests_;
  Usable usable_;
  int budget_;
};

// Whether each request has doorways enough for itself and for those that are as choosy, and each
// doorway that is required has a taker. The search would try every order to learn that it has not.
inline bool has_doorways_enough(const Outlines& all, const Outline& outline,
                                View<const DoorRequest> requests) {
  for (const Opening& opening : outline.openings) {
    bool taken = !opening.whole.required;
    for (const DoorRequest& request : requests) taken = taken || opening.serves(request.want);
    if (!taken) return false;
  }
  for (const DoorRequest& request : requests) {
    for (const bool either_way : {false, true}) {
      const Want want = request.want;
      int spare = 0;
      for (const Opening& opening : outline.openings) {
        if (either_way ? (opening.kinds & want.kinds) != 0 : opening.serves(want))
          spare += opening.doors_of(all.width_of(opening.kinds & want.kinds));
      }
      for (const DoorRequest& other : requests) {
        if ((other.want.kinds & ~want.kinds) == 0 &&
            (either_way || other.want.leaves == want.leaves))
          --spare;
      }
      if (spare < 0) return false;
    }
  }
  return true;
}

// Doors whose escapes do not touch, so that the room fits wherever there is empty space.
inline bool fit_alone(const Outlines& all, const Outline& outline, View<DoorRequest> requests,
                      std::size_t ordered) {
  const auto escapes = [&](const DoorPlace& door, View<const DoorRequest> earlier) {
    const Rect box = outline.tiles.area();
    if (!box.overlaps(door.front())) return true;  // No other escape comes near one at the edge.
    const std::optional<Escape> mine = escape_from(outline, door);
    for (const DoorRequest& other : earlier) {
      if (mine && mine->touches(*escape_from(outline, other.door))) return false;
    }
    return mine.has_value();
  };
  if (!all.uniform() && !has_doorways_enough(all, outline, requests)) return false;
  return DoorFit(all, outline, requests, escapes, 2'000).run(ordered);
}

}  // namespace warren::detail
