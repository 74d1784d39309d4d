// Shows by counting keys that no player is stuck in a set of cells that holds a given one.
//
// Suppose that one is, with everything in reach taken. Match as many doors as can be to a key of
// their own, which opening that door surely brings in reach. All the doors together can then waste
// no more keys than are left unmatched. So if the keys in hand cover those and a door in sight,
// that door is open: the player would have a key for it otherwise. Take what lies behind it, and
// count again. If that leads out of the set, the player was not stuck.
//
// Where no door is sure to be open, the count may go on twice: supposing that one is, or that an
// item in the way is held, and supposing not.
#pragma once

#include "warren/locks/detail/solver/certainties.hpp"
#include "warren/locks/detail/solver/key_matching.hpp"
#include "warren/locks/detail/solver/twin_cells.hpp"

namespace warren::detail {

class KeyCount {
 public:
  struct Start {
    std::uint32_t cell;
    const std::uint64_t* gates;
    View<const int> keys;  // By kind; empty for none.
    // If the player came into the set by a one-way move, the cell that it leaves.
    std::uint32_t drop = nothing;
    std::uint32_t passage = nothing;
  };

  // `taken` tells the pickups that were gone when `sure` was found.
  KeyCount(const CellGraph& cells, Certainties& sure, const Marks& taken, Budget& budget)
      : cells_(cells),
        puzzle_(cells.puzzle),
        plainly_(sure),
        supposedly_(cells, budget),
        sure_(&sure),
        taken_(taken),
        budget_(budget),
        twins_(cells, budget),
        matching_(puzzle_, budget),
        first_gates_(words_for(cells.gate_bits())),
        doors_(puzzle_.doors.size()),
        hand_(puzzle_.keys_held.size()),
        spare_(hand_.size()),
        pooled_(cells.size()),
        gone_(puzzle_.pickups.size()),
        possible_(cells.size()),
        near_(cells.size()),
        keys_near_(puzzle_.pickups.size()),
        again_(puzzle_.doors.size()),
        row_(first_gates_.size()),
        only_regions_(puzzle_.items.size(), nothing) {
    for (const Pickup& pickup : puzzle_.pickups) {
      if (pickup.item == nothing) continue;
      std::uint32_t& only = only_regions_[pickup.item];
      only = only == nothing ? puzzle_.region_of[pickup.room] : nothing - 1;
    }
  }

  // `suppositions` is how many more may be made, and is counted down.
  bool leads_out(const Start& start, int& suppositions) {
    for (std::size_t i = 0; i < first_gates_.size(); ++i) first_gates_[i] = start.gates[i];
    start_ = start;
    stage_ = &cells_.stages[cells_.stage_of(start.cell)];
    for (supposed_.clear();;) {
      if (!count()) {
        if (suppositions-- <= 0 || budget_.spent()) return false;
        const std::uint32_t item = item_to_suppose();
        supposed_.push_back({item == nothing ? door_to_suppose() : nothing, item, false});
        if (item == nothing && supposed_.back().door == nothing) return false;
        continue;
      }
      reached_all_ = supposed_.empty() && blocked_.empty() && !overspent_ &&
                     pool_.size() == sure_->reached().size();
      while (!supposed_.empty() && supposed_.back().open) supposed_.pop_back();
      if (supposed_.empty()) return true;
      supposed_.back().open = true;
    }
  }

  // Whether the last count came by every cell, and opened every door.
  [[nodiscard]] bool reached_all() const { return reached_all_; }

  // After a count that failed, the cells in which a player may be stuck, and the gates that they
  // were supposed never to pass.
  [[nodiscard]] View<const std::uint32_t> pool() const { return pool_; }
  [[nodiscard]] const Marks& shunned() const { return supposedly_.never; }

 private:
  static constexpr std::size_t few_keys = 8;
  static constexpr std::size_t many_keys = 256;

  struct DoorFacts {
    bool wastes = false;  // It can be unlocked from within the set, and that need not lead out.
    bool in_sight = false;
    int matched = 0;
    bool cut_short = false;  // More keys may come in reach with it than were listed.
    bool looked_far = false;
  };
  struct Way {
    std::uint32_t cell;
    std::uint32_t first_door;
  };
  struct Latch {
    Way way;
    Arc arc;
  };
  struct Supposition {
    std::uint32_t door;  // One of these two is nothing.
    std::uint32_t item;
    bool open;
  };

