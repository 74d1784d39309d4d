// The moves that every ordinary physics with some figures can make.
//
// A sure jump rises in its own column, crosses a clear rectangle and comes down:
//
//     a  +-----------+      a: the headroom that it uses
//        |           |      b: the highest thing that it passes over
//     b  |   #       |      e: where it lands
//     e  |   #       v      n: the columns passed, which must be within the span
//     0  @   #       #
//        # <-- n --> #
#pragma once

#include "warren/query/detail/jumps/terrain.hpp"

namespace warren::detail::side {

// How many columns a jump surely passes. A share is the time that it spends high enough, as a part
// of a full jump on the flat, in 256ths. Each is the least over the physics that the figures allow:
// the lowest and highest apex, either gravity in falling, and the narrowest and widest body.
class Spans {
 public:
  explicit Spans(const Body& body)
      : body_(body), shares_(to_size((body.jump_max + 2) * (body.jump + 1) * rows()), -1) {}

  // `stops` counts a start from rest, and an end that must be inside the column.
  [[nodiscard]] int span(int share, int stops) const {
    int least = INT32_MAX;
    for (const int eighths : {4, 7}) {
      const int length = (8 * body_.gap - eighths) * (share - 16 * (1 + stops));
      least = lesser(least, length + 256 * eighths * (1 - stops));
    }
    return least < 0 ? -1 : least / 2048;
  }

  int share(int a, int b, int e) {
    const int over = greater(b, 0);
    const int end = greater(greater(b, e), -deepest);
    int& known = shares_[(a * (body_.jump + 1) + over) * rows() + end + deepest];
    if (known < 0)
      known =
          lesser(share_at(body_.jump, a, over, end), share_at(body_.jump_max + 1, a, over, end));
    return known;
  }

 private:
  static constexpr int deepest = 24;  // A longer fall counts as this long.

  [[nodiscard]] int rows() const { return deepest + body_.jump + 1; }

  // Of `part / whole`, in 256ths, rounded down.
  static int root(int part, int whole) {
    const int square = greater(0, part) * 65'536 / whole;
    int found = 0;
    for (int bit = 2048; bit > 0; bit /= 2)
      found += (found + bit) * (found + bit) <= square ? bit : 0;
    return found;
  }

  // Heights are in halves, since a cut jump peaks half a tile under its headroom.
  [[nodiscard]] int share_at(int apex, int a, int over, int end) const {
    const int top = 2 * apex;
    const int peak = a > body_.jump_max ? top : a == 0 ? 0 : lesser(top, 2 * a - 1);
    const int up = root(top - 2 * over, top) - root(top - peak, top);
    const int down = root(peak - 2 * end, top);
    return lesser((up + down) / 2, (5 * up + 3 * down) / 8);
  }

  Body body_;
  List<int> shares_;
};

class SureMoves {
 public:
  SureMoves(const Terrain& terrain, const Body& body) : map_(terrain), body_(body), spans_(body) {
    const int furthest = spans_.share(body.jump_max + 1, INT16_MIN, INT16_MIN);
    widest_ = greater(body.gap, spans_.span(furthest + (body.air_jump ? 256 : 0), 0));
  }

  struct Found {
    int to;
    SideMoveKind kind;
    int rise;
  };

  // From a place. Several may end at one cell. Valid until the next call.
  View<const Found> from(int cell) {
    found_.clear();
    const int down = map_.down();
    // Who steps off a ladder begins to fall while still partly in its column.
    const bool over_spikes = map_.stuff(map_.rest(cell) + down) == Stuff::spikes;
    for (const int next : {cell - 1, cell + 1}) {
      if (map_.holds(next)) add(next, SideMoveKind::walk);
      if (map_.clear(next) && !map_.is_place(next) &&
          (!over_spikes || map_.drop(next) <= map_.drop(cell)))
        fall(next, 0);
    }
    if (map_.on_rung(cell) && map_.holds(cell - down)) add(cell - down, SideMoveKind::climb);
    const Stuff under = map_.stuff(cell + down);
    if (under == Stuff::ladder && map_.holds(cell + down)) add(cell + down, SideMoveKind::climb);
    const bool grounded = map_.stands(cell) || map_.on_lid(cell);
    const bool passes = grounded ? under == Stuff::platform && body_.drop_through : true;
    if (passes && map_.clear(cell + down)) fall(cell + down, 1);
    if (!grounded) return found_;
    jump({cell});
    for (int lift = 1; body_.air_jump && lift <= body_.jump && map_.clear(cell - lift * down);
         ++lift)
      jump({cell - lift * down, lift});
    return found_;
  }

 private:
  struct TakeOff {
    int cell;
    int lift = 0;  // Above 0, it is an air jump from rest, so far above the ground.
  };

