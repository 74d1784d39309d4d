// What the page is told, as JSON. protocol.js gives the same shapes as types.
#pragma once

#include <fmt/format.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "warren/config/formats.hpp"
#include "warren/config/generator.hpp"
#include "warren/io/explain.hpp"
#include "warren/io/lock_labels.hpp"
#include "warren/io/palette.hpp"
#include "warren/locks/advise.hpp"
#include "warren/locks/measures.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren::playground {

using Json = nlohmann::ordered_json;

template <class List, class Write>
Json list_of(const List& entries, Write write) {
  Json list = Json::array();
  for (const auto& entry : entries) list.push_back(write(entry));
  return list;
}

template <class Enum, class... Word>
const char* word_for(Enum value, Word... words) {
  return std::array{words...}[static_cast<std::size_t>(value)];
}

inline Json control_json(const OptionInfo& option) {
  const auto& range = option.range;
  return {{"name", option.name},
          {"kind", word_for(option.kind, "number", "switch", "size", "place", "choice", "text",
                            "text", "files", "files", "text")},
          {"unit", option.unit},
          {"help", option.help},
          {"group", option.group},
          {"usual", option.value ? Json(*option.value) : Json()},
          {"bounds", range ? Json{range->least, range->most} : Json()},
          {"words", option.words}};
}

inline Json catalogue_json() {
  const auto recipe_json = [](const RecipeInfo& recipe) -> Json {
    return {{"name", recipe.name},
            {"summary", recipe.summary},
            {"controls", list_of(recipe.options, control_json)}};
  };
  const auto format_json = [](const Format& format) -> Json {
    return {{"name", format.name},
            {"extension", format.extension},
            {"type", format.media_type},
            {"tiled", format.kind == FormatKind::tiled}};
  };
  return {{"recipes", list_of(all_recipes(), recipe_json)},
          {"picture", list_of(options_of(PictureOptions{}), control_json)},
          {"formats", list_of(all_formats(), format_json)},
          {"tileset", default_tileset_name}};
}

inline std::string label_of(const Graph& graph, ThingKind kind, Name name) {
  if (kind == ThingKind::item && name == Name::boss_key) return "boss key";
  return std::string(graph.names[name]) + word_for(kind, " key", "", " lever");
}

// Each step comes with the marker that it takes away, if the dungeon has tiles.
inline Json steps_json(const Dungeon& dungeon, const std::vector<Step>& steps) {
  const Graph& graph = dungeon.graph;
  std::multimap<RoomId, std::size_t> lying;
  for (std::size_t i = 0; i < dungeon.markers.size(); ++i)
    lying.emplace(dungeon.markers[i].room, i);
  const auto take = [&](const Step& step) -> Json {
    if (step.action != Action::take_key && step.action != Action::take_item) return {};
    const MarkerKind kind = step.action == Action::take_key ? MarkerKind::key : MarkerKind::item;
    for (auto [at, end] = lying.equal_range(step.room); at != end; ++at) {
      const std::size_t index = at->second;
      const Marker& marker = dungeon.markers[index];
      if (marker.kind != kind || marker.name != step.name) continue;
      lying.erase(at);
      return index;
    }
    return {};
  };
  return list_of(steps, [&](const Step& step) -> Json {
    const ThingKind kind = step.action == Action::take_item ? ThingKind::item
                           : step.action == Action::flip    ? ThingKind::lever
                                                            : ThingKind::key;
    const Name name = step.action == Action::unlock ? graph.links[step.link].key : step.name;
    return {{"action", word_for(step.action, "go", "unlock", "take", "take", "flip", "warp")},
            {"text", explain(graph, step)},
            {"room", step.room},
            {"link", step.link == no_link ? Json() : Json(step.link)},
            {"marker", take(step)},
            {"thing", name == Name::none ? "" : label_of(graph, kind, name)}};
  });
}

// A graph without tiles, for the page to lay out.
inline Json diagram_json(const Graph& graph) {
  LockColours colours(graph);
  const auto sign = [&](ThingKind kind, Name name, const std::string& label) -> Json {
    return {{"label", label}, {"colour", fmt::format("#{:06x}", colours.of(kind, name))}};
  };
  const auto thing_json = [&](const Thing& thing) {
    return sign(thing.kind, thing.name, label_of(graph, thing.kind, thing.name));
  };
  const auto room_json = [&](const Room& room) -> Json {
    const auto id = static_cast<RoomId>(&room - graph.rooms.data());
    return {{"label", graph.label(id)}, {"things", list_of(graph.things_in(id), thing_json)}};
  };
  const auto link_json = [&](const Link& link) -> Json {
    const Json locks = list_of(lock_labels(graph, link), [&](const LockLabel& lock) {
      // Rooms show keys, so a plain door must not read as one.
      const bool plain = lock.form == LockLabel::Form::key && link.cost == 1;
      return sign(lock.kind, lock.name,
                  plain ? fmt::format("{} lock", graph.names[lock.name]) : lock.text);
    });
    return {{"from", link.from}, {"to", link.to}, {"oneWay", link.one_way}, {"locks", locks}};
  };
  return {{"goals", graph.goals},
          {"rooms", list_of(graph.rooms, room_json)},
          {"links", list_of(graph.links, link_json)}};
}

// The picture has the solution's line if `look` asks for it and there is one.
inline Result<Json> view_json(const Document& document, FormatOptions look,
                              const std::string& source) {
  const Dungeon& dungeon = document.dungeon;
  const Graph& graph = dungeon.graph;
  const bool has_goal = !dungeon.window;
  Result<SolveReport> report = has_goal ? solve(graph, look.picture.solving) : SolveReport{};
  if (!report) return report.error();
  report->warnings = document.warnings;
  advise(graph, *report, {look.picture.solving.warp_to_start});
  if (report->verdict != Verdict::safe && report->solution.empty()) look.picture.solution = false;
  const bool tiled = !dungeon.floors.empty();
  const Result<std::string> svg = tiled ? to_format(document, "svg", look) : std::string();
  if (!svg) return svg.error();
  const Measures figures = measure(graph, report->solution);
  const auto held = [&](Name item) { return label_of(graph, ThingKind::item, item); };
  return Json{{"fingerprint", fmt::format("{:016x}", fingerprint(dungeon))},
              {"verdict",
               has_goal ? word_for(report->verdict, "safe", "trap", "unsolvable", "unknown") : ""},
              {"report", has_goal ? explain(graph, *report) : ""},
              {"start", graph.start},
              {"held", list_of(graph.held, held)},
              {"solution", steps_json(dungeon, report->solution)},
              {"trap", steps_json(dungeon, report->trap)},
              {"svg", *svg},
              {"diagram", tiled ? Json() : diagram_json(graph)},
              {"source", source},
              {"measures",
               {{"rooms", figures.rooms},
                {"dead ends", figures.dead_ends},
                {"loops", figures.loops},
                {"moves", figures.solution},
                {"backtracks", figures.backtracking}}}};
}

}  // namespace warren::playground
