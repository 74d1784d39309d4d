// A proof of safety by counting keys, in polynomial time, for puzzles of any shape. It is
// sufficient, not necessary.
//
// Suppose that a player is stuck in a returnable stage, with everything in reach taken. Match as
// many doors as can be to a key of their own, which opening that door surely brings in reach. All
// the doors together can then waste no more keys than are left unmatched. So if the keys in hand
// cover those and a door in sight, that door is open: the player would have a key for it otherwise.
// Open it, take what lies behind, and count again. If that comes to a goal, the player was not
// stuck.
//
// A way on to a later stage is as good as a goal, if the same proof holds there for a player who
// arrives with no keys, and only the items that they must have.
#pragma once

#include <cstddef>
#include <cstdint>

#include "warren/locks/detail/solver/certainties.hpp"

namespace warren::detail {

class SurplusProof {
 public:
  SurplusProof(const CellGraph& cells, Budget& budget)
      : cells_(cells),
        puzzle_(cells.puzzle),
        budget_(budget),
        sure_(cells, budget),
        width_(words_for(cells.gate_bits())),
        doors_(puzzle_.doors.size()),
        hand_(puzzle_.keys_held.size()),
        owners_(puzzle_.pickups.size()),
        pooled_(cells.size()),
        gone_(puzzle_.pickups.size()),
        near_(cells.size()),
        keys_seen_(puzzle_.pickups.size()),
        matched_(puzzle_.pickups.size()),
        entry_(1 + width_) {
    entries_.reset(entry_.size());
  }

  // `taken(pickup)` tells those of the cell's stage that are gone.
  template <class Taken>
  bool holds(std::uint32_t cell, const Bits& gates, View<const int> keys, Taken taken) {
    const Stage& stage = cells_.stages[cells_.stage_of(cell)];
    gone_.clear();
    for (const std::uint32_t pickup : stage.pickups) {
      if (taken(pickup)) gone_.add(pickup);
    }
    for (const std::uint32_t door : stage.doors)
      hand_[puzzle_.doors[door].kind] = keys[puzzle_.doors[door].kind];
    ways_on_.clear();
    if (!holds_in_stage(cell, gates.words.data(), false)) return false;
    all_reached_ = pool_.size() == sure_.reached().size() && !leaves_stage_ && blocked_.empty() &&
                   !sure_.some_lead_out;
    return ways_on_hold();
  }

  // Whether the last proof that held came by every cell that is not shut off by items or toggles.
  [[nodiscard]] bool all_reached() const { return all_reached_; }

 private:
  enum class Status : std::uint8_t { untried, waiting, safe, unproved };
  struct DoorFacts {
    bool open_wins = true;  // Whoever unlocks it can walk out of the stage.
    bool in_sight = false;
    int matched = 0;
    Range keys = {};  // In `sure_keys_`.
  };
  struct Blocked {
    std::uint32_t cell;
    Arc arc;
  };

  // Depth first over the entries to later stages, each of which is proved once.
  bool ways_on_hold() {
    struct Frame {
      std::uint32_t entry;
      std::size_t first_way;
    };
    List<Frame> path;
    while (!ways_on_.empty() || !path.empty()) {
      if (!path.empty() && ways_on_.size() == path.back().first_way) {
        status_[path.back().entry] = Status::safe;
        path.pop_back();
        continue;
      }
      const std::uint32_t entry = ways_on_.back();
      ways_on_.pop_back();
      if (status_[entry] == Status::safe) continue;
      path.push_back({entry, ways_on_.size()});
      if (status_[entry] == Status::untried && holds_on_arrival(entry)) continue;
      for (const Frame& frame : path) status_[frame.entry] = Status::unproved;
      return false;
    }
    return true;
  }

  bool holds_on_arrival(std::uint32_t entry) {
    const std::uint32_t cell = to_u32(entries_[entry][0]);
    gone_.clear();
    for (const std::uint32_t door : cells_.stages[cells_.stage_of(cell)].doors)
      hand_[puzzle_.doors[door].kind] = 0;
    return holds_in_stage(cell, entries_[entry] + 1, true);
  }

