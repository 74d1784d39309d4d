// Holds the solver and its hints to brute force, from the states that play can reach in one graph.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include <warren/locks/detail/solver/decide.hpp>
#include <warren/warren.hpp>

#include "support/reference_solver.hpp"

namespace support {

class SolverTrial {
 public:
  SolverTrial(const warren::Graph& graph, bool warp)
      : graph_(graph),
        options_{.warp_to_start = warp},
        brute_(graph, options_),
        truth_(brute_.run()),
        solver_(*warren::Solver::make(graph, options_)) {}

  [[nodiscard]] warren::Verdict verdict() const { return truth_.verdict; }
  [[nodiscard]] std::size_t states() const { return truth_.states; }
  warren::State state(std::size_t number) { return brute_.state(number); }

  // Each of these says what is wrong, or nothing.
  std::string check_report(std::size_t number, const warren::SolveReport& report,
                           bool lists_all = true) {
    const warren::Verdict truth = truth_.verdicts[number];
    if (report.verdict != truth) return "the verdict";
    if (report.trap.empty() != (truth != warren::Verdict::trap)) return "the steps of the trap";
    for (warren::RoomId room = 0; number == 0 && room < graph_.rooms.size(); ++room) {
      const bool listed = std::ranges::count(report.unreachable, room) > 0;
      if (truth_.reached[room] ? listed : !listed && lists_all) return "the rooms out of reach";
    }
    if (truth == warren::Verdict::unsolvable) return "";
    warren::State at = state(number);
    for (const warren::Step& step : report.solution) {
      if (!make(at, step)) return "a step of the solution";
    }
    if (!is_won(at)) return "the end of the solution";
    at = state(number);
    for (const warren::Step& step : report.trap) {
      if (is_lost(at) || !make(at, step)) return "a step of the trap";
    }
    return report.trap.empty() || is_lost(at) ? "" : "the losing move";
  }

  std::string check_state(std::size_t number) {
    warren::SolveOptions options = options_;
    warren::State at = *(options.from = state(number));
    if (std::string fault = check_report(number, *solve(graph_, options)); !fault.empty())
      return fault;
    const warren::Hint hint = *solver_.hint(at);
    if (hint.verdict != truth_.verdicts[number]) return "the hint's verdict";
    if (hint.step.has_value() == (is_won(at) || is_lost(at))) return "whether there is a hint";
    return !hint.step || (make(at, *hint.step) && !is_lost(at)) ? "" : "the hint";
  }

  // With the shortcuts off whose bits `luck` has, and as if the puzzle were long if it has the
  // next.
  std::string check_other_ways(std::size_t luck) {
    using warren::detail::Shortcut;
    constexpr int last = static_cast<int>(Shortcut::quick_looks);
    warren::detail::Tuning tuning;
    for (int i = 1; i <= last; ++i)
      tuning.without.set(static_cast<Shortcut>(i), (luck >> i & 1) != 0);
    if ((luck & 1) != 0) tuning.many_doors = 0;
    const std::string fault =
        check_report(0, warren::detail::Decision(graph_, options_, true, tuning).run(), false);
    return fault.empty() ? "" : fault + " with other shortcuts";
  }

  // A thief has taken a key, or the player has been moved, so play may not lead there.
  std::string check_meddling(std::size_t luck) {
    warren::SolveOptions options = options_;
    warren::State& at = *(options.from = state(luck % states()));
    if (luck / 64 % 2 == 0 && !at.keys.empty()) {
      at.keys.pop_back();
    } else {
      at.room = static_cast<warren::RoomId>(luck / 128 % graph_.rooms.size());
      warren::detail::StateLists<warren::State> lists = {at};
      arrive(graph_, at.room, lists);
    }
    const bool right = solver_.hint(at)->verdict == reference_solve(graph_, options).verdict;
    return right ? "" : "the hint after meddling";
  }

  // Hints must not lead round in a circle.
  std::string check_following(std::size_t number) {
    warren::State at = state(number);
    for (std::size_t steps = 0; !is_won(at) && !is_lost(at); ++steps) {
      const warren::Hint hint = *solver_.hint(at);
      if (steps == states() || !hint.step || !make(at, *hint.step)) return "where the hints lead";
    }
    return "";
  }

  // The first state, and of the others all, or about `most` that `luck` picks.
  std::string check(std::size_t most = SIZE_MAX, std::size_t luck = 0) {
    const std::size_t stride = 1 + states() / most;
    for (std::size_t i = 0; i < states(); i += i == 0 ? 1 + luck % stride : stride) {
      if (const std::string fault = check_state(i); !fault.empty())
        return fault + " from state " + std::to_string(i);
    }
    return check_other_ways(luck) + check_meddling(luck) + check_following(luck % states());
  }

 private:
  bool make(warren::State& at, const warren::Step& step) const {
    return !is_won(at) && (options_.warp_to_start || step.action != warren::Action::warp) &&
           play(graph_, at, step) && at.room == step.room;
  }
  [[nodiscard]] bool is_won(const warren::State& at) const {
    return std::ranges::count(graph_.goals, at.room) > 0;
  }
  bool is_lost(const warren::State& at) {
    return truth_.verdicts[brute_.number(at)] == warren::Verdict::unsolvable;
  }

  const warren::Graph& graph_;
  warren::SolveOptions options_;
  ReferenceSolver brute_;
  Reference truth_;
  warren::Solver solver_;
};

}  // namespace support
