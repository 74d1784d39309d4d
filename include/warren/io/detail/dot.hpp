// A DOT file: its nodes, its edges and its title.
#pragma once

#include <algorithm>

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/output.hpp"
#include "warren/io/detail/phrases.hpp"
#include "warren/io/detail/picture/page_layout.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/lock_labels.hpp"
#include "warren/locks/solve.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren {
namespace detail {

// The lines that steps add to the labels of the rooms and links where they happen.
struct StepLabels {
  std::vector<std::string> rooms;
  std::vector<std::string> links;
};

inline StepLabels label_steps(const Graph& graph, std::span<const Step> steps, bool losing) {
  StepLabels labels = {std::vector<std::string>(graph.rooms.size()),
                       std::vector<std::string>(graph.links.size())};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    std::string& label = step.link == no_link ? labels.rooms[step.room] : labels.links[step.link];
    const auto verbs = words("go", "unlock", "take ", "take ", "flip ", "warp here");
    label += fmt::format("\n{}. {}{}{}", i + 1, verbs[step.action],
                         step.link == no_link ? graph.names[step.name] : "",
                         losing && i + 1 == steps.size() ? ": the losing move" : "");
  }
  return labels;
}

// Graphviz refuses a string of over 16 kB, and escapes can make one five times as long.
inline std::string dot_label(std::string_view text) { return dot_string(shortened(text, 3'000)); }

inline void print_nodes(Output& out, const Graph& graph, Palette& palette, Tint tint,
                        const SolveReport& report, const StepLabels& steps, Colour marked) {
  std::vector<std::string> looks(graph.rooms.size());
  for (const RoomId goal : graph.goals) looks[goal] += ", peripheries=2";
  for (const RoomId room : report.unreachable) looks[room] += ", style=\"rounded,dashed\"";
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    std::string label = graph.label(id);
    if (room.role != Name::normal) label += fmt::format(" ({})", graph.names[room.role]);
    if (id == graph.start && room.role != Name::start) label += " (start)";
    if (room.forced) label += " (forced)";
    Colour outline = tile_colour(Tile::wall);
    for (const Thing& thing : graph.things_in(id)) {
      label += '\n' + thing_label(graph, thing.kind, thing.name);
      outline = palette.of(thing.kind, thing.name);
    }
    const bool stepped = !steps.rooms[id].empty();
    out.print(R"(  r{} [label={}, fillcolor="{}", color="{}"{}{}];)", id,
              dot_label(label + steps.rooms[id]), css(palette.of(room, tint)),
              css(stepped ? marked : outline), stepped ? ", penwidth=3" : "", looks[id]);
    out.end_line();
  }
}

inline void print_edges(Output& out, const Graph& graph, Palette& palette, const StepLabels& steps,
                        Colour marked) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    std::string label;
    Colour colour = faded;
    if (link.kind > LinkKind::arch) label += fmt::format("\n{}", link_words[link.kind]);
    for (const LockLabel& lock : lock_labels(graph, link)) {
      label += '\n' + lock.text;
      colour = palette.of(lock.kind, lock.name);
    }
    label += steps.links[id];
    const bool stepped = !steps.links[id].empty();
    out.print(R"(  r{} -> r{} [dir={}, color="{}")", link.from, link.to,
              link.one_way ? "forward" : "none", css(stepped ? marked : colour));
    if (!label.empty()) {
      out.print(R"(, label={}, fontcolor="{}")", dot_label(label.substr(1)), css(colour));
    }
    out.print("{}{}];", stepped ? ", penwidth=3" : "",
              link.kind == LinkKind::secret ? ", style=dashed" : "");
    out.end_line();
  }
}

}  // namespace detail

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
  if (report->stuck) title += ", at " + tile_words(*report->stuck);

  Output out(sink);
  const std::string font = R"(fontname="Helvetica", fontsize=12)";
  out.print("digraph warren {{\n  graph [rankdir=LR, pad=0.2, bgcolor=\"{}\", {}, fontcolor=\"{}\"",
            css(paper), font, css(faded));
  if (options.legend) out.print(", label={}", dot_label(title));
  out.print("];\n  node [shape=box, style=\"rounded,filled\", {}, fontcolor=\"{}\"];\n", font,
            css(chalk));
  out.print("  edge [{}];\n", font);
  const bool losing = !options.solution;
  // In side view the losing move may be a fall, which is no step.
  const StepLabels steps =
      label_steps(graph, losing ? report->trap : report->solution, losing && !report->stuck);
  Palette palette(graph);
  print_nodes(out, graph, palette, options.tint, *report, steps, losing ? lost_colour : won_colour);
  print_edges(out, graph, palette, steps, losing ? lost_colour : won_colour);
  out.put("}\n");
  out.flush();
  return {};
}

WARREN_API Result<std::string> to_dot(const Document& document, const PictureOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_dot(document, sink, options); });
}

}  // namespace warren