  [[nodiscard]] bool is_shut(std::uint32_t door) const {
    return !has_bit(gates_.data(), cells_.door_bit(door));
  }
  [[nodiscard]] bool is_way_out(Arc arc) const {
    return sure_->ends_stage(arc) ||
           (start_.drop != nothing && (arc.to == start_.drop || arc.to == sure_->root()));
  }

  // To keep a door shut leaves fewer ways round, so more is sure. False if what is supposed cannot
  // be.
  bool apply_suppositions() {
    sure_ = &plainly_;
    supposedly_.never.clear();
    if (supposed_.empty()) return true;
    for (const auto [door, item, open] : supposed_) {
      const std::uint32_t bit =
          door != nothing ? cells_.door_bit(door) : puzzle_.items[item].first_bit;
      if (!open) supposedly_.never.add(bit);
      if (open) door != nothing ? unlock(door) : put_bit(gates_.data(), bit);
    }
    if (supposedly_.find_like(plainly_)) sure_ = &supposedly_;
    const auto learn = [&](const std::uint64_t* facts) {
      for (std::size_t i = 0; facts != nullptr && i < gates_.size(); ++i) gates_[i] |= facts[i];
      return facts != nullptr;
    };
    if (start_.drop != nothing &&
        !(sure_->may_reach(start_.drop) &&
          learn(sure_->after(start_.drop, {start_.cell, start_.passage})))) {
      return false;
    }
    // The doors on the way to an item may have been paid for from within the set.
    for (const auto [door, item, open] : supposed_) {
      if (!open || item == nothing) continue;
      const std::uint64_t* const facts = sure_->with_item(item);
      if (facts == nullptr) return false;
      for (const std::uint32_t other : stage_->doors) {
        if (is_shut(other) && has_bit(facts, cells_.door_bit(other))) unlock(other);
      }
    }
    return true;
  }

  bool count() {
    gates_ = first_gates_;
    if (start_.drop != nothing) twins_.begin(start_.drop);
    gone_.clear();
    for (const std::uint32_t id : stage_->pickups) {
      if (taken_[id]) gone_.add(id);
    }
    for (const std::uint32_t door : stage_->doors) {
      doors_[door] = {};
      hand_[puzzle_.doors[door].kind] =
          start_.keys.empty() ? 0 : start_.keys[puzzle_.doors[door].kind];
    }
    if (!apply_suppositions()) return true;
    pooled_.clear();
    pool_.clear();
    blocked_.clear();
    spread_ = 0;
    out_ = waived_ = overspent_ = false;
    enter_pool(start_.cell);
    spread_pool();
    // The first count goes on past a goal, to learn what else is in reach.
    const bool thorough = start_.drop == nothing && supposed_.empty();
    const auto more = [&] { return !blocked_.empty() && !budget_.spent() && (thorough || !out_); };
    if (more()) find_own_keys(thorough);
    while (more() && (open_what_must_be() || (!out_ && look_further()))) spread_pool();
    return out_;
  }

  void unlock(std::uint32_t door) {
    put_bit(gates_.data(), cells_.door_bit(door));
    hand_[puzzle_.doors[door].kind] -= puzzle_.doors[door].cost;
  }

  // Whether what lies in a cell of the set was surely still there when the player came into the
  // set.
  bool is_untouched(std::uint32_t cell) {
    if (start_.drop == nothing) return true;
    const auto never_walked = [&](std::uint32_t from, Arc arc) {
      return sure_->after(from, arc) == nullptr;
    };
    for (auto twin = cells_.a_cell_of(cells_.region(cell)); twin != nothing;
         twin = cells_.next_twin(twin)) {
      if (twin != cell && sure_->may_reach(twin) && !pooled_[twin] &&
          !twins_.must_meet(cell, twin, never_walked))
        return false;
    }
    return true;
  }

