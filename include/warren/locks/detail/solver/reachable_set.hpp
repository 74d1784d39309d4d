// Where a player stands, up to moves that they can undo.
//
// A cell is a region together with the state of every toggle. Cells that reach each other are as
// good as one, so the player's position is a strongly connected set of cells, named by its least.
// What is left are the moves that cannot be undone: to unlock, to take, and to leave the set.
#pragma once

#include <cstdint>
#include <utility>

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/locks/detail/solver/puzzle_graph.hpp"

namespace warren::detail {

struct Move {
  enum class Kind : std::uint8_t { leave, unlock, take };
  Kind kind = Kind::leave;
  std::uint32_t target = 0;  // A cell, a passage or a pickup.

  friend bool operator==(Move, Move) = default;
  friend bool operator<(Move a, Move b) {
    return a.kind != b.kind ? a.kind < b.kind : a.target < b.target;
  }
};

// What is taken at once, without a choice. Taking never makes winning harder, but a player who
// leaves things lying can get stuck where one who takes them cannot.
enum class Greed : std::uint8_t { everything, keys, none };

class ReachableSet {
 public:
  explicit ReachableSet(const PuzzleGraph& chart)
      : chart_(chart),
        shift_(to_u32(chart.toggles.size())),
        marks_(chart.regions.size() << shift_),
        in_reach_(chart.regions.size()),
        ever_reached_(chart.regions.size()),
        kinds_(chart.keys_held.size()) {
    for (const Passage& passage : chart.passages) {
      const bool into_goal = chart.regions[passage.to].goal;
      can_strand_ = can_strand_ || (passage.live && passage.one_way && !into_goal);
    }
    if (chart.warp_room != no_room) {
      // A warp undoes any walk that began at the start, but no flip.
      can_strand_ = shift_ > 0 || chart.region_of[chart.warp_room] != chart.order[0];
    }
  }

  [[nodiscard]] std::uint32_t cell(std::uint32_t region, std::uint32_t toggles) const {
    return region << shift_ | toggles;
  }
  [[nodiscard]] std::uint32_t first_cell() const {
    return cell(chart_.order[0], chart_.toggles_on);
  }

  // Whether any move could fail to be undone. If not, where the player stands never matters.
  [[nodiscard]] bool can_strand() const { return can_strand_; }
  [[nodiscard]] bool ever_reached(std::uint32_t region) const { return ever_reached_[region] != 0; }
  [[nodiscard]] bool all_reached() const { return reached_count_ == chart_.order.size(); }
  // Cells, passages and pickups looked at so far.
  [[nodiscard]] std::int64_t work() const { return work_; }

  // These describe the set found last.
  [[nodiscard]] bool contains(std::uint32_t cell) const { return marks_[cell].stamp == stamp_ + 1; }
  [[nodiscard]] std::uint32_t name() const { return least_; }
  [[nodiscard]] bool sees_goal() const { return sees_goal_; }
  [[nodiscard]] bool can_leave() const { return !ways_out_.empty(); }
  [[nodiscard]] bool offers(const Pickup& pickup, const Bits& done) const {
    return !done[pickup.bit] && in_reach_[chart_.region_of[pickup.room]] == stamp_;
  }
  static bool grabs(Greed greed, const Pickup& pickup) {
    return greed == Greed::everything || (greed == Greed::keys && pickup.kind != nothing);
  }

  // Finds the set round `from`.
  void find(std::uint32_t from, const Bits& done) {
    stamp_ += 2;  // Cells ahead get the stamp, and those that also lead back get one more.
    cells_.clear();
    arcs_.clear();
    doors_.clear();
    ways_out_.clear();
    sees_goal_ = false;
    enter(from);
    for (std::size_t i = 0; i < cells_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
      step_from(cells_[i], done);
    }
    if (can_strand_) keep_those_that_return(from);
    least_ = from;
    for (const std::uint32_t each : cells_) {
      marks_[each].stamp = stamp_ + 1;
      in_reach_[each >> shift_] = stamp_;
      least_ = lesser(least_, each);
    }
    for (const Arc& arc : arcs_) {
      if (!contains(arc.from) || contains(arc.to)) continue;
      if (chart_.regions[arc.to >> shift_].goal) {
        sees_goal_ = true;
      } else {
        ways_out_.push_back(arc.to);
      }
    }
  }

  // The same, taking what `greed` says. An item can widen the set, and so bring more in reach.
  void settle(std::uint32_t from, Bits& done, Greed greed) {
    for (bool widened = true; widened;) {
      find(from, done);
      widened = false;
      work_ += to_int(chart_.pickups.size());
      for (const Pickup& pickup : chart_.pickups) {
        if (!grabs(greed, pickup) || !offers(pickup, done)) continue;
        done.set(pickup.bit);
        widened = widened || pickup.kind == nothing;
      }
    }
  }

