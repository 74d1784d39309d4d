#pragma once

#include "warren/io/detail/phrases.hpp"
#include "warren/io/detail/places.hpp"
#include "warren/io/detail/template_phrases.hpp"
#include "warren/io/explain.hpp"
#include "warren/query/audit.hpp"

namespace warren {

WARREN_API std::string explain(const Graph& graph, const SolveReport& report) {
  using namespace detail;
  static constexpr auto meanings = words("whatever the player does, they can still win",
                                         "it can be won, but some play makes that impossible",
                                         "no play wins", "the solver met a limit");
  const bool by_jump = !report.doubts.empty() && report.doubts[0].kind == DoubtKind::jump;
  std::string out = fmt::format("{}: {}.\n", verdict_words[report.verdict],
                                by_jump ? "it depends on the game's physics"
                                : report.verdict == Verdict::unknown && !report.doubts.empty()
                                    ? "the graph may not be the truth about the level"
                                    : meanings[report.verdict]);
  if (!report.doubts.empty()) out += "\nDoubts:\n";
  for (const Doubt& doubt : report.doubts) out += "  - " + printable_line(doubt.message) + '\n';
  if (!report.limit.empty()) {
    out += fmt::format("{}: {}.\n",
                       report.verdict == Verdict::unknown ? "The limit" : "There are no steps",
                       printable_line(report.limit));
  }
  append_missing(out, graph);
  if (!report.warnings.empty()) out += "\nWarnings:\n";
  for (const std::string& warning : report.warnings) out += "  - " + printable_line(warning) + '\n';
  if (report.stuck) {
    out += fmt::format("\nThe player can surely get to {}, and cannot win from there.\n",
                       tile_words(*report.stuck));
    if (report.route.empty()) out += "No way to win is sure, either.\n";
    if (!report.trap.empty()) out += "\nOn the way:\n";
    append_steps(out, graph, report.trap);
  } else if (!report.trap.empty()) {
    append_trap(out, graph, report.trap);
  }
  if (!report.blocked.empty()) {
    out += "\nPlay stops at:\n";
    append_locks(out, graph, report.blocked);
  } else if (report.nearest) {
    out += fmt::format(
        "\nWith these figures, no move leads on to a goal. The player gets no nearer than {}.\n",
        tile_words(*report.nearest));
  } else if (report.verdict == Verdict::unsolvable) {
    out += "\nNo lock is to blame: the links do not lead to a goal.\n";
  }
  if (!report.mends.empty()) out += "\nAny one of these changes makes it safe:\n";
  for (const Mend& mend : report.mends) out += "  - " + mend_words(graph, mend) + '\n';
  if (!report.solution.empty()) {
    out += report.doubts.empty() ? "\nHow to win:\n" : "\nHow to win, if the graph is right:\n";
    append_steps(out, graph, report.solution);
  }
  append_route(out, report.route);
  if (!report.unreachable.empty())
    out += fmt::format("\nOut of reach: {}.\n", many_rooms_words(graph, report.unreachable));
  if (report.lost_rooms) append_lost_rooms(out, graph, *report.lost_rooms);
  return out;
}

WARREN_API std::string explain(const Graph& graph, const Step& step) {
  if (step.action == Action::go) return "go to " + detail::room_words(graph, step.room);
  return detail::step_words(graph, step);
}

WARREN_API std::string explain(const Dungeon& dungeon, std::span<const Fault> faults) {
  using detail::counted;
  if (faults.empty()) {
    return fmt::format("sound: the tiles agree with the graph of {} and {}.\n",
                       counted(dungeon.graph.rooms.size(), "room"),
                       counted(dungeon.graph.links.size(), "link"));
  }
  std::string text = fmt::format("unsound: {}.\n", counted(faults.size(), "fault"));
  for (const Fault& fault : faults) text += fmt::format("  - {}\n", fault.message);
  return text;
}

WARREN_API std::string explain(const Document& document, Position at) {
  return detail::place_in(document, at);
}

WARREN_API std::vector<Fault> faults_of(const Document& document) {
  std::vector<Fault> faults = document.faults;
  for (Fault& fault : audit(document.dungeon)) {
    if (fault.kind != FaultKind::unread) detail::reword(document, fault.at, fault.message);
    faults.push_back(std::move(fault));
  }
  return faults;
}

WARREN_API std::string explain(const TemplateSet& set, const TemplateReport& report) {
  return detail::template_report_text(set, report);
}

}  // namespace warren
