// Hints for a game that asks often: the puzzle is judged once, and each hint is then a short walk.
#pragma once

#include <memory>
#include <optional>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// What Solver::hint gives.
struct Hint {
  Verdict verdict = Verdict::unknown;  // From where the player stands.
  std::optional<Step> step = {};  // The next toward a goal. None in a goal, or if none is known.
  // Where that leads: the first step that takes, flips or unlocks something, or else the last of
  // the walk. It is set when `step` is.
  std::optional<Step> errand = {};
};

namespace detail {
struct Judged;
}  // namespace detail

// It keeps its own copy of the graph, and never changes, so threads may share one.
class Solver {
 public:
  // Costs one `solve`, from options.from or else the beginning.
  WARREN_API static Result<Solver> make(Graph graph, SolveOptions options = {});

  // From where it was made. Constant time.
  [[nodiscard]] WARREN_API Verdict verdict() const;

  // It is right from any state. In a safe graph all that play can reach is safe, so where Warren
  // can retrace the play that led to the state, the time is linear in the graph however hard that
  // was to prove. Otherwise, as after a theft of keys, it is that of `solve`.
  WARREN_API Result<Hint> hint(const State& state) const;

 private:
  Solver() = default;

  std::shared_ptr<const detail::Judged> judged_;
};

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/hints.hpp"
#endif
