// Whether a graph can be won, and whether it can be lost.
#pragma once

#include <cstdint>

#include "warren/locks/detail/solver/proof.hpp"
#include "warren/locks/detail/solver/step_builder.hpp"

namespace warren {
namespace detail {

// Each state of the toggles is a copy of the map, and the search and the steps keep a table of
// them.
inline bool toggles_fit(const Graph& graph, const PuzzleGraph& chart) {
  constexpr std::uint64_t most_spots = 1 << 19;
  const std::size_t count = chart.toggles.size();
  return count <= 2 || (count < 20 && std::uint64_t{graph.rooms.size()} << count <= most_spots);
}

template <class Reached>
void report_reach(const Graph& graph, const PuzzleGraph& chart, Reached reached,
                  SolveReport& report) {
  const auto seen = [&](RoomId room) {
    return chart.regions[chart.region_of[room]].reached && reached(chart.region_of[room]);
  };
  for (RoomId room = 0; room < graph.rooms.size(); ++room) {
    if (!seen(room)) report.unreachable.push_back(room);
  }
  if (report.verdict != Verdict::unsolvable) return;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    if (link.locked() && seen(link.from) != seen(link.to) && (seen(link.from) || !link.one_way)) {
      report.blocked.push_back(id);
    }
  }
}

// Even with no goal in reach it is worth a search, to learn just where play stops.
inline SolveReport search(const Graph& graph, const PuzzleGraph& chart, const SolveOptions& options,
                          bool goal_in_reach) {
  SolveReport report;
  Search search(chart, options.budget);
  report.verdict = search.decide();
  if (!goal_in_reach) report.verdict = Verdict::unsolvable;
  report_reach(
      graph, chart, [&](std::uint32_t id) { return search.may_reach(id); }, report);
  if (options.steps && search.win) {
    StepBuilder walker(graph, chart);
    if (report.verdict == Verdict::trap) {
      search.find_losing_move();
      report.trap = walker.follow(search.dead_end, false);
    }
    if (report.verdict == Verdict::safe) {
      report.solution = walker.win_safe();
    } else {
      search.trim_win();
      report.solution = walker.follow(search.win, true);
    }
  }
  report.states = search.states();
  return report;
}

}  // namespace detail

// The exact verdict, with the winning and the losing moves. Fails only for a malformed graph or
// state.
//
// All that place_locks makes, and any puzzle shaped like it, is proved safe in linear time. Others
// are searched, at a cost that follows the locks and not the rooms. That is exponential at worst,
// which no method avoids, so the search stops at options.budget with `unknown`. It gives `unknown`
// at once where three or more toggles can be flipped and rooms * 2^toggles is over 524,288; the
// proof still works there, for up to 32 toggles, but gives no steps.
inline Result<SolveReport> solve(const Graph& graph, const SolveOptions& options = {}) {
  if (auto ok = detail::validate_play(graph, options); !ok) return ok.error();
  const detail::PuzzleGraph chart = detail::PuzzleBuilder(graph, options).draw();
  bool goal_in_reach = false;
  for (const std::uint32_t id : chart.order)
    goal_in_reach = goal_in_reach || chart.regions[id].goal;
  const bool fits = detail::toggles_fit(graph, chart);

  SolveReport report;
  if (goal_in_reach && chart.toggles.size() <= detail::PuzzleGraph::most_toggles &&
      detail::Proof(chart).holds()) {
    report.verdict = Verdict::safe;
    if (options.steps && fits) report.solution = detail::StepBuilder(graph, chart).win_safe();
  } else if (fits) {
    return detail::search(graph, chart, options, goal_in_reach);
  } else if (!goal_in_reach) {
    report.verdict = Verdict::unsolvable;
  }
  detail::report_reach(
      graph, chart, [](std::uint32_t) { return true; }, report);
  return report;
}

}  // namespace warren
