// Proves that a pattern is safe wherever a temple puts it, by trying every state of play.
//
// The rest of the temple relies on two things (see draft.hpp), and adds keys and ways of its own.
// So in every state, with no more key doors opened, the player must be able to get back to S, to
// each of the pattern's keys, and to each room that is open to more; and with the doors, to the
// prize. Meanwhile a key from elsewhere may open a door at any time, and another way may lead from
// any open room to any other.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/recipes/detail/temple/pattern_files/drawn.hpp"

namespace warren::detail::story {

class PatternProof {
 public:
  explicit PatternProof(DrawnPattern& pattern)
      : pattern_(pattern), prize_(pattern.stops.size() + 1) {
    std::uint32_t bit = first_door_bit;
    for (std::size_t i = 0; i <= pattern.passages.size(); ++i) {
      const Passage& each = passage(i);
      key_bits_.push_back(each.key ? std::exchange(bit, 2 * bit) : 0);
      latch_bits_.push_back(each.latch ? std::exchange(bit, 2 * bit) : 0);
    }
    flags_ = bit;
  }

  // Empty if it is safe, and then the pattern has what was found. Otherwise, how it is lost.
  std::string run() {
    if (std::string loss = find_loss(1, true); !loss.empty()) return loss;
    pattern_.needs_secret = !find_loss(1, false).empty();
    std::uint32_t open = 1;
    for (std::size_t place = 1; place < prize_; ++place) {
      Stop& stop = pattern_.stops[place - 1];
      if (stop.kind == Stop::Kind::secret || stop.kind == Stop::Kind::treasure ||
          stop.kind == Stop::Kind::idol)
        continue;
      const std::uint32_t with = open | 1U << place;
      stop.open = find_loss(with, true).empty() &&
                  (pattern_.needs_secret || find_loss(with, false).empty());
      if (stop.open) open = with;
    }
    explore(open, true);
    for (std::size_t place = 1; place <= prize_; ++place) {
      mark_those_that_reach(place, true);
      for (std::size_t i = 0; i < states_.size(); ++i) {
        if (reaches_[i]) continue;
        pattern_.loses_rooms = true;
        if (i == 0) return say({"no play reaches ", word_of(place)});
      }
    }
    return {};
  }

 private:
  // A state's flags. The parts of a seal have the lowest three.
  static constexpr std::uint32_t idol_bit = 8;
  static constexpr std::uint32_t lever_bit = 16;
  static constexpr std::uint32_t won_bit = 32;
  static constexpr std::uint32_t first_door_bit = 64;

  enum class Deed : std::uint8_t { go, unlock, take, flip, unlatch, come_by_another_way };

  // A place is 0 for S, then each stop, then the prize.
  struct Situation {
    std::size_t place;
    std::uint32_t flags;
    std::size_t before = 0;
    Deed deed = Deed::go;
  };
  struct Turn {
    std::size_t from;
    std::size_t to;
    Deed deed;
  };

  [[nodiscard]] const Passage& passage(std::size_t index) const {
    return index < pattern_.passages.size() ? pattern_.passages[index] : pattern_.prize;
  }
  [[nodiscard]] std::string word_of(std::size_t place) const {
    return place == 0 ? "S" : place == prize_ ? "the prize" : pattern_.stops[place - 1].word;
  }

  void add(std::size_t from, std::size_t place, std::uint32_t flags, Deed deed) {
    if (place == prize_) flags |= won_bit;
    if (place > 0 && place < prize_ && pattern_.stops[place - 1].kind == Stop::Kind::idol)
      flags |= idol_bit;
    std::size_t& index = index_[place * flags_ + flags];
    if (index == SIZE_MAX) {
      index = states_.size();
      states_.push_back({place, flags, from, deed});
    }
    turns_.push_back({from, index, deed});
  }

  // But for its key.
  [[nodiscard]] bool opens(std::size_t index, std::size_t way, std::uint32_t flags,
                           bool secrets) const {
    const Passage& door = passage(index);
    const bool idol = (flags & idol_bit) != 0;
    const bool on = (flags & lever_bit) != 0;
    return door.leads[way] && (!door.secret || secrets) &&
           ((door.halves | latch_bits_[index]) & ~flags) == 0 && door.lever.value_or(on) == on &&
           (!door.needs_idol || idol) && (!door.shut_by_idol || !idol);
  }