  void add(int to, SideMoveKind kind, int rise = 0) { found_.push_back({to, kind, rise}); }

  // Straight down from a cell that is `fallen` rows below where it began. It may catch a ladder, or
  // turn into a hollow with a spare row in a wall that it slides down.
  void fall(int cell, int fallen) {
    const int down = map_.down();
    for (const int end = map_.rest(cell); fallen <= body_.fall; cell += down, ++fallen) {
      if (map_.holds(cell) && (cell == end || map_.stuff(cell - down) != Stuff::ladder))
        add(cell, SideMoveKind::fall);
      if (cell == end) return;
      for (const int way : {-1, 1}) {
        const int hollow = cell + way;
        if (fallen > map_.height() + 1 && map_.stands(hollow) && map_.clear(hollow - down) &&
            map_.stuff(hollow - (map_.height() + 1) * down) == Stuff::solid &&
            map_.clear(cell + down))
          add(hollow, SideMoveKind::fall);
      }
    }
  }

  void jump(TakeOff from) {
    const int down = map_.down();
    int overhead = INT16_MIN;  // A platform that it rises through, and so must clear.
    for (int a = 0; a <= body_.jump_max + 1 && map_.clear(from.cell - a * down); ++a) {
      const int cell = from.cell - a * down;
      if (a > 0 && map_.stands(cell)) overhead = a;
      // No jump is cut so finely as to clear a platform with spikes just over the head.
      const bool roomy =
          map_.on_rung(cell) || map_.stuff(cell - map_.height() * down) != Stuff::spikes;
      if (a > 0 && a <= body_.jump && map_.holds(cell) && roomy)
        add(cell, kind_of(from, a), from.lift + a);
      if (overhead > body_.jump) return;
      if (overhead == a || (a == 0 && from.lift > 0)) continue;
      for (const int way : {-1, 1}) cross(from, a, way, overhead);
    }
  }

  static SideMoveKind kind_of(TakeOff from, int a) {
    return from.lift > 0 ? SideMoveKind::air_jump
           : a == 0      ? SideMoveKind::fall
                         : SideMoveKind::jump;
  }

  void cross(TakeOff from, int a, int way, int b) {
    const int down = map_.down();
    int cell = from.cell - a * down + way;
    for (int n = 0; n <= widest_ && map_.clear(cell); ++n, cell += way) {
      const int e = a - map_.drop(cell);
      for (int rung = 0; rung < 8 && a - rung > e && map_.on_rung(cell + rung * down); ++rung) {
        if (rung > 0 && lands(from, {a, b, a - rung, n}, cell + rung * down)) break;
      }
      if (map_.holds(map_.rest(cell))) {
        // With a ceiling level over both, the head's bump leaves the feet just above the ledge.
        const int above = cell - map_.height() * down;
        if (n == 0 && e == a && a > 0 && a <= body_.jump && map_.stuff(above) == Stuff::solid &&
            map_.stuff(above - way) == Stuff::solid && map_.stands(cell))
          add(cell, kind_of(from, a), from.lift + a);
        if (e < a) lands(from, {a, b, e, n}, map_.rest(cell));
      }
      b = greater(b, e);
      if (b >= a || b > body_.jump) return;
    }
  }

  struct Arc {
    int a;
    int b;
    int e;
    int n;
  };

  bool lands(TakeOff from, Arc arc, int to) {
    // A rung over spikes has no wall to lean on, and cannot be come at from lower down.
    const bool over_spikes = map_.stuff(to + map_.down()) == Stuff::spikes;
    if (over_spikes) arc.b = greater(arc.b, arc.e);
    const auto [a, b, e, n] = arc;
    const int peak = a == 0 ? 0 : lesser(a + 1, body_.jump_max + 1) + (from.lift > 0 ? 1 : 0);
    if (e > body_.jump || peak - e > body_.fall) return false;
    const int stops = (b > 0 || from.lift > 0 ? 1 : 0) + (e < b || !map_.stands(to) ? 1 : 0);
    const int share = spans_.share(a, b, e);
    int span = spans_.span(share, stops);
    if (a > body_.jump_max && stops == 0 && e <= 0) span = greater(span, body_.gap);
    SideMoveKind kind = kind_of(from, a);
    if (n > (over_spikes ? span : greater(span, 0))) {
      // A whole arc on the flat may come first.
      if (!body_.air_jump || from.lift > 0 || a == 0 || b > 0 || peak + 1 - e > body_.fall ||
          n > spans_.span(share + spans_.share(a, 0, 0) - 16, stops))
        return false;
      kind = SideMoveKind::air_jump;
    }
    add(to, kind, from.lift + a);
    return true;
  }

  const Terrain& map_;
  Body body_;
  Spans spans_;
  int widest_ = 0;
  List<Found> found_;
};

}  // namespace warren::detail::side
