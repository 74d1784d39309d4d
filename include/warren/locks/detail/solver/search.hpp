// The exact search. Moves that cannot be undone never lead round in a circle, so all play ends at a
// goal or stuck, with no move left. A puzzle is a trap just when both can happen.
//
// A greedy player, who takes all that does no harm, wins if anyone can. A lazy one gets stuck if
// anyone can.
#pragma once

#include <algorithm>

#include "warren/locks/detail/solver/random_walk.hpp"
#include "warren/locks/detail/solver/surplus_proof.hpp"

namespace warren::detail {

class Search {
 public:
  enum class Outcome : std::uint8_t { found, none, cut_short };

  Search(const CellGraph& cells, Budget& budget)
      : cells_(cells),
        budget_(budget),
        player_(cells, budget),
        finder_(cells, budget),
        reached_(cells.puzzle.regions.size()),
        effort_(cells.stages.size()) {}

  // The moves to what was found last.
  List<Move> line;

  Outcome find_win(const Relevance& relevance) {
    return explore(false, relevance, [&] { return finder_.sees_goal ? Next::stop : Next::go_on; });
  }

  // Stops once every region has been seen, or after `states` more.
  Outcome find_every_region(std::int64_t states) {
    const std::size_t all = cells_.puzzle.order.size();
    const std::int64_t last = budget_.used() + states;
    const Outcome outcome = explore(false, Relevance::everything(cells_.puzzle), [&] {
      return reached_count_ == all || budget_.used() > last ? Next::stop : Next::go_on;
    });
    return outcome == Outcome::found && reached_count_ < all ? Outcome::cut_short : outcome;
  }

  // Most traps show at once. Failing that it tries a proof with suppositions, and walks at random,
  // before it goes through every state.
  Outcome find_stuck() {
    constexpr int suppositions = 2'000;
    const bool quick = cells_.puzzle.allows(Shortcut::quick_looks);
    const std::uint32_t first_look = quick ? 256 : 0;
    const std::uint64_t walks = quick ? 300 : 0;
    const bool every_key = !cells_.puzzle.allows(Shortcut::first_key_pays);
    const Relevance relevance = Relevance::to_losing(cells_.puzzle, budget_);
    const auto proved = [&](SurplusProof& proof, int most) {
      const auto gone = [&](std::uint32_t id) {
        return player_.has_taken(id) || player_.may_have_carried_off(id, finder_.every_key);
      };
      return proof.holds(player_.cell, player_.gates, player_.hand, gone, most);
    };
    finder_.every_key = every_key;
    finder_.doubtful = false;
    Outcome outcome = explore(true, relevance, [&] {
      return finder_.stuck || states_.size() > first_look ? Next::stop : Next::go_on;
    });
    if (outcome == Outcome::found ? finder_.stuck
                                  : outcome == Outcome::cut_short || !finder_.doubtful)
      return outcome;

    SurplusProof proof(cells_, budget_);
    player_.begin(true);
    if (proved(proof, suppositions)) return Outcome::none;
    RandomWalk walk(cells_, proof.last_count().reach(), proof.last_count().never());
    finder_.every_key = true;
    for (std::uint64_t number = 0; number < walks && !budget_.spent(); ++number) {
      walk.begin(number);
      if (gets_stuck(relevance, walk)) return Outcome::found;
    }

    std::int64_t failures = 0;
    std::int64_t rest = 0;
    const auto visit = [&] {
      if (finder_.stuck) return Next::stop;
      // The proof costs many states, so it rests for longer each time that it fails.
      if (finder_.moves.size() < 2 || rest-- > 0) return Next::go_on;
      const bool safe = proved(proof, 0);
      failures = safe ? 0 : failures + 1;
      rest = lesser<std::int64_t>(failures / 8, 64);
      return safe ? Next::turn_back : Next::go_on;
    };
    finder_.every_key = every_key;
    finder_.doubtful = false;
    outcome = explore(true, relevance, visit);
    if (outcome != Outcome::none || !finder_.doubtful) return outcome;
    finder_.every_key = true;
    return explore(true, relevance, visit);
  }

