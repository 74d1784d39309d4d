// Gives doors keys of their own, as many as can be, by Kuhn's method.
#pragma once

#include "warren/locks/detail/solver/puzzle_graph.hpp"

namespace warren::detail {

class KeyMatching {
 public:
  KeyMatching(const PuzzleGraph& puzzle, Budget& budget)
      : budget_(budget),
        choices_(puzzle.doors.size()),
        owners_(puzzle.pickups.size()),
        matched_(puzzle.pickups.size()),
        tried_(puzzle.pickups.size()) {}

  void forget_choices() { keys_.clear(); }

  void allow(std::uint32_t door, View<const std::uint32_t> keys) {
    choices_[door] = {to_u32(keys_.size()), to_u32(keys.size())};
    for (const std::uint32_t key : keys) keys_.push_back(key);
  }

  void allow_only(std::uint32_t door, const Marks& keys) {
    Range& range = choices_[door];
    std::uint32_t kept = 0;
    for (const std::uint32_t key : View(keys_.data() + range.first, range.count)) {
      if (keys[key]) keys_[range.first + kept++] = key;
    }
    range.count = kept;
  }

  void forget_matches() { matched_.clear(); }

  // Finds the door one more key that is not `gone`. Every other door keeps as many as it had.
  bool match(std::uint32_t door, const Marks& gone) {
    constexpr int longest_chain = 24;
    tried_.clear();
    return match(door, gone, longest_chain);
  }

  // Calls `visit(other)` on the doors that hold the keys which this one could have.
  template <class Visit>
  void each_rival(std::uint32_t door, Visit visit) const {
    for (const std::uint32_t key :
         View(keys_.data() + choices_[door].first, choices_[door].count)) {
      if (matched_[key]) visit(owners_[key]);
    }
  }

 private:
  bool match(std::uint32_t door, const Marks& gone, int depth) {
    const View<const std::uint32_t> keys(keys_.data() + choices_[door].first, choices_[door].count);
    budget_.work += 1 + to_int(keys.size());
    for (const bool steal : {false, true}) {
      for (const std::uint32_t key : keys) {
        if (gone[key] || matched_[key] != steal) continue;
        if (steal && (depth == 0 || !tried_.add(key) || !match(owners_[key], gone, depth - 1)))
          continue;
        matched_.add(key);
        owners_[key] = door;
        return true;
      }
    }
    return false;
  }

  Budget& budget_;
  List<Range> choices_;  // By door, in `keys_`.
  List<std::uint32_t> keys_;
  List<std::uint32_t> owners_;  // By key.
  Marks matched_;
  Marks tried_;
};

}  // namespace warren::detail
