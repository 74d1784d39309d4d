#pragma once

#include <algorithm>

#include "warren/io/detail/dot_parts.hpp"
#include "warren/io/dot.hpp"
#include "warren/locks/solve.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren {

WARREN_API Result<void> write_dot(const Document& document, const Sink& sink,
                                  const PictureOptions& options) {
  using namespace detail;
  if (auto ok = validate_with_text(document); !ok) return ok;
  const Graph& graph = document.dungeon.graph;
  const bool has_goal =
      !graph.goals.empty() &&
      std::none_of(graph.doubts.begin(), graph.doubts.end(),
                   [](const Doubt& doubt) { return doubt.kind == DoubtKind::no_end; });
  const Result<SolveReport> report =
      has_goal ? solve(document.dungeon, options.solving) : SolveReport{};
  if (!report) return report.error();
  std::string title = caption_of(document);
  if (has_goal) {
    title +=
        fmt::format("{}verdict: {}", title.empty() ? "" : "\n", verdict_words[report->verdict]);
  }

  Output out(sink);
  const std::string font = R"(fontname="Helvetica", fontsize=12)";
  out.print("digraph warren {{\n  graph [rankdir=LR, pad=0.2, bgcolor=\"{}\", {}, fontcolor=\"{}\"",
            css(paper), font, css(faded));
  if (options.legend) out.print(", label={}", dot_label(title));
  out.print("];\n  node [shape=box, style=\"rounded,filled\", {}, fontcolor=\"{}\"];\n", font,
            css(chalk));
  out.print("  edge [{}];\n", font);
  const bool losing = !options.solution;
  const StepLabels steps = label_steps(graph, losing ? report->trap : report->solution, losing);
  Palette palette(graph);
  print_nodes(out, graph, palette, options.tint, *report, steps, losing ? lost : won);
  print_edges(out, graph, palette, steps, losing ? lost : won);
  out.put("}\n");
  out.flush();
  return {};
}

WARREN_API Result<std::string> to_dot(const Document& document, const PictureOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_dot(document, sink, options); });
}

}  // namespace warren
