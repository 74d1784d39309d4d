#pragma once

#include "warren/locks/detail/solver/decide.hpp"
#include "warren/locks/detail/solver/retrace.hpp"
#include "warren/locks/detail/validate_state.hpp"
#include "warren/locks/hints.hpp"

namespace warren {
namespace detail {

struct Judged {
  Graph graph;
  SolveOptions options;  // Its `from` is set.
  Verdict verdict;
  PuzzleGraph puzzle;
};

inline Hint hint_along(const std::vector<Step>& steps, Verdict verdict) {
  std::size_t last = 0;
  while (last + 1 < steps.size() &&
         (steps[last].action == Action::go || steps[last].action == Action::warp))
    ++last;
  return {verdict, steps[0], steps[last]};
}

}  // namespace detail

WARREN_API Result<Solver> Solver::make(Graph graph, SolveOptions options) {
  using namespace detail;
  options.steps = false;
  if (auto ok = validate_play(graph, options); !ok) return ok.error();
  if (!options.from) options.from = first_state(graph);
  const Verdict verdict = Decision(graph, options, false).run().verdict;
  auto judged = std::make_shared<Judged>(Judged{std::move(graph), std::move(options), verdict, {}});
  judged->puzzle =
      PuzzleBuilder(judged->graph, *judged->options.from, judged->options.warp_to_start).build();
  Solver solver;
  solver.judged_ = std::move(judged);
  return solver;
}

WARREN_API Verdict Solver::verdict() const { return judged_->verdict; }

WARREN_API Result<Hint> Solver::hint(const State& state) const {
  using namespace detail;
  const auto& [graph, options, verdict, puzzle] = *judged_;
  if (auto ok = validate_state(graph, state); !ok) return ok.error();
  if (verdict == Verdict::safe && play_leads_to(graph, puzzle, *options.from, state)) {
    const PreparedPuzzle prepared(graph, state, options.warp_to_start);
    if (prepared.is_won()) return Hint{Verdict::safe};
    if (prepared.can_walk()) {
      StepBuilder walker(graph, prepared.puzzle, prepared.scopes);
      if (walker.do_nearest(Relevance::to_winning(prepared.puzzle)))
        return hint_along(walker.steps, Verdict::safe);
    }
  }
  const SolveOptions from_here = {options.warp_to_start, options.budget, true, state};
  const SolveReport report = Decision(graph, from_here, false).run();
  if (report.solution.empty()) return Hint{report.verdict};
  return hint_along(report.solution, report.verdict);
}

}  // namespace warren
