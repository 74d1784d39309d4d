// What is sure of a player who is supposed to be stuck, with everything in reach taken.
//
//     [ start - key ] -door- [ cell ] -door- way out      They have at least this reach, and these
//         in reach          perhaps in reach              items. So a way out refutes it.
#pragma once

#include "warren/locks/detail/solver/certainties.hpp"
#include "warren/locks/detail/solver/twin_cells.hpp"

namespace warren::detail {

class StuckPlayer {
 public:
  struct Start {
    std::uint32_t cell;
    const std::uint64_t* gates;
    View<const int> keys;          // By kind; empty for none.
    std::uint32_t drop = nothing;  // If they came by a one-way move, the cell that it leaves.
    std::uint32_t passage = nothing;
  };

  StuckPlayer(const CellGraph& of, const Marks& never, Budget& budget)
      : cells(of), never_(never), budget_(budget) {
    for (const Pickup& pickup : puzzle.pickups) {
      if (pickup.item == nothing) continue;
      std::uint32_t& only = only_regions_[pickup.item];
      only = only == nothing ? puzzle.region_of[pickup.room] : nothing - 1;
    }
  }

  const CellGraph& cells;
  const PuzzleGraph& puzzle = cells.puzzle;
  Start start = {};
  const Stage* stage = nullptr;
  Certainties* sure = nullptr;
  List<std::uint64_t> gates{words_for(cells.gate_bits())};  // Items held and doors unlocked.
  List<int> hand{puzzle.keys_held.size()};                  // Keys, by kind.
  Marks gone{puzzle.pickups.size()};
  List<std::uint32_t> reach;
  Marks in_reach{cells.size()};
  List<Arc> blocked;     // The arcs that would lead on from `reach`.
  bool refuted = false;  // They have a way out, or have passed a gate that they never pass.

  // Gives them what they had at the start, and no more.
  void begin(const Marks& taken) {
    stage = &cells.stages[cells.stage_of(start.cell)];
    for (std::size_t i = 0; i < gates.size(); ++i) gates[i] = start.gates[i];
    if (start.drop != nothing) twins_.begin(start.drop);
    gone.clear();
    for (const std::uint32_t id : stage->pickups) {
      if (taken[id]) gone.add(id);
    }
    for (const std::uint32_t door : stage->doors)
      hand[kind_of(door)] = start.keys.empty() ? 0 : start.keys[kind_of(door)];
  }

  void set_out() {
    in_reach.clear();
    reach.clear();
    blocked.clear();
    explored_ = 0;
    refuted = false;
    enter(start.cell);
    explore();
  }

  // As far as they can walk without a key.
  void explore() {
    const auto pass = [&](Arc arc) {
      ++budget_.work;
      if (!cells.is_open(arc, gates.data())) return false;
      is_way_out(arc) ? void(refuted = true) : enter(arc.to);
      return true;
    };
    const auto try_arcs = [&](std::uint32_t cell) {
      for (const Arc arc : cells.arcs(cell)) {
        if (!pass(arc)) blocked.push_back(arc);
      }
    };
    do {
      breadth_first(reach, try_arcs, explored_);
      explored_ = reach.size();
      blocked.erase_if(pass);
    } while (explored_ < reach.size());
  }

  void unlock(std::uint32_t door) {
    put_bit(gates.data(), cells.door_bit(door));
    hand[kind_of(door)] -= puzzle.doors[door].cost;
  }

  [[nodiscard]] std::uint32_t kind_of(std::uint32_t door) const { return puzzle.doors[door].kind; }
  [[nodiscard]] bool has(std::uint32_t gate) const { return has_bit(gates.data(), gate); }
  [[nodiscard]] bool is_shut(std::uint32_t door) const { return !has(cells.door_bit(door)); }
  [[nodiscard]] bool never_opens(std::uint32_t door) const { return never_[cells.door_bit(door)]; }
  [[nodiscard]] bool is_way_out(Arc arc) const {
    return sure->ends_stage(arc) ||
           (start.drop != nothing && (arc.to == start.drop || arc.to == sure->root()));
  }

