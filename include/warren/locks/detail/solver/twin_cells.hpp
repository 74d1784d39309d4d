// Whether a player who is stuck in a cell after a drop can have been in the same region before it,
// with the toggles set another way, and have carried off its keys.
//
// If they were, they walked on from there to the drop, and those doors are still open. Follow that
// walk from both cells at once. If the two must meet, as they do at a lever, the player can get
// back to the drop, and is not stuck after all.
#pragma once

#include "warren/locks/detail/solver/cell_graph.hpp"

namespace warren::detail {

class TwinCells {
 public:
  TwinCells(const CellGraph& cells, Budget& budget)
      : cells_(cells), budget_(budget), apart_(cells.size()) {}

  void begin(std::uint32_t drop) {
    drop_ = drop;
    pairs_.reset(1);
    apart_.clear();
  }

  // Whether every walk from `earlier` to the drop can be followed from `stuck` until the two meet.
  // `never_walked(cell, arc)` rules arcs out, and must not change until the next begin().
  template <class NeverWalked>
  bool must_meet(std::uint32_t stuck, std::uint32_t earlier, NeverWalked never_walked) {
    if (apart_[stuck]) return false;
    std::uint32_t next = pairs_.size();  // Those before it are known to meet.
    for (add(stuck, earlier); next < pairs_.size(); ++next) {
      const std::uint64_t pair = pairs_[next][0];
      if (follows(to_u32(pair >> 32), to_u32(pair), never_walked)) continue;
      pairs_.reset(1);
      apart_.add(stuck);
      return false;
    }
    return true;
  }

 private:
  void add(std::uint32_t stuck, std::uint32_t earlier) {
    const std::uint64_t pair = std::uint64_t{stuck} << 32 | earlier;
    if (stuck != earlier && stuck != drop_) pairs_.intern(&pair);
  }

  template <class NeverWalked>
  bool follows(std::uint32_t stuck, std::uint32_t earlier, NeverWalked never_walked) {
    if (earlier == drop_) return false;
    for (const Arc walked : cells_.arcs(earlier)) {
      if (cells_.stage_of(walked.to) != cells_.stage_of(earlier) || never_walked(earlier, walked))
        continue;
      std::uint32_t same = nothing;
      for (const Arc arc : cells_.arcs(stuck)) {
        ++budget_.work;
        if (arc.passage == walked.passage && same != walked.to) same = arc.to;
      }
      if (same == nothing) return false;
      add(same, walked.to);
    }
    return true;
  }

  const CellGraph& cells_;
  Budget& budget_;
  std::uint32_t drop_ = nothing;
  RowTable pairs_;
  Marks apart_;
};

}  // namespace warren::detail
