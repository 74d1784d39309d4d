// What the page is told, as JSON. protocol.js gives the same shapes as types.
#pragma once

#include <map>
#include <string>

#include "formats.hpp"
#include "recipes.hpp"
#include "warren/io/explain.hpp"
#include "warren/io/json_text.hpp"
#include "warren/locks/measures.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren::playground {

using detail::json_string;

template <class List, class Write>
std::string json_list(const List& entries, Write write) {
  cli::Texts parts;
  for (const auto& entry : entries) parts.push_back(write(entry));
  return fmt::format("[{}]", fmt::join(parts, ","));
}

inline std::string_view control_kind(const cli::Option& option) {
  if (std::holds_alternative<cli::Choice>(option.field)) return "choice";
  if (cli::holds<cli::Templates>(option)) return "files";
  if (cli::holds<Size, std::optional<Size>>(option)) return "size";
  if (cli::holds<Coordinates>(option)) return "place";
  if (cli::is_flag(option)) return "switch";
  return cli::is_list(option) || cli::holds<std::string>(option) ? "text" : "number";
}

inline std::string control_json(const cli::Option& option) {
  const auto* choice = std::get_if<cli::Choice>(&option.field);
  const std::string json = cli::to_json(option);
  std::string usual = cli::to_text(option);
  if (cli::is_flag(option)) usual = usual.empty() ? "false" : "true";
  const auto& bounds = option.bounds;
  return fmt::format(
      R"({{"name":"{}","kind":"{}","unit":{},"help":{},"group":{},"usual":{},"bounds":{},"words":{}}})",
      option.name, control_kind(option), json_string(option.unit),
      json_string(cli::describe(option)), json_string(option.group),
      json == "null" ? json : json_string(usual),
      bounds ? fmt::format("[{},{}]", bounds->least, bounds->most) : "null",
      choice != nullptr ? json_list(choice->words, json_string) : "[]");
}

inline std::string catalogue_json() {
  const auto recipe_json = [](const cli::Recipe& recipe) {
    return fmt::format(R"({{"name":"{}","summary":{},"controls":{}}})", recipe.name,
                       json_string(recipe.summary), json_list(recipe.options, control_json));
  };
  const auto format_json = [](const cli::Format& format) {
    return fmt::format(R"({{"name":"{}","extension":"{}","type":"{}","tiled":{}}})", format.name,
                       format.extension, format.media_type,
                       format.kind == cli::Format::Kind::tiled);
  };
  PictureOptions picture;
  return fmt::format(R"({{"recipes":{},"picture":{},"formats":{},"tileset":"{}"}})",
                     json_list(cli::all_recipes(), recipe_json),
                     json_list(cli::options_of(picture), control_json),
                     json_list(cli::all_formats(), format_json), default_tileset_name);
}

// Each step comes with the marker that it takes away, if the dungeon has tiles.
inline std::string steps_json(const Dungeon& dungeon, const std::vector<Step>& steps) {
  static constexpr auto actions = detail::words("go", "unlock", "take", "take", "flip", "warp");
  const Graph& graph = dungeon.graph;
  std::multimap<RoomId, std::size_t> lying;
  for (std::size_t i = 0; i < dungeon.markers.size(); ++i) {
    if (!detail::is_spawn(dungeon.markers[i].kind)) lying.emplace(dungeon.markers[i].room, i);
  }
  const auto take = [&](const Step& step, ThingKind kind) -> std::string {
    for (auto [at, end] = lying.equal_range(step.room); at != end; ++at) {
      const std::size_t index = at->second;
      const Marker& marker = dungeon.markers[index];
      if (marker.kind != detail::marker_of(kind) || marker.name != step.name) continue;
      lying.erase(at);
      return std::to_string(index);
    }
    return "null";
  };
  return json_list(steps, [&](const Step& step) {
    const ThingKind kind = step.action == Action::take_item ? ThingKind::item
                           : step.action == Action::flip    ? ThingKind::lever
                                                            : ThingKind::key;
    const Name name = step.action == Action::unlock ? graph.links[step.link].key : step.name;
    const std::string_view action = actions[detail::to_size(step.action)];
    return fmt::format(
        R"({{"action":"{}","text":{},"room":{},"link":{},"marker":{},"thing":{}}})", action,
        json_string(step.action == Action::go ? "go to " + detail::room_words(graph, step.room)
                                              : detail::step_words(graph, step)),
        step.room, step.link == no_link ? "null" : std::to_string(step.link),
        action == "take" ? take(step, kind) : "null",
        json_string(name == Name::none ? "" : detail::thing_label(graph, kind, name)));
  });
}