  // The moves from the set found last, in an order that does not depend on where in it the player
  // stands, so that hints hold steady. With a key in hand for every door of its kind anywhere, to
  // open one is no choice at all: if `hurry`, that is then the only move. Valid until the next
  // call.
  View<const Move> moves(const Bits& done, bool hurry) {
    count_keys(done);
    moves_.clear();
    for (const auto& [at, id] : doors_) {
      if (contains(at) && kinds_[chart_.passages[id].kind].held > 0) {
        moves_.push_back({Move::Kind::unlock, id});
      }
    }
    for (const std::uint32_t out : ways_out_) moves_.push_back({Move::Kind::leave, out});
    sort_unique(moves_);
    for (const Move& move : moves_) {
      if (!hurry || move.kind != Move::Kind::unlock) continue;
      const Kind& kind = kinds_[chart_.passages[move.target].kind];
      if (kind.held >= kind.doors) return {&move, 1};
    }
    for (std::uint32_t id = 0; id < chart_.pickups.size(); ++id) {
      const Pickup& pickup = chart_.pickups[id];
      if (!offers(pickup, done)) continue;
      if (pickup.kind != nothing) {  // Keys that will always be reached together go in one order.
        const std::uint32_t place = shift_ == 0 ? 0 : chart_.region_of[pickup.room];
        if (std::exchange(kinds_[pickup.kind].offered, place) == place) continue;
      }
      moves_.push_back({Move::Kind::take, id});
    }
    return moves_;
  }

 private:
  struct Mark {
    std::uint32_t stamp = 0;
    std::uint32_t last_arc = nothing;  // Into this cell.
  };
  struct Arc {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t earlier;  // Into the same cell.
  };
  struct ShutDoor {
    std::uint32_t cell;
    std::uint32_t passage;
  };
  struct Kind {
    int held = 0;
    int doors = 0;  // Still locked.
    std::uint32_t offered = nothing;
  };

  void enter(std::uint32_t to) {
    if (marks_[to].stamp == stamp_) return;
    marks_[to] = {stamp_, nothing};
    const std::uint32_t region = to >> shift_;
    reached_count_ += std::exchange(ever_reached_[region], 1) == 0 ? 1U : 0U;
    if (!chart_.regions[region].goal) {
      cells_.push_back(to);
    } else if (!can_strand_) {
      sees_goal_ = true;
    }
  }

  void step_from(std::uint32_t from, const Bits& done) {
    const std::uint32_t region = from >> shift_;
    const std::uint32_t on = from ^ region << shift_;
    const auto step = [&](std::uint32_t to) {
      ++work_;
      enter(to);
      if (!can_strand_) return;
      arcs_.push_back({from, to, std::exchange(marks_[to].last_arc, to_u32(arcs_.size()))});
    };
    const Exits& exits = chart_.exits;
    for (std::uint32_t exit = exits.first(region); exit != Exits::end; exit = exits.next(exit)) {
      const Passage& passage = chart_.passages[Exits::link(exit)];
      ++work_;
      if (!chart_.allows(passage, Exits::backward(exit), done, on)) continue;
      if (PuzzleGraph::shut(passage, done)) {
        doors_.push_back({from, Exits::link(exit)});
      } else {
        step(cell(exits.beyond(exit), on));
      }
    }
    for (std::uint32_t left = chart_.regions[region].levers; left != 0; left &= left - 1) {
      step(from ^ (left & (~left + 1)));
    }
    if (chart_.warp_room != no_room) step(cell(chart_.region_of[chart_.warp_room], on));
  }

  void keep_those_that_return(std::uint32_t home) {
    cells_.assign(1, home);
    marks_[home].stamp = stamp_ + 1;
    for (std::size_t i = 0; i < cells_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
      for (auto arc = marks_[cells_[i]].last_arc; arc != nothing; arc = arcs_[arc].earlier) {
        const std::uint32_t from = arcs_[arc].from;
        if (std::exchange(marks_[from].stamp, stamp_ + 1) == stamp_) cells_.push_back(from);
      }
    }
  }

  void count_keys(const Bits& done) {
    for (std::size_t i = 0; i < kinds_.size(); ++i) kinds_[i] = {.held = chart_.keys_held[i]};
    for (const Pickup& pickup : chart_.pickups) {
      if (pickup.kind != nothing && done[pickup.bit]) ++kinds_[pickup.kind].held;
    }
    for (const Passage& passage : chart_.passages) {
      if (passage.door == nothing) continue;
      done[passage.door] ? --kinds_[passage.kind].held : ++kinds_[passage.kind].doors;
    }
    work_ += to_int(chart_.passages.size());
  }

  const PuzzleGraph& chart_;
  std::uint32_t shift_;
  bool can_strand_ = false;
  std::uint32_t stamp_ = 0;
  List<Mark> marks_;              // By cell.
  List<std::uint32_t> in_reach_;  // Stamps, by region.
  List<std::uint8_t> ever_reached_;
  std::size_t reached_count_ = 0;
  std::int64_t work_ = 0;
  List<Kind> kinds_;
  // Of the set found last.
  List<std::uint32_t> cells_;
  List<Arc> arcs_;
  List<ShutDoor> doors_;
  List<std::uint32_t> ways_out_;
  List<Move> moves_;
  std::uint32_t least_ = 0;
  bool sees_goal_ = false;
};

}  // namespace warren::detail