  // Whether what lies in a cell was surely still there when they came down the drop.
  bool is_untouched(std::uint32_t cell) {
    if (start.drop == nothing) return true;
    const auto never_walked = [&](std::uint32_t from, Arc arc) { return !sure->after(from, arc); };
    for (auto twin = cells.a_cell_of(cells.region(cell)); twin != nothing;
         twin = cells.next_twin(twin)) {
      if (twin != cell && sure->may_reach(twin) && !in_reach[twin] &&
          !twins_.must_meet(cell, twin, never_walked))
        return false;
    }
    return true;
  }

  // Whether an arc needs an item that they can only have by coming to its far side.
  bool opens_from_beyond(Arc arc) {
    if (arc.passage == nothing) return false;
    for (const std::uint32_t bit : puzzle.bits(puzzle.passages[arc.passage].needs)) {
      const bool lies_beyond = only_regions_[puzzle.item_of_bit[bit]] == cells.region(arc.to);
      if (lies_beyond && !has(bit) && is_untouched(arc.to)) return true;
    }
    return false;
  }

  // Calls `visit(cell, arc, first)` on each arc that is perhaps in reach, nearest first, with the
  // first shut door on the way there. It returns false if one who could walk that is not stuck.
  template <class Visit>
  void each_possible_arc(Visit visit) {
    possible_.clear();
    steps_.clear();
    latches_.clear();
    for (const std::uint32_t cell : reach) {
      possible_.add(cell);
      steps_.push_back({nothing, {cell}, nothing});
    }
    const auto take = [&](Step step) {
      if (step.first_door == nothing) step.first_door = cells.shut_door(step.arc, gates.data());
      const bool stuck = visit(step.from, step.arc, step.first_door) && !is_way_out(step.arc);
      if (stuck && possible_.add(step.arc.to)) steps_.push_back(step);
    };
    const auto try_arcs = [&](Step last) {
      for (const Arc arc : cells.arcs(last.arc.to)) {
        ++budget_.work;
        const Step step = {last.arc.to, arc, last.first_door};
        if (!sure->may_reach(step.from) || sure->after(step.from, arc) == nullptr) continue;
        opens_from_beyond(arc) ? latches_.push_back(step) : take(step);
      }
    };
    for (std::size_t tried = 0; tried < steps_.size();) {
      breadth_first(steps_, try_arcs, tried);
      tried = steps_.size();
      latches_.erase_if([&](Step step) {
        auto beyond = cells.a_cell_of(cells.region(step.arc.to));
        while (beyond != nothing && !possible_[beyond]) beyond = cells.next_twin(beyond);
        if (beyond != nothing) take(step);
        return beyond != nothing;
      });
    }
  }

 private:
  struct Step {
    std::uint32_t from;
    Arc arc;
    std::uint32_t first_door;
  };

  void enter(std::uint32_t cell) {
    if (!in_reach.add(cell)) return;
    reach.push_back(cell);
    for (const std::uint32_t id : cells.pickups_in(cells.region(cell))) {
      const Pickup& pickup = puzzle.pickups[id];
      const bool one_will_do = pickup.item != nothing && puzzle.items[pickup.item].bits == 1;
      if (gone[id] || !(one_will_do || is_untouched(cell))) continue;
      gone.add(id);
      refuted |= one_will_do && never_[puzzle.items[pickup.item].first_bit];
      pickup.kind != nothing ? void(++hand[pickup.kind])
                             : puzzle.add_one(pickup.item, gates.data());
    }
  }

  const Marks& never_;  // The gates that they are supposed never to pass.
  Budget& budget_;
  TwinCells twins_{cells, budget_};
  List<std::uint32_t> only_regions_{puzzle.items.size(), nothing};  // By item, if it lies in one.
  std::size_t explored_ = 0;  // How much of `reach` has had its arcs tried.
  Marks possible_{cells.size()};
  List<Step> steps_;
  List<Step> latches_;  // They open from beyond, and wait for that side to be reached.
};

}  // namespace warren::detail
