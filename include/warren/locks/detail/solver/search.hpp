// The exact search. Moves that cannot be undone never lead round in a circle, so all play ends at
// the goal or at a dead end: a stance with no move left. A puzzle is a trap just when both can be
// reached.
#pragma once

#include <cstdint>
#include <cstring>

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/locks/detail/solver/reachable_set.hpp"

namespace warren::detail {

// Moves from the beginning, made with a certain greed.
struct Line {
  Greed greed = Greed::everything;
  List<Move> moves = {};
  bool found = false;

  explicit operator bool() const { return found; }
};

// The states seen so far, each with the move that first led to it.
class StateSet {
 public:
  struct Entry {
    std::uint32_t cell;
    std::uint32_t parent;
    Move move;
  };

  void clear() {
    entries_.clear();
    words_.clear();
    buckets_.assign(64, nothing);
  }

  [[nodiscard]] const Entry& operator[](std::uint32_t id) const { return entries_[id]; }
  void load(std::uint32_t id, Bits& done) const {
    const std::size_t width = done.words.size();
    for (std::size_t i = 0; i < width; ++i) done.words[i] = words_[id * width + i];
  }

  // The new state's id, or nothing if it was there already.
  std::uint32_t add(const Entry& entry, const Bits& done) {
    const std::size_t width = done.words.size();
    if (2 * entries_.size() >= buckets_.size()) {
      buckets_.assign(4 * buckets_.size(), nothing);
      for (std::uint32_t id = 0; id < entries_.size(); ++id) {
        bucket(entries_[id].cell, &words_[id * width], width) = id;
      }
    }
    std::uint32_t& id = bucket(entry.cell, done.words.data(), width);
    if (id != nothing) return nothing;
    id = to_u32(entries_.size());
    entries_.push_back(entry);
    for (const std::uint64_t word : done.words) words_.push_back(word);
    return id;
  }

  [[nodiscard]] List<Move> moves_to(std::uint32_t id) const {
    List<Move> moves;
    for (; entries_[id].parent != nothing; id = entries_[id].parent)
      moves.push_back(entries_[id].move);
    reverse(moves.data(), moves.data() + moves.size());
    return moves;
  }

 private:
  std::uint32_t& bucket(std::uint32_t cell, const std::uint64_t* words, std::size_t width) {
    std::uint64_t hash = cell * golden_ratio;
    for (std::size_t i = 0; i < width; ++i) hash = scramble(hash ^ words[i]);
    for (;; ++hash) {
      std::uint32_t& id = buckets_[to_size(hash & (buckets_.size() - 1))];
      if (id == nothing || (entries_[id].cell == cell &&
                            std::memcmp(words, &words_[id * width], width * sizeof *words) == 0)) {
        return id;
      }
    }
  }

  List<Entry> entries_;
  List<std::uint64_t> words_;
  List<std::uint32_t> buckets_;
};

class Search {
 public:
  Search(const PuzzleGraph& chart, std::int64_t budget)
      : chart_(chart), stance_(chart), budget_(budget), done_(chart.bits) {}

  // A greedy player goes wherever anyone can, so one pass settles whether the goal can be reached,
  // and any dead end that it finds is real. To rule out the others takes a player who leaves things
  // lying: only items, if no move then proves final, and otherwise keys too.
  Verdict decide() {
    reach_is_exact_ = explore(Greed::everything, Aim::all, {}) || stance_.all_reached();
    if (win && !dead_end && stance_.can_strand() && !cut_short_) {
      if (!saw_way_out_ && !chart_.needs.empty()) explore(Greed::keys, Aim::way_out, {});
      if (saw_way_out_ && !dead_end && !cut_short_) explore(Greed::none, Aim::dead_end, {});
    }
    if (win && dead_end) return Verdict::trap;
    if (cut_short_) return Verdict::unknown;
    return win ? Verdict::safe : Verdict::unsolvable;
  }

  // Cuts the way to the dead end short at the first move after which no play wins, as far as the
  // budget can prove that.
  void find_losing_move() {
    Line& line = dead_end;
    std::size_t winning = 0;
    while (line.moves.size() - winning > 1) {
      Line half = line;
      half.moves.resize((winning + line.moves.size()) / 2);
      if (explore(Greed::everything, Aim::win, half)) {
        line = std::move(half);
      } else {
        winning = half.moves.size();
      }
    }
  }

