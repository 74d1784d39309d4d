// Hints for a game that asks often: the puzzle is judged once, and each hint is then a short walk.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "warren/locks/detail/solver/retrace.hpp"
#include "warren/locks/solve.hpp"

namespace warren {

struct Hint {
  Verdict verdict = Verdict::unknown;  // From where the player stands.
  std::optional<Step> step = {};  // The next toward a goal. None in a goal, or if none is known.
  // Where that leads: the first step that takes, flips or unlocks something, or else the last of
  // the walk. It is set when `step` is.
  std::optional<Step> errand = {};
};

// It keeps its own copy of the graph, and never changes, so threads may share one.
class Solver {
 public:
  // Costs one `solve`, from options.from or else the beginning.
  static Result<Solver> make(Graph graph, SolveOptions options = {}) {
    options.steps = false;
    if (auto ok = detail::validate_play(graph, options); !ok) return ok.error();
    if (!options.from) options.from = first_state(graph);
    const Verdict verdict = detail::Decision(graph, options, false).run().verdict;
    return Solver(std::move(graph), std::move(options), verdict);
  }

  [[nodiscard]] Verdict verdict() const { return verdict_; }

  // It is right from any state. In a safe graph all that play can reach is safe, so where Warren
  // can retrace the play that led to the state, the time is linear in the graph however hard that
  // was to prove. Otherwise, as after a theft of keys, it is that of `solve`.
  Result<Hint> hint(const State& state) const {
    if (auto ok = detail::validate_state(graph_, state); !ok) return ok.error();
    if (verdict_ == Verdict::safe &&
        detail::play_leads_to(graph_, puzzle_, *options_.from, state)) {
      const detail::PreparedPuzzle prepared(graph_, state, options_.warp_to_start);
      if (prepared.is_won()) return Hint{Verdict::safe};
      if (prepared.can_walk()) {
        detail::StepBuilder walker(graph_, prepared.puzzle, prepared.scopes);
        if (walker.do_nearest(detail::Relevance::to_winning(prepared.puzzle))) {
          return along(walker.steps, Verdict::safe);
        }
      }
    }
    const SolveOptions options = {options_.warp_to_start, options_.budget, true, state};
    const SolveReport report = detail::Decision(graph_, options, false).run();
    if (report.solution.empty()) return Hint{report.verdict};
    return along(report.solution, report.verdict);
  }

 private:
  Solver(Graph graph, SolveOptions options, Verdict verdict)
      : graph_(std::move(graph)),
        options_(std::move(options)),
        verdict_(verdict),
        puzzle_(detail::PuzzleBuilder(graph_, *options_.from, options_.warp_to_start).build()) {}

  static Hint along(const std::vector<Step>& steps, Verdict verdict) {
    std::size_t last = 0;
    while (last + 1 < steps.size() &&
           (steps[last].action == Action::go || steps[last].action == Action::warp))
      ++last;
    return {verdict, steps[0], steps[last]};
  }

  Graph graph_;
  SolveOptions options_;
  Verdict verdict_;
  detail::PuzzleGraph puzzle_;
};

}  // namespace warren
