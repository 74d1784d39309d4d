// Finds the doors that a stuck player must have opened, by counting the keys that doors can waste.
//
//     start - door - key      A door's own key is one that opening it surely brings in reach, and
//       |                     no key is matched to two doors. Here only the lower door can waste
//      door - room            one. So one key in hand opens it, and two open both.
#pragma once

#include "warren/locks/detail/solver/key_matching.hpp"
#include "warren/locks/detail/solver/stuck_player.hpp"

namespace warren::detail {

class DoorKeys {
 public:
  DoorKeys(StuckPlayer& player, Budget& budget) : player_(player), budget_(budget) {}

  void begin() {
    for (const std::uint32_t door : player_.stage->doors) doors_[door] = {};
    waived_ = overspent_ = false;
  }

  [[nodiscard]] bool in_sight(std::uint32_t door) const { return doors_[door].in_sight; }
  [[nodiscard]] bool lacks_key(std::uint32_t door) const {
    return doors_[door].matched < puzzle_.doors[door].cost;
  }
  // A door that leads out is taken to waste nothing. That is no proof of what else can be reached,
  // unless the keys in hand pay for it and for all after it.
  [[nodiscard]] bool overspent() const { return overspent_; }

  // For each door, the keys that come in reach from whichever cell it is unlocked. Unless
  // `thorough`, it looks no further than an arc that surely leads out.
  void find_own_keys(bool thorough) {
    matching_.forget_choices();
    player_.each_possible_arc([&](std::uint32_t cell, Arc arc, std::uint32_t) {
      if (cells_.is_open(arc, player_.gates.data())) return true;
      const std::uint64_t* const facts = player_.sure->after(cell, arc);
      const std::uint32_t door = cells_.shut_door(arc, player_.sure->at(cell));
      if (door == nothing || !player_.is_shut(door))
        return thorough || list_keys_near(cell, facts, {0, nothing}, few_keys);
      return list_own_keys(cell, facts, door, few_keys) || thorough;
    });
  }

  // Those in sight for which a key is left in hand, whatever the others waste. False if none.
  bool open_doors() {
    match_keys();
    bool opened = false;
    for (const std::uint32_t door : player_.stage->doors) {
      const DoorFacts& facts = doors_[door];
      const std::uint32_t kind = player_.kind_of(door);
      if (!facts.in_sight || !player_.is_shut(door) || spare_[kind] < facts.matched) continue;
      player_.unlock(door);
      player_.refuted |= player_.never_opens(door);
      waived_ |= !facts.may_waste;
      overspent_ |= waived_ && player_.hand[kind] < 0;
      opened = true;
    }
    return opened;
  }

  // A door's own key may lie beyond the nearest few. Then it has none, or has taken another door's.
  bool look_further() {
    again_.clear();
    bool any = false;
    const auto look_again = [&](std::uint32_t door) {
      DoorFacts& facts = doors_[door];
      if (!facts.cut_short || facts.looked_far) return;
      facts.looked_far = any = again_.add(door);
      facts.may_waste = false;
    };
    for (const std::uint32_t door : player_.stage->doors) {
      if (!player_.is_shut(door) || !doors_[door].may_waste || !lacks_key(door)) continue;
      look_again(door);
      if (!again_[door]) matching_.each_rival(door, look_again);
    }
    for (const std::uint32_t door : any ? View<const std::uint32_t>() : player_.stage->doors) {
      if (player_.is_shut(door)) look_again(door);
    }
    if (!any) return false;
    player_.each_possible_arc([&](std::uint32_t cell, Arc arc, std::uint32_t) {
      const std::uint32_t door = cells_.shut_door(arc, player_.sure->at(cell));
      if (door != nothing && again_[door])
        list_own_keys(cell, player_.sure->after(cell, arc), door, many_keys);
      return true;
    });
    return true;
  }

 private:
  static constexpr std::size_t few_keys = 8;
  static constexpr std::size_t many_keys = 256;

  struct DoorFacts {
    bool may_waste = false;  // The player may come to unlock it, and that need not lead out.
    bool in_sight = false;
    int matched = 0;         // Keys of its own.
    bool cut_short = false;  // More keys may come in reach with it than were listed.
    bool looked_far = false;
  };

