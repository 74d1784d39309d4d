// What a player must have done to stand in each cell of a stage, and the one-way moves after which
// that may not be enough to walk back.
#pragma once

#include "warren/locks/detail/solver/cell_graph.hpp"

namespace warren::detail {

class Certainties {
 public:
  // Words in the table, beyond which it is not tried.
  static constexpr std::size_t most_words = 1U << 22;

  Certainties(const CellGraph& cells, Budget& budget)
      : never(cells.gate_bits()),
        cells_(cells),
        puzzle_(cells.puzzle),
        budget_(budget),
        width_(words_for(cells.gate_bits())),
        known_(cells.size() + puzzle_.items.size()),
        seen_(cells.size()),
        home_(cells.size()),
        row_(width_),
        first_stages_(puzzle_.items.size()) {
    for (const Pickup& pickup : puzzle_.pickups) {
      if (pickup.item == nothing) continue;
      std::uint32_t& first = first_stages_[pickup.item];
      first = greater(first, cells.stage_of_region(puzzle_.region_of[pickup.room]));
    }
  }

  // The cells that the player might reach, and the gates that they have then surely passed.
  [[nodiscard]] View<const std::uint32_t> reached() const { return reached_; }
  [[nodiscard]] const std::uint64_t* at(std::uint32_t cell) const { return &rows_[cell * width_]; }

  [[nodiscard]] std::uint32_t root() const { return root_; }
  [[nodiscard]] bool may_reach(std::uint32_t cell) const { return known_[cell]; }
  // What is sure of a player who holds an item; null if none can.
  [[nodiscard]] const std::uint64_t* with_item(std::uint32_t item) const {
    return known_[cells_.size() + item] ? at(cells_.size() + item) : nullptr;
  }
  [[nodiscard]] bool ends_stage(Arc arc) const { return cells_.stage_of(arc.to) != stage_; }

  // What is sure once an arc has been walked, valid until the next call. Null if it never can be.
  // To hold an item is to have stood where one lies, so what was sure there is sure too.
  const std::uint64_t* after(std::uint32_t cell, Arc arc) {
    for (std::size_t i = 0; i < width_; ++i) row_[i] = at(cell)[i];
    if (arc.passage == nothing) return row_.data();
    const Passage& passage = puzzle_.passages[arc.passage];
    if (passage.door != nothing) {
      if (never[cells_.door_bit(passage.door)]) return nullptr;
      put_bit(row_.data(), cells_.door_bit(passage.door));
    }
    for (const std::uint32_t bit : puzzle_.bits(passage.needs)) {
      if (has_bit(at(root_), bit)) continue;
      const std::uint32_t item = cells_.size() + puzzle_.item_of_bit[bit];
      if (!known_[item] || never[bit]) return nullptr;
      for (std::size_t i = 0; i < width_; ++i) row_[i] |= at(item)[i];
      // Whoever has three has two and one: each count has a bit, and `unless` looks at the first.
      const std::uint32_t first = puzzle_.items[puzzle_.item_of_bit[bit]].first_bit;
      for (std::uint32_t fewer = first; fewer <= bit; ++fewer) put_bit(row_.data(), fewer);
    }
    return row_.data();
  }

  // Intersects what is sure over all ways in, until nothing changes. False if that costs too much.
  // If `just_arrived`, the player may also have any item of an earlier stage.
  bool find(std::uint32_t root, const std::uint64_t* gates, bool just_arrived) {
    const std::size_t words = (cells_.size() + puzzle_.items.size()) * width_;
    if (words > most_words) return false;
    rows_.resize(words);
    root_ = root;
    just_arrived_ = just_arrived;
    stage_ = cells_.stage_of(root);
    known_.clear();
    reached_.clear();
    for (std::size_t i = 0; i < width_; ++i) row_[i] = gates[i];
    add_gifts(root);
    meet(root, row_.data());
    for (const std::uint32_t id : cells_.stages[stage_].passages) {
      for (const Range asked : {puzzle_.passages[id].needs, puzzle_.passages[id].unless}) {
        for (const std::uint32_t bit : puzzle_.bits(asked)) {
          const std::uint32_t item = puzzle_.item_of_bit[bit];
          if (just_arrived && first_stages_[item] > stage_) meet(cells_.size() + item, gates);
        }
      }
    }
    for (changed_ = true; std::exchange(changed_, false);) {
      if (budget_.spent()) return false;
      breadth_first(reached_, [&](std::uint32_t cell) { spread_from(cell); });
    }
    return true;
  }

  // From where another began, but with its own `never`.
  bool find_like(const Certainties& other) {
    return find(other.root_, other.at(other.root_), other.just_arrived_);
  }