  void try_passage(std::size_t from, std::size_t index, std::size_t way, std::size_t beyond,
                   bool secrets) {
    const std::size_t place = states_[from].place;
    const std::uint32_t flags = states_[from].flags;
    if (passage(index).latch == way) add(from, place, flags | latch_bits_[index], Deed::unlatch);
    if (!opens(index, way, flags, secrets)) return;
    if ((key_bits_[index] & ~flags) == 0) return add(from, beyond, flags, Deed::go);
    add(from, place, flags | key_bits_[index], Deed::unlock);
  }

  // `open` has a bit for each place that more may be joined to.
  void explore(std::uint32_t open, bool secrets) {
    states_.assign(1, {0, 0});
    turns_.clear();
    index_.assign((prize_ + 1) * flags_, SIZE_MAX);
    index_[0] = 0;
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const std::size_t place = states_[i].place;
      const std::uint32_t flags = states_[i].flags;
      if (place < prize_) {
        try_passage(i, place, 0, (place + 1) % prize_, secrets);
        try_passage(i, (place + prize_ - 1) % prize_, 1, (place + prize_ - 1) % prize_, secrets);
      }
      if (place == pattern_.goal + 1) try_passage(i, prize_, 0, prize_, secrets);
      if (place == prize_) try_passage(i, prize_, 1, pattern_.goal + 1, secrets);
      if (place > 0 && place < prize_) {
        const Stop& stop = pattern_.stops[place - 1];
        if (stop.half != 0) add(i, place, flags | stop.half, Deed::take);
        if (stop.kind == Stop::Kind::lever) add(i, place, flags ^ lever_bit, Deed::flip);
      }
      if (place != prize_ && (open >> place & 1) == 0) continue;
      for (std::size_t other = 0; other < prize_; ++other) {
        if ((open >> other & 1) != 0) add(i, other, flags, Deed::come_by_another_way);
      }
      // A way out of the prize's room also leads in, and then either back again or on to G.
      if ((flags & won_bit) != 0 && opens(prize_, 1, flags, secrets))
        add(i, pattern_.goal + 1, flags, Deed::come_by_another_way);
    }
    into_.clear();
    into_.resize(states_.size());
    for (const Turn& turn : turns_) into_[turn.to].push_back(turn);
  }

  void mark_those_that_reach(std::size_t place, bool with_keys) {
    reaches_.assign(states_.size(), false);
    List<std::size_t> order;
    for (std::size_t i = 0; i < states_.size(); ++i) {
      reaches_[i] = states_[i].place == place;
      if (reaches_[i]) order.push_back(i);
    }
    breadth_first(order, [&](std::size_t state) {
      for (const Turn& turn : into_[state]) {
        const bool own =
            turn.deed != Deed::come_by_another_way && (with_keys || turn.deed != Deed::unlock);
        if (own && !std::exchange(reaches_[turn.from], true)) order.push_back(turn.from);
      }
    });
  }

  std::string find_loss(std::uint32_t open, bool secrets) {
    explore(open, secrets);
    for (std::size_t step = 0; step <= prize_; ++step) {
      const std::size_t place = step == 0 ? prize_ : step - 1;
      const bool key =
          place > 0 && place < prize_ && pattern_.stops[place - 1].kind == Stop::Kind::key;
      if (place != prize_ && !key && (open >> place & 1) == 0) continue;
      mark_those_that_reach(place, place == prize_);
      for (std::size_t i = 0; i < states_.size(); ++i) {
        if (reaches_[i] || (place == prize_ && (states_[i].flags & won_bit) != 0)) continue;
        mark_those_that_reach(place, true);
        const char* const unless =
            reaches_[i] ? " without a key, which they may have spent elsewhere" : "";
        return say({i == 0 ? "" : "after these moves: ", moves_to(i), "the player cannot get ",
                    place == 0 ? "back " : "", "to ", key ? "the " : "", word_of(place), unless});
      }
    }
    return {};
  }

  [[nodiscard]] std::string moves_to(std::size_t state) const {
    constexpr ById<const char*, 6> verbs = {
        "go to ",    "unlock the door at ", "take ",
        "pull the ", "lift the latch at ",  "come by a shortcut to "};
    std::string moves;
    for (; state != 0; state = states_[state].before)
      moves.insert(0, say({verbs[states_[state].deed], word_of(states_[state].place),
                           moves.empty() ? "; " : ", "}));
    return moves;
  }

  DrawnPattern& pattern_;
  std::size_t prize_;  // Its place, and the index of the passage to it.
  List<std::uint32_t> key_bits_;
  List<std::uint32_t> latch_bits_;
  std::uint32_t flags_ = 0;  // One more than the most.
  List<Situation> states_;
  List<std::size_t> index_;
  List<Turn> turns_;
  List<List<Turn>> into_;
  List<bool> reaches_;
};

}  // namespace warren::detail::story