  // The pool is the part of the set that is known so far.
  void enter_pool(std::uint32_t cell) {
    if (!pooled_.add(cell)) return;
    pool_.push_back(cell);
    for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
      const Pickup& pickup = puzzle_.pickups[id];
      const bool one_will_do = pickup.item != nothing && puzzle_.items[pickup.item].bits == 1;
      if (gone_[id] || !(one_will_do || is_untouched(cell))) continue;
      gone_.add(id);
      out_ = out_ || (one_will_do && supposedly_.never[puzzle_.items[pickup.item].first_bit]);
      pickup.kind != nothing ? void(++hand_[pickup.kind])
                             : puzzle_.add_one(pickup.item, gates_.data());
    }
  }

  void spread_pool() {
    const auto pass = [&](Arc arc) {
      ++budget_.work;
      if (!cells_.is_open(arc, gates_.data())) return false;
      is_way_out(arc) ? void(out_ = true) : enter_pool(arc.to);
      return true;
    };
    do {
      for (; spread_ < pool_.size(); ++spread_) {
        for (const Arc arc : cells_.arcs(pool_[spread_])) {
          if (!pass(arc)) blocked_.push_back(arc);
        }
      }
      std::size_t kept = 0;
      for (const Arc arc : blocked_) {
        if (!pass(arc)) blocked_[kept++] = arc;
      }
      blocked_.resize(kept);
    } while (spread_ < pool_.size());
  }

  // Calls `visit(cell, arc, first)` on the arcs that could be walked within the set, nearest first.
  // `first` is the first shut door on the way there from the pool. If it returns false, a player
  // who could walk the arc would not be stuck.
  template <class Visit>
  void each_possible_arc(Visit visit) {
    possible_.clear();
    ways_.clear();
    for (const std::uint32_t cell : pool_) {
      possible_.add(cell);
      ways_.push_back({cell, nothing});
    }
    latched_.clear();
    const auto walk = [&](Way way, Arc arc) {
      const std::uint32_t first =
          way.first_door != nothing ? way.first_door : cells_.shut_door(arc, gates_.data());
      if (visit(way.cell, arc, first) && !is_way_out(arc) && possible_.add(arc.to))
        ways_.push_back({arc.to, first});
    };
    for (std::size_t next = 0; next < ways_.size();) {
      for (; next < ways_.size(); ++next) {
        for (const Arc arc : cells_.arcs(ways_[next].cell)) {
          ++budget_.work;
          if (!sure_->may_reach(ways_[next].cell) || sure_->after(ways_[next].cell, arc) == nullptr)
            continue;
          opens_from_beyond(arc) ? latched_.push_back({ways_[next], arc}) : walk(ways_[next], arc);
        }
      }
      std::size_t kept = 0;
      for (const Latch latch : latched_) {
        bool beyond = false;
        for (auto cell = cells_.a_cell_of(cells_.region(latch.arc.to)); cell != nothing;
             cell = cells_.next_twin(cell)) {
          beyond = beyond || possible_[cell];
        }
        beyond ? walk(latch.way, latch.arc) : void(latched_[kept++] = latch);
      }
      latched_.resize(kept);
    }
  }

  // Whether an arc needs an item that can only be had by coming to its far side within the set.
  bool opens_from_beyond(Arc arc) {
    if (arc.passage == nothing) return false;
    for (const std::uint32_t bit : puzzle_.bits(puzzle_.passages[arc.passage].needs)) {
      const bool lies_beyond = only_regions_[puzzle_.item_of_bit[bit]] == cells_.region(arc.to);
      if (lies_beyond && !has_bit(gates_.data(), bit) && is_untouched(arc.to)) return true;
    }
    return false;
  }

  // For each door, the keys that come in reach from whichever cell it is unlocked.
  void find_own_keys(bool thorough) {
    matching_.forget_choices();
    each_possible_arc([&](std::uint32_t cell, Arc arc, std::uint32_t) {
      if (cells_.is_open(arc, gates_.data())) return true;
      const std::uint64_t* const facts = sure_->after(cell, arc);
      const std::uint32_t door = cells_.shut_door(arc, sure_->at(cell));
      if (door == nothing || !is_shut(door))
        return thorough || list_keys_near(cell, facts, {0, nothing}, few_keys);
      return list_own_keys(cell, facts, door, few_keys) || thorough;
    });
  }