  // The search opens doors as they come. This takes the needless ones out of a short winning line.
  void trim_win(List<Move>& moves, const Relevance& relevance) {
    constexpr std::size_t longest = 32;  // The cost is quadratic.
    if (moves.size() > longest) return;
    for (std::size_t i = moves.size(); i-- > 0;) {
      if (wins_without(moves, i, relevance)) moves.erase(i);
    }
  }

  // Whether a greedy player has been seen to get there.
  [[nodiscard]] bool has_reached(std::uint32_t region) const { return reached_[region]; }

  // The stage on which most of the budget went.
  [[nodiscard]] std::uint32_t hardest_stage() const {
    std::uint32_t hardest = cells_.stage_of(0);
    for (std::uint32_t stage = 0; stage < effort_.size(); ++stage) {
      if (effort_[stage] > effort_[hardest]) hardest = stage;
    }
    return hardest;
  }

 private:
  enum class Next : std::uint8_t { go_on, turn_back, stop };
  struct Origin {
    std::uint32_t state;
    Move move;
  };

  void settle() {
    player_.settle([](std::uint32_t) {});
  }

  void find_moves(const Relevance& relevance, bool reduce) {
    const auto reach = [&](std::uint32_t cell) {
      reached_count_ += std::exchange(reached_[cells_.region(cell)], true) ? 0U : 1U;
    };
    for (const std::uint32_t cell : player_.set()) reach(cell);
    finder_.find(player_, relevance, reduce, reach);
  }

  bool gets_stuck(const Relevance& relevance, RandomWalk& walk) {
    line.clear();
    for (player_.begin(true); !budget_.spent(); player_.make(line.back())) {
      settle();
      find_moves(relevance, true);
      if (finder_.stuck || finder_.moves.empty()) return finder_.stuck;
      line.push_back(walk.choose(player_, finder_.moves));
    }
    return false;
  }

  bool wins_without(View<const Move> moves, std::size_t skipped, const Relevance& relevance) {
    player_.begin(false);
    for (std::size_t i = 0;; ++i) {
      if (i == skipped) continue;
      settle();
      find_moves(relevance, false);
      if (i >= moves.size()) return finder_.sees_goal;
      bool allowed = false;
      for (const Move move : finder_.moves) allowed = allowed || move == moves[i];
      if (!allowed) return false;
      player_.make(moves[i]);
    }
  }

  // Depth first. `visit` is asked about each new state once its moves are found.
  template <class Visit>
  Outcome explore(bool lazy, const Relevance& relevance, Visit visit) {
    player_.begin(lazy);
    List<std::uint64_t> row(player_.width());
    states_.reset(row.size());
    origins_.clear();
    pending_.clear();
    for (Origin origin = {nothing, {}};;) {
      settle();
      player_.save(row.data());
      if (states_.add(row.data())) {
        origins_.push_back(origin);
        budget_.kept += 1 + to_int(row.size() / 4);
        ++effort_[cells_.stage_of(player_.cell)];
        find_moves(relevance, true);
        const Next next = visit();
        if (next == Next::stop) return found_at(states_.size() - 1);
        for (std::size_t i = 0; next == Next::go_on && i < finder_.moves.size(); ++i) {
          pending_.push_back(
              {states_.size() - 1, finder_.moves[lazy ? finder_.moves.size() - 1 - i : i]});
        }
        for (; most_pending_ < pending_.size(); ++most_pending_) ++budget_.kept;
      }
      if (pending_.empty()) return Outcome::none;
      if (budget_.spent()) return Outcome::cut_short;
      origin = pending_.back();
      pending_.pop_back();
      player_.load(states_[origin.state]);
      player_.make(origin.move);
    }
  }

  Outcome found_at(std::uint32_t state) {
    line.clear();
    for (; origins_[state].state != nothing; state = origins_[state].state)
      line.push_back(origins_[state].move);
    std::reverse(line.begin(), line.end());
    return Outcome::found;
  }

  const CellGraph& cells_;
  Budget& budget_;
  Player player_;
  MoveFinder finder_;
  RowTable states_;
  List<Origin> origins_;  // By state.
  List<Origin> pending_;
  std::size_t most_pending_ = 0;
  List<bool> reached_;  // By region.
  std::size_t reached_count_ = 0;
  List<std::int64_t> effort_;  // By stage.
};

}  // namespace warren::detail
