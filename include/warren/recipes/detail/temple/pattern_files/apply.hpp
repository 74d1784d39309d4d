// Lays a designer's pattern on a ring. Spare rooms lengthen its stretches, or else lie plain
// between it and S.
#pragma once

#include "warren/recipes/detail/temple/patterns.hpp"

namespace warren::detail::story {

class PatternLayer {
 public:
  PatternLayer(Draft& draft, const Ring& ring, const DrawnPattern& pattern)
      : draft_(draft),
        graph_(draft.graph),
        ring_(ring),
        pattern_(pattern),
        lengths_(pattern.stops.size(), 1) {}

  // It may add up to `spare` dead ends, and takes them off that.
  void lay(int& spare, Random<>& random) {
    const auto [before, after] = rooms_round(pattern_, ring_.gated);
    const int own_before = to_int(pattern_.goal);
    int at = before - own_before + stretch(0, pattern_.goal, ring_.prize - before);
    stretch(pattern_.goal + 1, pattern_.stops.size(), ring_.length - 1 - ring_.prize - after);
    const int first = at;
    for (std::size_t i = 0; i < pattern_.stops.size(); at += lengths_[i++]) {
      lock(ring_.link(at), pattern_.passages[i]);
      furnish(pattern_.stops[i], at, at + lengths_[i], spare, random);
    }
    lock(ring_.link(at), pattern_.passages.back());
    if (ring_.prize_door != no_link) lock(ring_.prize_door, pattern_.prize);
    at = first;
    for (std::size_t i = 0; i < pattern_.stops.size(); ++i) {
      for (int left = lengths_[i]; left > 0; --left)
        draft_.scenes[ring_.room(at++)].open = pattern_.stops[i].open;
    }
  }

 private:
  // Returns the rooms that no stretch took.
  int stretch(std::size_t first, std::size_t end, int rooms) {
    for (bool any = true; any && rooms > 0;) {
      any = false;
      for (std::size_t i = first; i < end && rooms > 0; ++i) {
        if (!pattern_.stops[i].stretches()) continue;
        ++lengths_[i];
        --rooms;
        any = true;
      }
    }
    return rooms;
  }

  // One for each part of a seal, and then the idol's.
  Name token(std::size_t index) {
    if (tokens_[index] == Name::none) tokens_[index] = draft_.new_token();
    return tokens_[index];
  }

  void lock(LinkId link, const Passage& passage) {
    if (passage.only_leads(1)) draft_.turn_round(link);
    if (!passage.leads[0] || !passage.leads[1]) draft_.drop(link);
    if (passage.secret) graph_.links[link].kind = LinkKind::secret;
    if (passage.lever) draft_.follow_lever(link, *passage.lever);
    if (passage.key) {
      graph_.links[link].key = Name::small_key;
      draft_.scenes[graph_.links[link].from].by_key_door =
          draft_.scenes[graph_.links[link].to].by_key_door = true;
    }
    for (std::size_t i = 0; i < idol; ++i) {
      if ((passage.halves >> i & 1) != 0) graph_.add_need(link, token(i));
    }
    if (passage.needs_idol) graph_.add_need(link, token(idol));
    if (passage.shut_by_idol) graph_.add_unless(link, token(idol));
    if (passage.latch) draft_.latch(link);
  }

  void furnish(const Stop& stop, int first, int end, int& spare, Random<>& random) {
    using Kind = Stop::Kind;
    for (int at = first; at < end; ++at) {
      draft_.scenes[ring_.room(at)].heat = stop.kind == Kind::calm     ? -20
                                           : stop.kind == Kind::fierce ? 45
                                                                       : 0;
      if (stop.kind == Kind::secret || stop.kind == Kind::treasure)
        graph_.rooms[ring_.room(at)].role =
            stop.kind == Kind::secret ? Name::secret : Name::treasure;
    }
    if (stop.kind < Kind::key) return;
    RoomId room = ring_.room(first);
    const RoomId closet =
        spare > 0 && stop.kind != Kind::idol ? add_closet(draft_, room, room + 1, random) : no_room;
    if (closet != no_room) {
      room = closet;
      --spare;
    }
    graph_.rooms[room].forced = stop.kind == Kind::idol;
    const ThingKind kind = stop.kind == Kind::key     ? ThingKind::key
                           : stop.kind == Kind::lever ? ThingKind::lever
                                                      : ThingKind::item;
    draft_.put(room, kind,
               stop.kind == Kind::key ? Name::small_key
               : stop.kind == Kind::lever
                   ? Name::crystal
                   : token(stop.kind == Kind::idol ? idol : to_size(std::countr_zero(stop.half))));
    if (ring_.prize_door != no_link) draft_.needed.push_back(room);
  }

  static constexpr std::size_t idol = 3;

  Draft& draft_;
  Graph& graph_;
  const Ring& ring_;
  const DrawnPattern& pattern_;
  List<int> lengths_;  // By stop, in rooms.
  std::array<Name, idol + 1> tokens_ = {};
};

inline void apply_drawn(Draft& draft, const Ring& ring, const DrawnPattern& pattern, int& spare,
                        Random<>& random) {
  PatternLayer(draft, ring, pattern).lay(spare, random);
}

}  // namespace warren::detail::story