// A graph without tiles, for the page to lay out.
inline std::string diagram_json(const Graph& graph) {
  detail::Palette palette(graph);
  const auto sign = [&](ThingKind kind, Name name, std::string_view label) {
    return fmt::format(R"({{"label":{},"colour":"{}"}})", json_string(label),
                       detail::css(palette.of(kind, name)));
  };
  const auto thing_json = [&](const Thing& thing) {
    return sign(thing.kind, thing.name, detail::thing_label(graph, thing.kind, thing.name));
  };
  const auto room_json = [&](const Room& room) {
    const RoomId id = detail::to_u32(&room - graph.rooms.data());
    return fmt::format(R"({{"label":{},"things":{}}})", json_string(graph.label(id)),
                       json_list(graph.things_in(id), thing_json));
  };
  const auto link_json = [&](const Link& link) {
    using enum ThingKind;
    cli::Texts locks;
    if (link.key != Name::none) {
      locks.push_back(sign(key, link.key, fmt::format("{} lock", graph.names[link.key])));
    }
    for (const Name need : graph.needs_of(link)) {
      locks.push_back(sign(item, need, "needs " + detail::thing_label(graph, item, need)));
    }
    if (link.toggle != Name::none) {
      locks.push_back(sign(lever, link.toggle,
                           fmt::format("{} {}", graph.names[link.toggle], link.on ? "on" : "off")));
    }
    return fmt::format(R"({{"from":{},"to":{},"oneWay":{},"locks":[{}]}})", link.from, link.to,
                       link.one_way, fmt::join(locks, ","));
  };
  return fmt::format(R"({{"goals":[{}],"rooms":{},"links":{}}})", fmt::join(graph.goals, ","),
                     json_list(graph.rooms, room_json), json_list(graph.links, link_json));
}

// The picture has the solution's line if `look` asks for it and there is one.
inline Result<std::string> view_json(const Document& document, cli::Look look,
                                     std::string_view source) {
  const Dungeon& dungeon = document.dungeon;
  const Graph& graph = dungeon.graph;
  const bool has_goal = !dungeon.window;
  const Result<SolveReport> report = has_goal ? solve(graph, look.picture.solving) : SolveReport{};
  if (!report) return report.error();
  if (report->verdict != Verdict::safe && report->solution.empty()) look.picture.solution = false;
  const bool tiled = !dungeon.floors.empty();
  const Result<std::string> svg = tiled ? cli::to_format(document, "svg", look) : std::string();
  if (!svg) return svg.error();
  const Measures figures = measure(graph, report->solution);
  const auto held = [&](Name item) {
    return json_string(detail::thing_label(graph, ThingKind::item, item));
  };
  return fmt::format(R"({{"fingerprint":"{:016x}","verdict":"{}","report":{},"start":{},"held":{},)"
                     R"("solution":{},"trap":{},"svg":{},"diagram":{},"source":{},"measures":)"
                     R"({{"rooms":{},"dead ends":{},"loops":{},"moves":{},"backtracks":{}}}}})",
                     fingerprint(dungeon),
                     has_goal ? detail::verdict_words[detail::to_size(report->verdict)] : "",
                     json_string(has_goal ? explain(graph, *report) : ""), graph.start,
                     json_list(graph.held, held), steps_json(dungeon, report->solution),
                     steps_json(dungeon, report->trap), json_string(*svg),
                     tiled ? "null" : diagram_json(graph), json_string(source), figures.rooms,
                     figures.dead_ends, figures.loops, figures.solution, figures.backtracking);
}

}  // namespace warren::playground