  // Doors in sight are matched last, so that they are the ones that the keys in hand pay for.
  void match_keys() {
    const View<const std::uint32_t> doors = player_.stage->doors;
    for (const Arc arc : player_.blocked) {
      const std::uint32_t door = cells_.shut_door(arc, player_.gates.data());
      if (door != nothing && cells_.allows(arc, player_.gates.data())) doors_[door].in_sight = true;
    }
    for (const std::uint32_t door : doors)
      spare_[player_.kind_of(door)] = player_.hand[player_.kind_of(door)];
    matching_.forget_matches();
    for (const bool seen : {false, true}) {
      for (const std::uint32_t door : doors) {
        DoorFacts& facts = doors_[door];
        if (facts.in_sight != seen || !player_.is_shut(door)) continue;
        facts.matched = facts.may_waste ? 0 : puzzle_.doors[door].cost;
        while (lacks_key(door) && matching_.match(door, player_.gone)) ++facts.matched;
        spare_[player_.kind_of(door)] -= puzzle_.doors[door].cost - facts.matched;
      }
    }
    budget_.work += 2 * to_int(doors.size());
  }

  // False if to unlock it there leads out.
  bool list_own_keys(std::uint32_t cell, const std::uint64_t* facts, std::uint32_t door,
                     std::size_t most) {
    if (!list_keys_near(cell, facts, puzzle_.doors[door], most)) return false;
    doors_[door].cut_short |= keys_.size() >= most;
    std::exchange(doors_[door].may_waste, true) ? matching_.allow_only(door, listed_)
                                                : matching_.allow(door, keys_);
    return true;
  }

  // The nearest few, and those that take no item first. False if the walk leads out.
  bool list_keys_near(std::uint32_t from, const std::uint64_t* facts, const KeyDoor& door,
                      std::size_t most) {
    int cells_back = 0;  // What is then held may open ways from cells that are in reach already.
    for (std::size_t i = 0; i < held_.size(); ++i) {
      held_[i] = facts[i] | player_.gates[i];
      if (door.cost > 0 && held_[i] != player_.gates[i]) cells_back = 4 * to_int(most);
    }
    near_.clear();
    near_.add(from);
    queue_.assign(1, from);
    listed_.clear();
    keys_.clear();
    gated_.clear();
    bool out = false;
    const auto pass = [&](Arc arc) {
      if (!cells_.allows(arc, held_.data())) return false;
      out = player_.is_way_out(arc);
      if (out || near_[arc.to] || (player_.in_reach[arc.to] && --cells_back < 0)) return true;
      near_.add(arc.to);
      queue_.push_back(arc.to);
      return true;
    };
    breadth_first(queue_, [&](std::uint32_t cell) {
      take_from(cell, door.kind);
      for (const Arc arc : cells_.arcs(cell)) {
        ++budget_.work;
        if (cells_.shut_door(arc, held_.data()) != nothing) continue;
        const bool gated = arc.passage != nothing && puzzle_.passages[arc.passage].needs.count > 0;
        gated ? gated_.push_back(arc) : void(pass(arc));
        if (out) return true;
      }
      if (cell == queue_.back()) {
        gated_.erase_if([&](Arc arc) {
          if (!out) ++budget_.work;
          return out || pass(arc);
        });
      }
      return out || keys_.size() >= most + to_size(door.cost);
    });
    return !out;
  }

  void take_from(std::uint32_t cell, std::uint32_t kind) {
    for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (pickup.item != nothing) {
        put_bit(held_.data(), puzzle_.items[pickup.item].first_bit);
      } else if (pickup.kind == kind && !player_.gone[id] && player_.is_untouched(cell)) {
        if (listed_.add(id)) keys_.push_back(id);
      }
    }
  }

  StuckPlayer& player_;
  Budget& budget_;
  const CellGraph& cells_ = player_.cells;
  const PuzzleGraph& puzzle_ = cells_.puzzle;
  KeyMatching matching_{puzzle_, budget_};
  List<DoorFacts> doors_{puzzle_.doors.size()};
  Marks again_{doors_.size()};
  List<int> spare_{player_.hand.size()};  // What is in hand, less all that could be wasted.
  bool waived_ = false;                   // A door that leads out has been opened.
  bool overspent_ = false;
  // One walk beyond a door.
  List<std::uint64_t> held_{player_.gates.size()};
  List<std::uint32_t> queue_;
  Marks near_{cells_.size()};
  List<Arc> gated_;  // They need an item, and wait until the queue is empty.
  List<std::uint32_t> keys_;
  Marks listed_{puzzle_.pickups.size()};
};

}  // namespace warren::detail
