// What the C interface answers in JSON. Rooms and links go by index, and all comes with its words.
#pragma once

#include "warren/c/detail/contents.hpp"
#include "warren/config/formats.hpp"
#include "warren/config/generator.hpp"
#include "warren/io/detail/json/gravity.hpp"
#include "warren/io/detail/phrases.hpp"
#include "warren/io/explain.hpp"
#include "warren/locks/advise.hpp"
#include "warren/locks/measures.hpp"
#include "warren/locks/purposes.hpp"
#include "warren/populate/built_in_themes.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren::detail::c {

inline constexpr auto action_words = words("go", "unlock", "take_key", "take_item", "flip", "warp");

inline std::string options_json(const std::vector<OptionInfo>& options) {
  return json_list(options, [](const OptionInfo& each) {
    constexpr auto kinds = words("number", "flag", "size", "place", "choice", "text", "list",
                                 "files", "file", "interval");
    return fmt::format(
        R"({{"name":{},"kind":"{}","unit":{},"help":{},"group":{},"value":{},"range":{},"words":{}}})",
        json_string(each.name), kinds[each.kind], json_string(each.unit), json_string(each.help),
        json_string(each.group), each.value ? json_string(*each.value) : "null",
        each.range ? fmt::format("[{},{}]", each.range->least, each.range->most) : "null",
        json_list(each.words, json_string));
  });
}

inline std::string catalogue_json() {
  const auto recipe = [](const RecipeInfo& each) {
    return fmt::format(R"({{"name":"{}","summary":{},"options":{}}})", each.name,
                       json_string(each.summary), options_json(each.options));
  };
  const auto format = [](const Format& each) {
    return fmt::format(R"({{"name":"{}","extension":"{}","media_type":"{}","kind":"{}"}})",
                       each.name, each.extension, each.media_type,
                       words("text", "picture", "tiled")[each.kind]);
  };
  return fmt::format(R"({{"recipes":{},"picture":{},"formats":{},"tileset":"{}","themes":{}}})",
                     json_list(all_recipes(), recipe), options_json(options_of(PictureOptions{})),
                     json_list(all_formats(), format), default_tileset_name,
                     json_string(built_in_theme_text));
}

inline std::string story_json(const Graph& graph) {
  const auto name = [&](Name each) { return json_string(graph.names[each]); };
  return fmt::format(R"({{"name":{},"held":{}}})", name(graph.story), json_list(graph.held, name));
}

inline std::string purpose_json(const Graph& graph, const Marker& marker) {
  constexpr auto purposes =
      words("key", "item", "boss_key", "lever", "latch", "seal", "half_seal", "idol");
  Thing thing = {marker.room, ThingKind::key, marker.name};
  switch (marker.kind) {
    case MarkerKind::key: break;
    case MarkerKind::item: thing.kind = ThingKind::item; break;
    case MarkerKind::lever: thing.kind = ThingKind::lever; break;
    default: return "null";
  }
  const ThingPurpose found = purpose_of(graph, thing);
  return fmt::format(R"({{"purpose":"{}","opens":[{}],"shuts":[{}]}})", purposes[found.purpose],
                     fmt::join(found.opens, ","), fmt::join(found.shuts, ","));
}

// Of faults, or of doubts.
template <class Fault>
std::string faults_json(const std::vector<Fault>& faults) {
  return json_list(faults, [](const Fault& each) {
    return fmt::format(R"({{"x":{},"y":{},"floor":{},"text":{}}})", each.at.x, each.at.y,
                       each.at.floor, json_string(each.message));
  });
}

inline std::string report_json(const Graph& graph, const SolveReport& report) {
  const auto step = [&](const Step& each) {
    return fmt::format(
        R"({{"action":"{}","link":{},"name":{},"room":{},"text":{}}})", action_words[each.action],
        to_int(each.link),
        json_string(
            graph.names[each.action == Action::unlock ? graph.links[each.link].key : each.name]),
        to_int(each.room), json_string(explain(graph, each)));
  };
  const auto mend = [&](const Mend& each) {
    return fmt::format(R"({{"kind":"{}","link":{},"room":{},"list":"{}","name":{},"text":{}}})",
                       words("add_thing", "remove_lock", "make_two_way", "force_room")[each.kind],
                       to_int(each.link), to_int(each.thing.room), thing_words[each.thing.kind],
                       json_string(graph.names[each.thing.name]),
                       json_string(mend_words(graph, each)));
  };
  std::string lost_rooms;
  if (const auto& lost = report.lost_rooms) {
    lost_rooms = fmt::format(
        R"("lost_rooms":{{"verdict":"{}","rooms":[{}],"room":{},"steps":{},"limit":{}}},)",
        verdict_words[lost->verdict], fmt::join(lost->rooms, ","), to_int(lost->room),
        json_list(lost->steps, step), json_string(lost->limit));
  }
  const Position stuck = report.stuck.value_or(Position{});
  const Measures figures = measure(graph, report.solution);
  return fmt::format(
      R"({{"verdict":"{}","text":{},"solution":{},"trap":{},"blocked":[{}],"unreachable":[{}],"mends":{},"warnings":{},"doubts":{},)"
      R"("route":{},"stuck":{},"doubtful":{},{})"
      R"("measures":{{"rooms":{},"dead_ends":{},"loops":{},"solution":{},"backtracking":{}}}}})",
      verdict_words[report.verdict], json_string(explain(graph, report)),
      json_list(report.solution, step), json_list(report.trap, step),
      fmt::join(report.blocked, ","), fmt::join(report.unreachable, ","),
      json_list(report.mends, mend), json_list(report.warnings, json_string),
      faults_json(report.doubts), json_list(report.route, move_json),
      report.stuck ? fmt::format("[{},{},{}]", stuck.x, stuck.y, stuck.floor) : "null",
      report.doubtful ? move_json(*report.doubtful) : "null", lost_rooms, figures.rooms,
      figures.dead_ends, figures.loops, figures.solution, figures.backtracking);
}

}  // namespace warren::detail::c
