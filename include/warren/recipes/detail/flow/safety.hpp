// Refuses a graph that can be lost, with the moves that lose it.
#pragma once

#include "warren/layout/detail/lay_out/planning/settle.hpp"
#include "warren/locks/solve.hpp"

namespace warren::detail {

inline std::string named_step(const Graph& graph, const Step& step) {
  switch (step.action) {
    case Action::unlock: return "unlock " + named_link(graph, step.link);
    case Action::take_key: return say({"take the ", graph.names[step.name], " key"});
    case Action::take_item: return say({"take ", graph.names[step.name]});
    case Action::flip: return say({"flip ", graph.names[step.name]});
    default: return say({"go to ", graph.label(step.room)});
  }
}

inline Result<void> is_safe(const Graph& graph, std::int64_t states) {
  constexpr std::size_t most = 30;
  const Result<SolveReport> report = solve(graph, {.budget = states});
  if (!report) return report.error();
  if (report->verdict == Verdict::safe) return {};
  std::string why = "could not be proved safe: " +
                    (report->doubts.empty() ? report->limit : report->doubts[0].message);
  if (report->verdict == Verdict::trap) {
    const std::size_t first = report->trap.size() - lesser(most, report->trap.size());
    why = say({"can trap the player, who cannot win after ",
               first == 0 ? "these moves" : "moves that end with these", ":"});
    for (std::size_t i = first; i < report->trap.size(); ++i)
      why += say({i == first ? " " : ", ", named_step(graph, report->trap[i])});
  } else if (report->verdict == Verdict::unsolvable) {
    why = "cannot be won";
    for (std::size_t i = 0; i < lesser(most, report->blocked.size()); ++i)
      why += say({i == 0 ? ": play stops at " : ", ", named_link(graph, report->blocked[i])});
  }
  return fail(ErrorCode::does_not_fit,
              {"the graph ", why, set_to("unchecked", "true", "; mend it, or set ")});
}

}  // namespace warren::detail
