// A proof of safety by counting keys, for puzzles of any shape. It is sufficient, not necessary.
//
// The set of cells that a player is stuck in holds where they began, or else they came into it by a
// one-way move, never to return. So key_count.hpp counts from the beginning, and from the landing
// of each such move with no keys in hand.
//
// A way on to a later stage is as good as a goal, if the same proof holds there for a player who
// arrives with no keys, and only the items that they must have. Any other that they may have
// counts against them, where it shuts a link.
#pragma once

#include "warren/locks/detail/solver/key_count.hpp"

namespace warren::detail {

class SurplusProof {
 public:
  SurplusProof(const CellGraph& cells, Budget& budget) : cells_(cells), budget_(budget) {
    entries_.reset(entry_.size());
    for (const Passage& passage : cells.puzzle.passages) shuttable_ += passage.unless.count;
  }

  // `taken(pickup)` tells those of the cell's stage that are gone. Each supposition costs a count.
  template <class Taken>
  bool holds(std::uint32_t cell, const Bits& gates, View<const int> keys, Taken taken,
             int suppositions) {
    if (!cells_.puzzle.allows(Shortcut::key_count)) return false;
    suppositions_ = suppositions;
    taken_.clear();
    for (const std::uint32_t pickup : cells_.stages[cells_.stage_of(cell)].pickups) {
      if (taken(pickup)) taken_.add(pickup);
    }
    ways_on_.clear();
    if (!holds_in_stage({cell, gates.words.data(), keys}, false)) return false;
    const bool all = reached_all_ && sure_.all_lead_back && ways_on_.empty();
    const bool later = ways_on_hold();
    reached_all_ = all;
    return later;
  }

  // Whether the last proof that held also showed every cell to be in reach.
  [[nodiscard]] bool reached_all() const { return reached_all_; }

  // After a proof that failed, this tells how a player may be stuck.
  [[nodiscard]] const KeyCount& last_count() const { return count_; }

 private:
  enum class Standing : std::uint8_t { untried, safe, unproved };

  bool holds_in_stage(const KeyCount::Start& start, bool just_arrived) {
    const Stage& stage = cells_.stages[cells_.stage_of(start.cell)];
    constexpr std::size_t most_detours = 256;  // Each takes a walk of the stage.
    if ((stage.fragile && shuttable_ > most_detours) ||
        !sure_.find(start.cell, start.gates, just_arrived) ||
        (stage.fragile && !sure_.has_detours()) || !count_.leads_out(start, suppositions_))
      return false;
    reached_all_ = count_.reached_all();
    const bool all = sure_.each_doubtful_move([&](std::uint32_t cell, Arc arc) {
      return count_.leads_out({arc.to, sure_.after(cell, arc), {}, cell, arc.passage},
                              suppositions_);
    });
    if (all) note_ways_on(stage);
    return all;
  }

  void note_ways_on(const Stage& stage) {
    const std::uint32_t item_bits = to_u32(cells_.puzzle.item_of_bit.size());
    for (const std::uint32_t cell : sure_.reached()) {
      for (const Arc arc : cells_.arcs(cell)) {
        if (!sure_.ends_stage(arc) || cells_.is_goal(arc.to)) continue;
        const std::uint64_t* const facts = sure_.after(cell, arc);
        if (facts == nullptr) continue;
        entry_[0] = arc.to;
        for (std::size_t i = 1; i < entry_.size(); ++i) entry_[i] = facts[i - 1];
        for (std::uint32_t i = 0; i < stage.gate_bits; ++i)
          put_bit(&entry_[1], item_bits + i, false);
        ways_on_.push_back(entries_.intern(entry_.data()));
        budget_.kept += to_int((entries_.size() - standings_.size()) * (entry_.size() / 6));
        standings_.resize(entries_.size(), Standing::untried);
      }
    }
  }

  // Depth first over the entries to later stages, each of which is tried once.
  bool ways_on_hold() {
    struct Frame {
      std::uint32_t entry;
      std::size_t first_way;
    };
    List<Frame> path;
    taken_.clear();
    while (!ways_on_.empty() || !path.empty()) {
      if (!path.empty() && ways_on_.size() == path.back().first_way) {
        standings_[path.back().entry] = Standing::safe;
        path.pop_back();
        continue;
      }
      const std::uint32_t entry = ways_on_.back();
      ways_on_.pop_back();
      if (standings_[entry] == Standing::safe) continue;
      path.push_back({entry, ways_on_.size()});
      const KeyCount::Start start = {to_u32(entries_[entry][0]), entries_[entry] + 1, {}};
      if (standings_[entry] == Standing::untried && holds_in_stage(start, true)) continue;
      for (const Frame& frame : path) standings_[frame.entry] = Standing::unproved;
      return false;
    }
    return true;
  }

  const CellGraph& cells_;
  Budget& budget_;
  Certainties sure_{cells_, budget_};
  Marks taken_{cells_.puzzle.pickups.size()};
  KeyCount count_{cells_, sure_, taken_, budget_};
  int suppositions_ = 0;
  bool reached_all_ = false;
  // A cell at which a later stage is entered, with the items that are then sure.
  List<std::uint64_t> entry_{1 + words_for(cells_.gate_bits())};
  RowTable entries_;
  List<Standing> standings_;
  List<std::uint32_t> ways_on_;
  std::size_t shuttable_ = 0;  // Items that shut a passage, over all passages.
};

}  // namespace warren::detail