  // Calls `visit(cell, arc)` on each one-way move after which what is sure leads neither back nor
  // out of the stage, for as long as that returns true. Says if it always did.
  template <class Visit>
  bool each_doubtful_move(Visit visit) {
    all_lead_back = true;
    home_.clear();
    home_.add(root_);
    for (const std::uint32_t cell : reached_) {
      for (const Arc arc : cells_.arcs(cell)) {
        if (!cells_.is_one_way(arc) || ends_stage(arc) || home_[arc.to] ||
            after(cell, arc) == nullptr)
          continue;
        if (leads_back(arc.to, root_, at(root_))) {
          home_.add(arc.to);
        } else if (!leads_back(arc.to, cell, row_.data())) {
          all_lead_back = false;
          if (!visit(cell, arc)) return false;
        }
      }
    }
    return true;
  }

  // Whether each passage that an item shuts has a sure way round for a player who holds that item.
  // If so it is as good as never shut.
  bool has_detours() {
    for (const std::uint32_t cell : reached_) {
      for (const Arc arc : cells_.arcs(cell)) {
        if (arc.passage == nothing) continue;
        const Passage& passage = puzzle_.passages[arc.passage];
        for (const std::uint32_t bit : puzzle_.bits(passage.unless)) {
          const std::uint64_t* const facts = with_item(puzzle_.item_of_bit[bit]);
          if (has_bit(at(root_), bit) || facts == nullptr || after(cell, arc) == nullptr) continue;
          for (std::size_t i = 0; i < width_; ++i) row_[i] |= facts[i];
          put_bit(row_.data(), bit);
          if (passage.door != nothing || !has_detour(cell, arc.to)) return false;
        }
      }
    }
    return true;
  }

  Marks never;  // The doors that are never opened and the items that are never held, by bit.
  bool all_lead_back = true;  // In the last call of each_doubtful_move.

 private:
  // Rows after the cells' are the items'.
  void meet(std::uint32_t node, const std::uint64_t* facts) {
    std::uint64_t* const row = &rows_[node * width_];
    const bool fresh = known_.add(node);
    if (fresh && node < cells_.size()) reached_.push_back(node);
    changed_ = changed_ || fresh;
    for (std::size_t i = 0; i < width_; ++i) {
      const std::uint64_t both = fresh ? facts[i] : row[i] & facts[i];
      changed_ = changed_ || both != row[i];
      row[i] = both;
    }
  }

  void add_gifts(std::uint32_t cell) {
    for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (!puzzle_.is_gift(pickup)) break;
      if (pickup.item != nothing) put_bit(row_.data(), puzzle_.items[pickup.item].first_bit);
    }
  }

  void spread_from(std::uint32_t cell) {
    for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (pickup.item == nothing) continue;
      meet(cells_.size() + pickup.item, at(cell));
    }
    for (const Arc arc : cells_.arcs(cell)) {
      budget_.work += 2 + to_int(width_);
      if (ends_stage(arc) || after(cell, arc) == nullptr) continue;
      add_gifts(arc.to);
      meet(arc.to, row_.data());
    }
  }

  // With the gates of `row_`, and by no passage that can be shut.
  bool has_detour(std::uint32_t from, std::uint32_t to) {
    seen_.clear();
    seen_.add(from);
    queue_.assign(1, from);
    return breadth_first(queue_, [&](std::uint32_t cell) {
      if (cell == to) return true;
      for (const Arc arc : cells_.arcs(cell)) {
        ++budget_.work;
        const bool lasts =
            arc.passage == nothing || puzzle_.passages[arc.passage].unless.count == 0;
        if (lasts && cells_.is_open(arc, row_.data()) && seen_.add(arc.to) && !ends_stage(arc))
          queue_.push_back(arc.to);
      }
      return seen_[to];
    });
  }

  // `home_` holds cells from which the root's own gates are enough. An item on the way is either
  // held or lying there, so it counts as held.
  bool leads_back(std::uint32_t from, std::uint32_t to, const std::uint64_t* gates) {
    held_.resize(width_);
    for (std::size_t i = 0; i < width_; ++i) held_[i] = gates[i];
    seen_.clear();
    seen_.add(from);
    queue_.assign(1, from);
    return breadth_first(queue_, [&](std::uint32_t cell) {
      if (cell == to || home_[cell]) return true;
      for (const std::uint32_t id : cells_.pickups_in(cells_.region(cell))) {
        const std::uint32_t item = puzzle_.pickups[id].item;
        if (item != nothing) put_bit(held_.data(), puzzle_.items[item].first_bit);
      }
      for (const Arc arc : cells_.arcs(cell)) {
        ++budget_.work;
        if (!cells_.is_open(arc, held_.data())) continue;
        if (ends_stage(arc)) {
          all_lead_back = false;
          return true;
        }
        if (seen_.add(arc.to)) queue_.push_back(arc.to);
      }
      return false;
    });
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_;
  Budget& budget_;
  std::size_t width_;
  std::uint32_t root_ = 0;
  std::uint32_t stage_ = 0;
  bool changed_ = false;
  bool just_arrived_ = false;
  Marks known_;
  Marks seen_;
  Marks home_;
  List<std::uint64_t> rows_;
  List<std::uint64_t> row_;
  List<std::uint64_t> held_;
  List<std::uint32_t> first_stages_;  // In which each item lies.
  List<std::uint32_t> reached_;
  List<std::uint32_t> queue_;
};

}  // namespace warren::detail