  bool holds_in_stage(std::uint32_t root, const std::uint64_t* gates, bool just_arrived) {
    stage_ = &cells_.stages[cells_.stage_of(root)];
    gates_.resize(width_);
    row_.resize(width_);
    for (std::size_t i = 0; i < width_; ++i) gates_[i] = gates[i];
    if (stage_->fragile || !sure_.find(root, gates_.data(), just_arrived) || !sure_.returnable())
      return false;
    pooled_.clear();
    pool_.clear();
    blocked_.clear();
    spread_ = 0;
    out_ = leaves_stage_ = false;
    enter_pool(root);
    spread_pool();
    if (!blocked_.empty()) find_sure_keys();
    while (!blocked_.empty() && !budget_.spent() && open_what_must_be()) spread_pool();
    if (out_) note_ways_on();
    return out_;
  }

  // The pool is what a stuck player has surely reached.
  void enter_pool(std::uint32_t cell) {
    if (!pooled_.add(cell)) return;
    pool_.push_back(cell);
    for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (!gone_.add(id)) continue;
      pickup.kind != nothing ? void(++hand_[pickup.kind])
                             : puzzle_.add_one(pickup.item, gates_.data());
    }
  }

  void spread_pool() {
    for (bool grew = true; grew;) {
      for (; spread_ < pool_.size(); ++spread_) {
        for (const Arc arc : cells_.arcs(pool_[spread_])) {
          if (!pass(arc)) blocked_.push_back({pool_[spread_], arc});
        }
      }
      std::size_t kept = 0;
      for (const Blocked& each : blocked_) {
        if (!pass(each.arc)) blocked_[kept++] = each;
      }
      blocked_.resize(kept);
      grew = spread_ < pool_.size();
    }
  }

  bool pass(Arc arc) {
    ++budget_.work;
    if (!cells_.is_open(arc, gates_.data())) return false;
    sure_.ends_stage(arc) ? void(out_ = true) : enter_pool(arc.to);
    return true;
  }

  // For each door, the keys that come in reach from whichever cell it is unlocked.
  void find_sure_keys() {
    sure_keys_.clear();
    for (const std::uint32_t door : stage_->doors) doors_[door] = {};
    for (const std::uint32_t cell : sure_.reached()) {
      for (const Arc arc : cells_.arcs(cell)) {
        const std::uint32_t door = cells_.shut_door(arc, sure_.at(cell));
        const std::uint64_t* const facts = door == nothing ? nullptr : sure_.after(cell, arc);
        if (facts == nullptr) continue;
        const std::uint32_t first = to_u32(sure_keys_.size());
        if (!list_keys_near(cell, facts, puzzle_.doors[door])) {
          sure_keys_.resize(first);
        } else if (std::exchange(doors_[door].open_wins, false)) {
          doors_[door].keys = {first, to_u32(sure_keys_.size()) - first};
        } else {
          sure_keys_.resize(first);
          keep_those_seen(doors_[door].keys);
        }
      }
    }
  }

  void keep_those_seen(Range& keys) {
    std::uint32_t kept = 0;
    for (const std::uint32_t key : View(sure_keys_.data() + keys.first, keys.count)) {
      if (keys_seen_[key]) sure_keys_[keys.first + kept++] = key;
    }
    keys.count = kept;
  }

  // Adds the nearest few to `sure_keys_`. False if the walk leaves the stage.
  bool list_keys_near(std::uint32_t from, const std::uint64_t* facts, const KeyDoor& door) {
    for (std::size_t i = 0; i < width_; ++i) row_[i] = facts[i] | gates_[i];
    near_.clear();
    keys_seen_.clear();
    near_.add(from);
    queue_.assign(1, from);
    const std::size_t enough = sure_keys_.size() + 8 + to_size(door.cost);
    for (std::size_t i = 0; i < queue_.size() && sure_keys_.size() < enough; ++i) {
      bool new_item = false;
      for (const std::uint32_t id : cells_.pickups_in(cells_.region(queue_[i]))) {
        const Pickup& pickup = puzzle_.pickups[id];
        if (pickup.kind == door.kind && !gone_[id] && keys_seen_.add(id)) sure_keys_.push_back(id);
        if (pickup.item == nothing || has_bit(row_.data(), puzzle_.items[pickup.item].first_bit))
          continue;
        put_bit(row_.data(), puzzle_.items[pickup.item].first_bit);
        new_item = true;
      }
      for (std::size_t j = new_item ? 0 : i; j <= i; ++j) {
        for (const Arc arc : cells_.arcs(queue_[j])) {
          ++budget_.work;
          if (!cells_.is_open(arc, row_.data())) continue;
          if (sure_.ends_stage(arc)) return false;
          if (!pooled_[arc.to] && near_.add(arc.to)) queue_.push_back(arc.to);
        }
      }
    }
    return true;
  }

