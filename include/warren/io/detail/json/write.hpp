#pragma once

#include "warren/io/detail/json/gravity.hpp"
#include "warren/io/detail/json/records.hpp"
#include "warren/io/json_write.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren {

WARREN_API Result<void> write_json(const Document& document, const Sink& sink) {
  using namespace detail;
  const Dungeon& dungeon = document.dungeon;
  const Graph& graph = dungeon.graph;
  JsonOutput out(graph, sink);
  const Result<std::string> options = tidy_options(document.options);
  if (!options) return options.error();
  if (auto ok = validate_for_writing(dungeon); !ok) return ok;
  for (const Result<void>& ok : {validate_for_json(dungeon), validate_legend(dungeon.legend),
                                 validate_utf8("the recipe", document.recipe),
                                 validate_utf8("the seed", document.seed), out.quote_names()}) {
    if (!ok) return ok;
  }

  const auto write_field = [&](std::string_view key, std::string_view json) {
    out.field(key);
    out.put(json);
  };
  const bool newer_rooms = options->find(R"("{\"imported_rooms\":2)") != options->npos;
  out.print("{{\n  \"format\": \"warren\",\n  \"version\": {}",
            greater(version_for(dungeon), newer_rooms ? 3 : 1));
  if (!document.recipe.empty()) write_field("recipe", json_string(document.recipe));
  if (!options->empty()) write_field("options", *options);
  if (!document.seed.empty()) write_field("seed", json_string(document.seed));
  write_field("fingerprint", fmt::format("\"{:016x}\"", fingerprint(dungeon)));
  if (graph.story != Name::none) write_field("story", out.name(graph.story));
  if (graph.weight != 1) write_field("weight", std::to_string(graph.weight));
  if (graph.picked) write_field("picked", std::to_string(*graph.picked));
  if (graph.stand_in) write_field("stand_in", "true");
  if (!graph.out_of_range.empty())
    write_field("out_of_range", fmt::format("[{}]", fmt::join(graph.out_of_range, ", ")));
  write_doubts(out, graph.doubts);
  if (const Size size = dungeon.slot_size; size != Size{}) {
    write_field("slot_size", fmt::format("[{}, {}]", size.width, size.height));
  }
  if (const auto& at = dungeon.window) write_field("window", json_pair(*at));
  if (dungeon.moves != 4) write_field("moves", std::to_string(dungeon.moves));
  if (dungeon.gravity) write_field("gravity", gravity_json(*dungeon.gravity));
  if (!dungeon.openings.empty()) {
    out.field("openings");
    out.row(dungeon.openings, [&](Position at) { out.position(at); });
  }
  write_field("start", out.id(graph.start));
  out.field("goals");
  out.row(graph.goals, [&](RoomId goal) { out.put(out.id(goal)); });
  if (!graph.held.empty()) {
    out.field("held");
    out.row(graph.held, [&](Name item) { out.put(out.name(item)); });
  }
  if (!graph.patterns.empty()) {
    out.field("patterns");
    out.lines(graph.patterns.size(), [&](std::size_t i) {
      out.print(R"({{"name": {}, "rooms": )", out.name(graph.patterns[i].name));
      out.row(graph.patterns[i].rooms, [&](RoomId room) { out.put(out.id(room)); });
      out.put('}');
    });
  }
  out.field("rooms");
  out.lines(graph.rooms.size(), [&](std::size_t i) { write_room(out, dungeon, to_u32(i)); });
  out.field("links");
  out.lines(graph.links.size(), [&](std::size_t i) { write_link(out, graph, to_u32(i)); });
  out.field("markers");
  out.lines(dungeon.markers.size(), [&](std::size_t i) { write_marker(out, dungeon.markers[i]); });
  if (!dungeon.floors.empty()) write_tiles(out, dungeon);
  out.put("\n}\n");
  out.flush();
  return {};
}

WARREN_API Result<std::string> to_json(const Document& document) {
  return detail::collect([&](const Sink& sink) { return write_json(document, sink); });
}

WARREN_API Result<std::string> to_json(const Graph& graph, const SolveReport& report) {
  return detail::collect([&](const Sink& sink) -> Result<void> {
    detail::JsonOutput out(graph, sink);
    if (auto ok = out.quote_names(); !ok) return ok;
    const auto write_steps = [&](std::string_view key, const std::vector<Step>& steps) {
      out.field(key);
      out.lines(steps.size(), [&](std::size_t i) { detail::write_step(out, steps[i]); });
    };
    const Verdict verdict = report.verdict;
    out.print("{{\n  \"verdict\": \"{}\"", detail::verdict_words[verdict]);
    // A game that starts in its goal is won by no steps at all.
    if (verdict == Verdict::safe || verdict == Verdict::trap || !report.solution.empty()) {
      write_steps("solution", report.solution);
    }
    if (verdict == Verdict::trap) write_steps("trap", report.trap);
    if (!report.route.empty()) {
      out.field("route");
      out.lines(report.route.size(),
                [&](std::size_t i) { out.put(detail::move_json(report.route[i])); });
    }
    if (report.stuck) {
      out.field("stuck");
      out.position(*report.stuck);
    }
    if (report.nearest) {
      out.field("nearest");
      out.position(*report.nearest);
    }
    if (report.doubtful) {
      out.field("doubtful");
      out.put(detail::move_json(*report.doubtful));
    }
    out.field("unreachable");
    out.row(report.unreachable, [&](RoomId room) { out.put(out.id(room)); });
    if (verdict == Verdict::unsolvable) {
      out.field("blocked");
      out.row(report.blocked, [&](LinkId link) { out.print("{}", link); });
    }
    if (const auto& lost = report.lost_rooms) {
      out.field("lost_rooms");
      out.print(R"({{"verdict": "{}", "rooms": )", detail::verdict_words[lost->verdict]);
      out.row(lost->rooms, [&](RoomId room) { out.put(out.id(room)); });
      if (!lost->limit.empty()) out.print(R"(, "limit": {})", detail::json_string(lost->limit));
      if (!lost->steps.empty()) {
        out.print(R"(, "room": {}, "steps": )", out.id(lost->room));
        out.lines(lost->steps.size(),
                  [&](std::size_t i) { detail::write_step(out, lost->steps[i]); });
      }
      out.put('}');
    }
    if (!report.mends.empty()) {
      out.field("mends");
      out.lines(report.mends.size(),
                [&](std::size_t i) { detail::write_mend(out, report.mends[i]); });
    }
    if (!report.warnings.empty()) {
      out.field("warnings");
      out.lines(report.warnings.size(),
                [&](std::size_t i) { out.put(detail::json_string(report.warnings[i])); });
    }
    detail::write_doubts(out, report.doubts);
    if (!report.limit.empty()) {
      out.field("limit");
      out.put(detail::json_string(report.limit));
    }
    out.field("states");
    out.print("{}\n}}\n", report.states);
    out.flush();
    return {};
  });
}

}  // namespace warren