  // The search opens doors as they come. This takes the needless ones out of a short winning line.
  void trim_win() {
    constexpr std::size_t longest = 32;  // The cost is quadratic.
    if (win.moves.size() > longest) return;
    for (std::size_t i = win.moves.size(); i-- > 0;) {
      if (wins_without(i)) win.moves.erase(i);
    }
  }

  [[nodiscard]] bool may_reach(std::uint32_t region) const {
    return !reach_is_exact_ || stance_.ever_reached(region);
  }
  [[nodiscard]] std::int64_t states() const { return lesser(budget_, cost()); }

  Line win;
  Line dead_end;

 private:
  enum class Aim : std::uint8_t { all, dead_end, way_out, win };
  struct Pending {
    std::uint32_t parent;
    Move move;
  };

  [[nodiscard]] std::int64_t cost() const {
    return stored_ + stance_.work() / 1024 + most_pending_ / 4;
  }
  [[nodiscard]] bool spent() const { return cost() > budget_; }

  std::uint32_t make(Move move, std::uint32_t cell) {
    if (move.kind == Move::Kind::leave) return move.target;
    done_.set(move.kind == Move::Kind::unlock ? chart_.passages[move.target].door
                                              : chart_.pickups[move.target].bit);
    return cell;
  }

  bool wins_without(std::size_t skipped) {
    std::uint32_t cell = stance_.first_cell();
    done_.words.assign(done_.words.size(), 0);
    for (std::size_t i = 0; i < win.moves.size(); ++i) {
      if (i == skipped) continue;
      stance_.settle(cell, done_, win.greed);
      bool allowed = false;
      for (const Move move : stance_.moves(done_, false)) allowed |= move == win.moves[i];
      if (!allowed) return false;
      cell = make(win.moves[i], cell);
    }
    stance_.settle(cell, done_, win.greed);
    return stance_.sees_goal();
  }

  // Depth first from the end of `line`. True if it saw every state without meeting its aim.
  bool explore(Greed greed, Aim aim, const Line& line) {
    std::uint32_t cell = stance_.first_cell();
    done_ = Bits(chart_.bits);
    for (const Move move : line.moves) {
      stance_.settle(cell, done_, line.greed);
      cell = make(move, cell);
    }
    seen_.clear();
    pending_.clear();
    for (Pending next = {nothing, {}};;) {
      stance_.settle(cell, done_, greed);
      const std::uint32_t id = seen_.add({stance_.name(), next.parent, next.move}, done_);
      if (id != nothing && visit(id, greed, aim)) return false;
      if (pending_.empty()) return true;
      if (spent()) {
        cut_short_ = true;
        return false;
      }
      next = pending_.back();
      pending_.pop_back();
      seen_.load(next.parent, done_);
      cell = make(next.move, seen_[next.parent].cell);
    }
  }

  // True once the aim is met.
  bool visit(std::uint32_t id, Greed greed, Aim aim) {
    stored_ += 1 + to_int(done_.words.size() / 3);
    saw_way_out_ = saw_way_out_ || stance_.can_leave();
    if (stance_.sees_goal()) {
      if (aim == Aim::win) return true;
      if (!win) win = Line{greed, seen_.moves_to(id), true};
    }
    const std::size_t before = pending_.size();
    // With the goal in sight and no way to be stranded, further moves can only show more rooms.
    if (!stance_.sees_goal() || stance_.can_strand() || !stance_.all_reached()) {
      // To hurry on keys that the player need not have taken would hide a way to be stranded.
      const bool hurry = !stance_.can_strand() || greed == Greed::none || aim == Aim::win;
      for (const Move move : stance_.moves(done_, hurry)) pending_.push_back({id, move});
    }
    most_pending_ = greater(most_pending_, static_cast<std::int64_t>(pending_.size()));
    if (pending_.size() == before && !stance_.sees_goal() && !dead_end) {
      dead_end = Line{greed, seen_.moves_to(id), true};
    }
    switch (aim) {
      case Aim::all: return win && dead_end && stance_.all_reached();
      case Aim::way_out: return dead_end || saw_way_out_;
      case Aim::dead_end: return dead_end.found;
      case Aim::win: break;
    }
    return false;
  }

  const PuzzleGraph& chart_;
  ReachableSet stance_;
  std::int64_t budget_;
  std::int64_t stored_ = 0;
  std::int64_t most_pending_ = 0;
  bool cut_short_ = false;
  bool saw_way_out_ = false;
  bool reach_is_exact_ = false;
  Bits done_;
  StateSet seen_;
  List<Pending> pending_;
};

}  // namespace warren::detail
