// Shows by counting keys that no player who starts in a given cell is stuck. Suppose that one is:
//
//     take all in reach --> a way out? --yes--> not stuck                 (stuck_player.hpp)
//             ^                 | no
//             '----yes---- must a door be open? --no--> count twice       (door_keys.hpp)
//
// Each step adds only what is true of every such player. To count twice is to suppose that a door
// is never opened, or an item never held, and then that it is. Both counts must lead out.
// A cell is a set of rooms with no lock between them, and an arc is a way from one to another.
#pragma once

#include "warren/locks/detail/solver/door_keys.hpp"

namespace warren::detail {

class KeyCount {
 public:
  using Start = StuckPlayer::Start;

  // `taken` tells the pickups that were gone when `sure` was found.
  KeyCount(const CellGraph& cells, Certainties& sure, const Marks& taken, Budget& budget)
      : cells_(cells), plainly_(sure), taken_(taken), budget_(budget) {}

  // `suppositions` is how many more may be made, and is counted down.
  bool leads_out(const Start& start, int& suppositions) {
    for (std::size_t i = 0; i < first_gates_.size(); ++i) first_gates_[i] = start.gates[i];
    player_.start = start;
    player_.start.gates = first_gates_.data();
    for (supposed_.clear();;) {
      while (!count()) {
        if (suppositions-- <= 0 || budget_.spent() || !(suppose_item() || suppose_door()))
          return false;
      }
      reached_all_ = supposed_.empty() && player_.blocked.empty() && !doors_.overspent() &&
                     player_.reach.size() == plainly_.reached().size();
      while (!supposed_.empty() && supposed_.back().passed) supposed_.pop_back();
      if (supposed_.empty()) return true;
      supposed_.back().passed = true;
    }
  }

  // Whether the last count came by every cell, and opened every door.
  [[nodiscard]] bool reached_all() const { return reached_all_; }

  // After a count that failed: where a player may be stuck, and the gates that they never pass.
  [[nodiscard]] View<const std::uint32_t> reach() const { return player_.reach; }
  [[nodiscard]] const Marks& never() const { return supposedly_.never; }

 private:
  struct Supposition {
    std::uint32_t door;  // One of these two is nothing.
    std::uint32_t item;
    bool passed = false;  // The door is opened, or the item held.
  };

  // True if no player of whom all that is supposed is true can be stuck.
  bool count() {
    player_.begin(taken_);
    if (!apply_suppositions()) return true;
    player_.set_out();
    doors_.begin();
    // The first count goes on past a goal, to learn what else is in reach.
    const bool thorough = player_.start.drop == nothing && supposed_.empty();
    const auto more = [&] {
      return !player_.blocked.empty() && !budget_.spent() && (thorough || !player_.refuted);
    };
    if (more()) doors_.find_own_keys(thorough);
    while (more() && (doors_.open_doors() || (!player_.refuted && doors_.look_further())))
      player_.explore();
    return player_.refuted;
  }

  // To keep a door shut leaves fewer ways round, so more is sure. False if they cannot all be so.
  bool apply_suppositions() {
    player_.sure = &plainly_;
    supposedly_.never.clear();
    if (supposed_.empty()) return true;
    for (const auto [door, item, passed] : supposed_) {
      const auto bit = door != nothing ? cells_.door_bit(door) : puzzle_.items[item].first_bit;
      if (!passed) supposedly_.never.add(bit);
      if (passed) door != nothing ? player_.unlock(door) : put_bit(player_.gates.data(), bit);
    }
    if (supposedly_.find_like(plainly_)) player_.sure = &supposedly_;
    if (player_.start.drop != nothing && !pass_gates_to_drop()) return false;
    for (const auto [door, item, passed] : supposed_) {
      if (passed && item != nothing && !pay_doors_to(item)) return false;
    }
    return true;
  }

  bool pass_gates_to_drop() {
    const Start& start = player_.start;
    if (!player_.sure->may_reach(start.drop)) return false;
    const std::uint64_t* const facts = player_.sure->after(start.drop, {start.cell, start.passage});
    for (std::size_t i = 0; facts && i < player_.gates.size(); ++i) player_.gates[i] |= facts[i];
    return facts != nullptr;
  }

  // The doors on the way to an item may have been paid for after the drop.
  bool pay_doors_to(std::uint32_t item) {
    const std::uint64_t* const facts = player_.sure->with_item(item);
    for (const std::uint32_t door : player_.stage->doors) {
      if (facts && player_.is_shut(door) && has_bit(facts, cells_.door_bit(door)))
        player_.unlock(door);
    }
    return facts != nullptr;
  }

  // One that the player has come up against, and could have brought down the drop.
  bool suppose_item() {
    for (const Arc arc : player_.blocked) {
      if (player_.start.drop == nothing || player_.opens_from_beyond(arc)) continue;
      for (const std::uint32_t bit : puzzle_.bits(puzzle_.passages[arc.passage].needs)) {
        const std::uint32_t item = puzzle_.item_of_bit[bit];
        if (puzzle_.items[item].bits != 1 || player_.has(bit) || supposedly_.never[bit]) continue;
        supposed_.push_back({nothing, item});
        return true;
      }
    }
    return false;
  }

  // The first on the way to a door out of sight that has no key of its own, or else to a way out.
  bool suppose_door() {
    int best_rank = 0;
    supposed_.push_back({nothing, nothing});
    player_.each_possible_arc([&](std::uint32_t, Arc arc, std::uint32_t first) {
      if (first == nothing || !doors_.in_sight(first) || player_.never_opens(first)) return true;
      const std::uint32_t door = cells_.shut_door(arc, player_.gates.data());
      const bool unpaid = door != nothing && !doors_.in_sight(door) && doors_.lacks_key(door) &&
                          player_.kind_of(door) == player_.kind_of(first);
      const int rank = unpaid ? 3 : player_.is_way_out(arc) ? 2 : 1;
      if (rank > best_rank) supposed_.back().door = first;
      best_rank = greater(best_rank, rank);
      return true;
    });
    return best_rank > 0;
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_ = cells_.puzzle;
  Certainties& plainly_;
  const Marks& taken_;
  Budget& budget_;
  Certainties supposedly_{cells_, budget_};  // Without the gates that are supposed never passed.
  StuckPlayer player_{cells_, supposedly_.never, budget_};
  DoorKeys doors_{player_, budget_};
  List<std::uint64_t> first_gates_{player_.gates.size()};  // A copy, since `after` reuses its row.
  List<Supposition> supposed_;
  bool reached_all_ = false;
};

}  // namespace warren::detail