  // Finds the door one more key, by Kuhn's method.
  bool match(std::uint32_t door, int depth) {
    const View<const std::uint32_t> keys(sure_keys_.data() + doors_[door].keys.first,
                                         doors_[door].keys.count);
    budget_.work += 1 + to_int(keys.size());
    for (const bool steal : {false, true}) {
      for (const std::uint32_t key : keys) {
        if (gone_[key] || matched_[key] != steal) continue;
        if (steal && (depth == 0 || !keys_seen_.add(key) || !match(owners_[key], depth - 1)))
          continue;
        matched_.add(key);
        owners_[key] = door;
        return true;
      }
    }
    return false;
  }

  // Doors in sight are matched last, so that they are the ones that the keys in hand pay for.
  bool open_what_must_be() {
    for (const Blocked& each : blocked_) {
      const std::uint32_t door = cells_.shut_door(each.arc, gates_.data());
      if (door != nothing && cells_.allows(each.arc, gates_.data())) doors_[door].in_sight = true;
    }
    const auto is_shut = [&](std::uint32_t door) {
      return !has_bit(gates_.data(), cells_.door_bit(door));
    };
    spare_.resize(hand_.size());
    for (const std::uint32_t door : stage_->doors)
      spare_[puzzle_.doors[door].kind] = hand_[puzzle_.doors[door].kind];
    matched_.clear();
    for (const bool in_sight : {false, true}) {
      for (const std::uint32_t door : stage_->doors) {
        DoorFacts& facts = doors_[door];
        if (facts.in_sight != in_sight || !is_shut(door)) continue;
        const int cost = puzzle_.doors[door].cost;
        for (facts.matched = facts.open_wins ? cost : 0; facts.matched < cost; ++facts.matched) {
          keys_seen_.clear();
          if (!match(door, 24)) break;
        }
        spare_[puzzle_.doors[door].kind] -= cost - facts.matched;
      }
    }
    bool opened = false;
    for (const std::uint32_t door : stage_->doors) {
      const auto [passage, kind, cost] = puzzle_.doors[door];
      if (!doors_[door].in_sight || !is_shut(door) || spare_[kind] < doors_[door].matched) continue;
      put_bit(gates_.data(), cells_.door_bit(door));
      hand_[kind] -= cost;
      opened = true;
    }
    return opened;
  }

  void note_ways_on() {
    for (const std::uint32_t cell : sure_.reached()) {
      for (const Arc arc : cells_.arcs(cell)) {
        if (!sure_.ends_stage(arc) || cells_.is_goal(arc.to)) continue;
        const std::uint64_t* const facts = sure_.after(cell, arc);
        if (facts == nullptr) continue;
        entry_[0] = arc.to;
        for (std::size_t i = 0; i < width_; ++i) entry_[1 + i] = facts[i];
        const std::uint32_t first = to_u32(puzzle_.item_of_bit.size());
        for (std::uint32_t i = 0; i < stage_->gate_bits; ++i) put_bit(&entry_[1], first + i, false);
        ways_on_.push_back(entries_.intern(entry_.data()));
        budget_.kept += to_int((entries_.size() - status_.size()) * (width_ / 4));
        status_.resize(entries_.size(), Status::untried);
        leaves_stage_ = true;
      }
    }
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_;
  Budget& budget_;
  Certainties sure_;
  std::size_t width_;
  // Of the stage in hand.
  const Stage* stage_ = nullptr;
  List<std::uint64_t> gates_;
  List<DoorFacts> doors_;
  List<int> hand_;   // By kind.
  List<int> spare_;  // What is in hand, less all that could be wasted.
  List<std::uint32_t> owners_;
  List<std::uint32_t> sure_keys_;
  List<std::uint32_t> pool_;
  std::size_t spread_ = 0;  // How much of the pool has had its arcs tried.
  List<Blocked> blocked_;
  bool out_ = false;
  bool leaves_stage_ = false;
  bool all_reached_ = false;
  Marks pooled_;
  Marks gone_;
  Marks near_;
  Marks keys_seen_;
  Marks matched_;
  List<std::uint64_t> row_;
  List<std::uint32_t> queue_;
  // A cell at which a later stage is entered, with the items that are then sure.
  List<std::uint64_t> entry_;
  RowTable entries_;
  List<Status> status_;
  List<std::uint32_t> ways_on_;
};

}  // namespace warren::detail