  // False if to unlock it there leads out.
  bool list_own_keys(std::uint32_t cell, const std::uint64_t* facts, std::uint32_t door,
                     std::size_t most) {
    if (!list_keys_near(cell, facts, puzzle_.doors[door], most)) return false;
    doors_[door].cut_short |= keys_.size() >= most;
    std::exchange(doors_[door].wastes, true) ? matching_.allow_only(door, keys_near_)
                                             : matching_.allow(door, keys_);
    return true;
  }

  // A door's own key may lie beyond the nearest few. Then it has none, or has taken another door's.
  bool look_further() {
    again_.clear();
    bool any = false;
    const auto look_again = [&](std::uint32_t door) {
      DoorFacts& facts = doors_[door];
      if (!facts.cut_short || facts.looked_far) return;
      facts.looked_far = any = again_.add(door);
      facts.wastes = false;
    };
    for (const std::uint32_t door : stage_->doors) {
      if (!is_shut(door) || !doors_[door].wastes ||
          doors_[door].matched == puzzle_.doors[door].cost)
        continue;
      look_again(door);
      if (!again_[door]) matching_.each_rival(door, look_again);
    }
    for (const std::uint32_t door : any ? View<const std::uint32_t>() : stage_->doors) {
      if (is_shut(door)) look_again(door);
    }
    if (!any) return false;
    each_possible_arc([&](std::uint32_t cell, Arc arc, std::uint32_t) {
      const std::uint32_t door = cells_.shut_door(arc, sure_->at(cell));
      if (door != nothing && again_[door])
        list_own_keys(cell, sure_->after(cell, arc), door, many_keys);
      return true;
    });
    return true;
  }

  // The nearest few, and those behind no gate first. False if the walk leads out.
  bool list_keys_near(std::uint32_t from, const std::uint64_t* facts, const KeyDoor& door,
                      std::size_t most) {
    // What this player holds may open ways from the pool that are shut to the count so far.
    int pool_cells = 0;
    for (std::size_t i = 0; i < row_.size(); ++i) {
      row_[i] = facts[i] | gates_[i];
      if (door.cost > 0 && row_[i] != gates_[i]) pool_cells = 4 * to_int(most);
    }
    near_.clear();
    keys_near_.clear();
    keys_.clear();
    near_.add(from);
    queue_.assign(1, from);
    gated_.clear();
    const auto follow = [&](Arc arc) {
      if (is_way_out(arc)) return false;
      if (near_[arc.to] || (pooled_[arc.to] && --pool_cells < 0)) return true;
      near_.add(arc.to);
      queue_.push_back(arc.to);
      return true;
    };
    for (std::size_t i = 0; i < queue_.size() && keys_.size() < most + to_size(door.cost);) {
      take_near(queue_[i], door.kind);
      for (const Arc arc : cells_.arcs(queue_[i])) {
        ++budget_.work;
        if (cells_.shut_door(arc, row_.data()) != nothing) continue;
        if (arc.passage != nothing && puzzle_.passages[arc.passage].needs.count > 0) {
          gated_.push_back(arc);
        } else if (cells_.allows(arc, row_.data()) && !follow(arc)) {
          return false;
        }
      }
      if (++i < queue_.size()) continue;
      std::size_t kept = 0;
      for (const Arc arc : gated_) {
        ++budget_.work;
        if (!cells_.allows(arc, row_.data())) {
          gated_[kept++] = arc;
        } else if (!follow(arc)) {
          return false;
        }
      }
      gated_.resize(kept);
    }
    return true;
  }

