// What each pattern does to a ring. The first arc leads to the room that the prize is off, and the
// second leads on from there. Links run the way of the ring, so a drop or a latch leads onward.
#pragma once

#include <bit>

#include "warren/recipes/detail/temple/rings.hpp"

namespace warren::detail::story {

// A `gated` ring has a lock at each way in, so its pattern keeps off the two end links. Where a
// pattern sends the player round by the old rooms, that way must have no locks.
constexpr RingWanted shape_of(Motif motif, bool gated) {
  const int end = gated ? 1 : 0;
  switch (motif) {
    case Motif::two_paths: return {};
    case Motif::dangerous_route: return {.before = 1 + end, .after = 1 + end, .aim = 72};
    case Motif::hidden_shortcut: return {.before = 1 + end, .after = 2 * end, .aim = 82};
    case Motif::lock_and_key: return {.after = 2, .aim = 15};
    case Motif::blocked_retreat: return {.before = end, .after = 1, .aim = 40, .one_zone = true};
    case Motif::false_goal: return {.before = 1, .aim = 80};
    case Motif::foreshadowing: return {.before = 1, .aim = 100};
    case Motif::crossed_ways: return {.before = 1 + end, .after = end, .one_zone = true};
    case Motif::altered_return: return {.before = 1, .after = 1, .one_zone = true};
    default: return {.before = 1, .after = 1};
  }
}

// For any pattern. A stretch of the designer's draws the spare rooms to its side of G.
inline RingWanted shape_of(const Motifs& motifs, Motif motif, bool gated) {
  const DrawnPattern* const pattern = motifs.drawing(motif);
  if (pattern == nullptr) return shape_of(motif, gated);
  const auto [before, after] = rooms_round(*pattern, gated);
  std::array<int, 2> weights = {};
  for (std::size_t i = 0; i < pattern->stops.size(); ++i) {
    const Stop& stop = pattern->stops[i];
    if (i != pattern->goal)
      weights[i < pattern->goal ? 0 : 1] += !stop.stretches()               ? 1
                                            : stop.kind <= Stop::Kind::calm ? 4
                                                                            : 2;
  }
  return {.before = before,
          .after = after,
          .aim = (100 * weights[0] + 1) / (weights[0] + weights[1] + 1),
          .one_zone = true};
}

// One of `among`, which must not be empty.
inline Motif draw_motif(std::uint32_t among, Random<>& random) {
  for (auto skip = random.below(to_u32(std::popcount(among))); skip > 0; --skip) among &= among - 1;
  return static_cast<Motif>(std::countr_zero(among));
}

// Its rooms are numbered in a row, and so are its links: one more than the rooms.
struct Ring {
  Motif motif = Motif::two_paths;
  RoomId first_room = no_room;
  LinkId first_link = no_link;
  int length = 0;
  int prize = 0;  // The room that the prize is off, or that holds it.
  bool gated = false;
  LinkId prize_door = no_link;

  [[nodiscard]] RoomId room(int at) const { return first_room + to_u32(at); }
  // The one that leads into that room.
  [[nodiscard]] LinkId link(int at) const { return first_link + to_u32(at); }
  [[nodiscard]] LinkId last_link() const { return link(length); }
};

class Patterner {
 public:
  // It may add up to `spare` dead ends, and takes them off that.
  Patterner(Draft& draft, const Ring& ring, int& spare, Random<>& random)
      : draft_(draft), graph_(draft.graph), ring_(ring), spare_(spare), random_(random) {}

  // For one of Warren's own.
  void apply() {
    const int prize = ring_.prize;
    const int last = ring_.length;
    const int inset = ring_.gated ? 1 : 0;
    switch (ring_.motif) {
      case Motif::two_paths: break;
      case Motif::dangerous_route:
        warm(0, prize, -20);
        warm(prize + 1, last, 45);
        break;
      case Motif::hidden_shortcut:
        hide(prize + 1);
        hide(last - inset);
        for (int at = prize + 1; at < last - inset; ++at) set_apart(at, Name::secret);
        break;
      case Motif::two_keys:
        for (const Interval arc : {Interval{0, prize}, Interval{prize + 1, last}}) {
          const Name half = draft_.new_token();
          graph_.add_need(ring_.prize_door, half);
          tuck_away(arc.least, arc.most, ThingKind::item, half);
        }
        break;
      case Motif::lock_and_key:
        graph_.links[ring_.prize_door].key = Name::small_key;
        draft_.scenes[ring_.room(prize)].by_key_door = true;
        tuck_away(greater(prize + 2, last - 2), last, ThingKind::key, Name::small_key);
        draft_.drop(ring_.link(last));
        break;
      case Motif::blocked_retreat:
        draft_.drop(ring_.link(inset));
        draft_.latch(ring_.link(last));
        warm(inset, last, 15);
        break;
      case Motif::gambit:
        draft_.drop(ring_.link(prize + 1));
        draft_.drop(ring_.link(last));
        warm(prize + 1, last, 45);
        set_apart(last - 1, Name::treasure);
        for (int at = prize + 1; at < last; ++at) draft_.scenes[ring_.room(at)].open = false;
        break;
      case Motif::false_goal:
        set_apart((prize - 1) * 2 / 3, Name::treasure);
        hide((prize - 1) * 2 / 3 + 1);
        draft_.latch(ring_.link(last));
        break;
      case Motif::altered_return: alter_return(); break;
      case Motif::foreshadowing: draft_.latch(ring_.link(prize + 1)); break;
      case Motif::crossed_ways:
        draft_.follow_lever(ring_.link(inset), false);
        draft_.follow_lever(ring_.link(last - inset), true);
        if (ring_.prize_door != no_link) draft_.follow_lever(ring_.prize_door, true);
        tuck_away(inset, prize, ThingKind::lever, Name::crystal);
        break;
    }
  }

 private:
  void warm(int from, int end, int heat) {
    for (int at = from; at < end; ++at) draft_.scenes[ring_.room(at)].heat = heat;
  }
  void hide(int link) { graph_.links[ring_.link(link)].kind = LinkKind::secret; }
  void set_apart(int at, Name role) {
    graph_.rooms[ring_.room(at)].role = role;
    draft_.scenes[ring_.room(at)].open = false;
  }
  void alter_return() {
    const Name idol = draft_.new_token();
    const RoomId room = ring_.room(ring_.prize);
    graph_.add_unless(ring_.link(ring_.prize), idol);
    graph_.add_need(ring_.link(ring_.prize + 1), idol);
    graph_.rooms[room].forced = true;
    draft_.put(room, ThingKind::item, idol);
    draft_.scenes[room].open = false;
  }

  // In a dead end off a stretch of the ring if there is space, or else in its middle.
  void tuck_away(int from, int end, ThingKind kind, Name name) {
    const RoomId closet =
        spare_ > 0 ? add_closet(draft_, ring_.room(from), ring_.room(end), random_) : no_room;
    if (closet != no_room) --spare_;
    const RoomId room = closet != no_room ? closet : ring_.room((from + end) / 2);
    draft_.put(room, kind, name);
    if (ring_.prize_door != no_link) draft_.needed.push_back(room);
  }

  Draft& draft_;
  Graph& graph_;
  const Ring& ring_;
  int& spare_;
  Random<>& random_;
};

}  // namespace warren::detail::story