  void take_near(std::uint32_t cell, std::uint32_t kind) {
    for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (pickup.item != nothing) {
        put_bit(row_.data(), puzzle_.items[pickup.item].first_bit);
      } else if (pickup.kind == kind && !gone_[id] && is_untouched(cell) && keys_near_.add(id)) {
        keys_.push_back(id);
      }
    }
  }

  // Doors in sight are matched last, so that they are the ones that the keys in hand pay for.
  bool open_what_must_be() {
    for (const Arc arc : blocked_) {
      const std::uint32_t door = cells_.shut_door(arc, gates_.data());
      if (door != nothing && cells_.allows(arc, gates_.data())) doors_[door].in_sight = true;
    }
    for (const std::uint32_t door : stage_->doors)
      spare_[puzzle_.doors[door].kind] = hand_[puzzle_.doors[door].kind];
    matching_.forget_matches();
    for (const bool in_sight : {false, true}) {
      for (const std::uint32_t door : stage_->doors) {
        DoorFacts& facts = doors_[door];
        if (facts.in_sight != in_sight || !is_shut(door)) continue;
        const int cost = puzzle_.doors[door].cost;
        facts.matched = facts.wastes ? 0 : cost;
        while (facts.matched < cost && matching_.match(door, gone_)) ++facts.matched;
        spare_[puzzle_.doors[door].kind] -= cost - facts.matched;
      }
    }
    budget_.work += 2 * to_int(stage_->doors.size());
    bool opened = false;
    for (const std::uint32_t door : stage_->doors) {
      const DoorFacts& facts = doors_[door];
      if (!facts.in_sight || !is_shut(door) || spare_[puzzle_.doors[door].kind] < facts.matched)
        continue;
      out_ = out_ || supposedly_.never[cells_.door_bit(door)];
      unlock(door);
      waived_ = waived_ || !facts.wastes;
      overspent_ = overspent_ || (waived_ && hand_[puzzle_.doors[door].kind] < 0);
      opened = true;
    }
    return opened;
  }

  // One that the pool has come up against, and that the player could have brought with them.
  std::uint32_t item_to_suppose() {
    for (const Arc arc : blocked_) {
      if (start_.drop == nothing || opens_from_beyond(arc)) continue;
      for (const std::uint32_t bit : puzzle_.bits(puzzle_.passages[arc.passage].needs)) {
        const std::uint32_t item = puzzle_.item_of_bit[bit];
        if (puzzle_.items[item].bits == 1 && !has_bit(gates_.data(), bit) &&
            !supposedly_.never[bit])
          return item;
      }
    }
    return nothing;
  }

  // The first on the way to a door out of sight that has no key of its own, or else to a way out.
  std::uint32_t door_to_suppose() {
    std::uint32_t best = nothing;
    int best_rank = 0;
    each_possible_arc([&](std::uint32_t, Arc arc, std::uint32_t first) {
      if (first == nothing || !doors_[first].in_sight || supposedly_.never[cells_.door_bit(first)])
        return true;
      const std::uint32_t door = cells_.shut_door(arc, gates_.data());
      const bool unpaid = door != nothing && !doors_[door].in_sight &&
                          doors_[door].matched < puzzle_.doors[door].cost &&
                          puzzle_.doors[door].kind == puzzle_.doors[first].kind;
      const int rank = unpaid ? 3 : is_way_out(arc) ? 2 : 1;
      if (rank > best_rank) best = first;
      best_rank = greater(best_rank, rank);
      return true;
    });
    return best;
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_;
  Certainties& plainly_;
  Certainties supposedly_;  // Without the doors that are supposed shut.
  Certainties* sure_;       // One of those two.
  const Marks& taken_;
  Budget& budget_;
  TwinCells twins_;
  KeyMatching matching_;
  Start start_ = {};
  List<std::uint64_t> first_gates_;
  const Stage* stage_ = nullptr;
  List<Supposition> supposed_;
  bool reached_all_ = false;
  // One count.
  List<std::uint64_t> gates_;
  List<DoorFacts> doors_;
  List<int> hand_;   // By kind.
  List<int> spare_;  // What is in hand, less all that could be wasted.
  List<std::uint32_t> pool_;
  Marks pooled_;
  std::size_t spread_ = 0;  // How much of the pool has had its arcs tried.
  List<Arc> blocked_;
  Marks gone_;  // Pickups that are taken, or in the pool.
  bool out_ = false;
  // A door that leads out is taken to waste nothing. That is no proof of what else can be reached,
  // unless the keys in hand pay for it and for all after it.
  bool waived_ = false;
  bool overspent_ = false;
  // One flood.
  Marks possible_;
  List<Way> ways_;
  List<Latch> latched_;
  Marks near_;
  Marks keys_near_;
  Marks again_;  // Doors.
  List<std::uint32_t> keys_;
  List<std::uint64_t> row_;
  List<std::uint32_t> queue_;
  List<Arc> gated_;
  List<std::uint32_t> only_regions_;  // By item: where it lies, if there is just one.
};

}  // namespace warren::detail
