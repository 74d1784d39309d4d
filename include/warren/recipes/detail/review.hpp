// What a recipe will take without complaint, though its designer hardly means it.
#pragma once

#include "warren/carve/detail/mending/upright.hpp"
#include "warren/recipes/detail/delve/review.hpp"
#include "warren/recipes/detail/flow/graphs.hpp"
#include "warren/recipes/detail/flow/review.hpp"
#include "warren/recipes/detail/mixed/review.hpp"
#include "warren/recipes/detail/side/review.hpp"
#include "warren/recipes/detail/temple/review.hpp"
#include "warren/recipes/review.hpp"

namespace warren {
namespace detail {

template <class Options>
concept HasSpecials = requires(Options options) {
  options.specials;
};

// Empty if the recipe has a use for this template. Some recipes have overloads.
template <class Options>
std::string warning_of(const RoomTemplate& room, const Options& options) {
  bool wanted = room.shape == "free";
  for (auto usual = to_size(Name::start); usual <= to_size(Name::junction); ++usual)
    wanted |= has_role(room, fixed_names[usual]);
  if constexpr (HasSpecials<Options>) {
    for (const auto& special : options.specials) wanted |= has_role(room, role_named(special.role));
  }
  if constexpr (requires { options.pins; }) wanted |= is_among(room.name, options.pins);
  if constexpr (std::same_as<Options, TempleOptions>) {
    if (wanted || has_role(room, "hub") || has_role(room, "miniboss"))
      return warning_of_shape(room, options);
  }
  if constexpr (std::same_as<Options, FlowOptions>) {
    for (const Graph& graph : graphs_of(options)) wanted |= asks_for(graph, room);
  }
  if (wanted) return "";
  return say({"room \"", room.name, "\" will never appear, as no room will have the role \"",
              room.roles[0], "\"", HasSpecials<Options> ? "; add it to specials" : ""});
}

// The cave stage ignores the fields of the other method.
template <std::same_as<CaveStyle> Style>
Result<void> suits_method(const Style& cave) {
  const Style usual;
  Advice undo;  // Of each field that is set, the walk's last.
  undo.change("fill", cave.fill, usual.fill);
  undo.change("birth", cave.rule.birth, usual.rule.birth);
  undo.change("survival", cave.rule.survival, usual.rule.survival);
  undo.change("steps", cave.steps, usual.steps);
  if (cave.tunnels != usual.tunnels) undo.set("tunnels", usual.tunnels ? "true" : "false");
  undo.change("least_cavern", cave.least_cavern, usual.least_cavern);
  const bool for_automaton = !undo.changes.empty();
  const bool for_walk = cave.dig != usual.dig;
  undo.change("dig", cave.dig, usual.dig);
  const bool walk = cave.method == CaveMethod::walk;
  if (walk ? !for_automaton : !for_walk) return {};
  const OptionChange& idle = walk ? undo.changes.front() : undo.changes.back();
  const char* const other = walk ? ", or set method to automaton" : ", or set method to walk";
  return fail(ErrorCode::does_not_fit,
              {idle.option, " has no effect with this method",
               meaning({"; leave it at ", idle.value}, idle.option, idle.value),
               for_automaton && for_walk ? "" : other});
}

template <class Options>
bool is_own_role(const Options& options, std::string_view role) {
  bool own = false;
  if constexpr (HasSpecials<Options>) {
    for (const auto& special : options.specials) own |= special.role == role;
  }
  if constexpr (std::same_as<Options, FlowOptions>) {
    for (const Graph& graph : graphs_of(options)) {
      for (const Room& room : graph.rooms) own |= graph.names[room.role] == role;
    }
  }
  if constexpr (requires { options.templates; }) {
    for (const RoomTemplate& room : options.templates.rooms()) own |= room.roles.front() == role;
  }
  return own;
}

// A game may name its own roles, so only a slip of one letter from one of Warren's is refused.
template <class Options>
Result<void> roles_spelt_right(const Options& options, const std::vector<std::string>& roles) {
  for (const std::string& role : roles) {
    for (auto usual = to_size(Name::start); usual <= to_size(Name::junction); ++usual) {
      const std::string_view meant = fixed_names[usual];
      if (edit_distance(role.substr(0, 16), meant) != 1 || is_own_role(options, role)) continue;
      return fail(ErrorCode::bad_option,
                  {"no room has the role \"", role, "\"; did you mean \"", meant, "\"?"});
    }
  }
  return {};
}

template <class Options>
Result<void> roles_spelt_right(const Options& options) {
  const std::span<const SpawnTable> tables = options.content.spawns.tables();
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (auto ok = roles_spelt_right(options, tables[i].roles); !ok)
      return fail(ok.error().code, {"spawn table ", i, ": ", ok.error()});
  }
  for (const Theme& theme : options.content.themes.themes()) {
    if (auto ok = roles_spelt_right(options, theme.roles); !ok)
      return fail(ok.error().code, {"theme \"", theme.name, "\": ", ok.error()});
  }
  return {};
}

// Empty unless the options alone rule the theme out. One that must appear takes any room.
template <class Options>
std::string warning_of(const Theme& theme, const Options& options) {
  if (theme.per_level.least > 0 || theme.per_run.least > 0) return "";
  if constexpr (std::same_as<Options, MazeOptions>) {
    if (options.rooms == 0 && !theme.in_corridors)
      return say({"theme \"", theme.name,
                  "\" will never appear, as a maze without rooms is all corridor"});
  }
  const auto never = [&](const char* what, int first, const char* why, int count) {
    return say({"theme \"", theme.name, "\" will never appear, as its first ", what, " is ", first,
                why, count});
  };
  const int levels = options.content.run.value_or(RunLevel{}).levels;
  if (theme.level.least > levels)
    return never("level", theme.level.least, " and the run's last is ", levels);
  int floors = std::same_as<Options, FlowOptions> ? max_floors : 1;
  if constexpr (requires { options.floors; }) floors = options.floors;
  if (floors < 1 || theme.floor.least < floors) return "";
  return never("floor", theme.floor.least, " and the last, counted from 0, is ", floors - 1);
}

inline void warn_of_late_tables(const PopulateOptions& content,
                                std::vector<std::string>& warnings) {
  const std::span<const SpawnTable> tables = content.spawns.tables();
  const int levels = content.run.value_or(RunLevel{}).levels;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (tables[i].least_level <= levels) continue;
    warnings.push_back(say({"spawn table ", i, ", of \"", tables[i].spawns.front().name,
                            "\", will never be used, as its least_level is ", tables[i].least_level,
                            " and the run's last is ", levels}));
  }
}

}  // namespace detail

template <class Options>
Result<std::vector<std::string>> review(const Options& options) {
  using namespace detail;
  std::vector<std::string> warnings;
  if constexpr (std::same_as<Options, FlowOptions>) {
    if (auto ok = validate_graphs(options); !ok) return ok.error();
    warn_of_each_graph(options, "graph: ", warnings, warn_of_graph);
  }
  if constexpr (
      requires { options.templates; } && !requires { options.figures; }) {
    if (options.templates.figures())
      return fail(ErrorCode::does_not_fit,
                  {"the rooms have `gravity`, and this recipe has no side view"});
  }
  if constexpr (requires { options.cave; }) {
    if (auto ok = suits_method(options.cave); !ok) return ok.error();
  }
  if (auto ok = roles_spelt_right(options); !ok) return ok.error();
  warn_of_late_tables(options.content, warnings);
  for (const Theme& theme : options.content.themes.themes()) {
    if (std::string warning = warning_of(theme, options); !warning.empty())
      warnings.push_back(std::move(warning));
  }
  if constexpr (requires { options.templates; }) {
    for (const TemplateFault& each : data_of(options.templates).warnings)
      warnings.push_back(each.message);
    for (const RoomTemplate& room : options.templates.rooms()) {
      if (std::string warning = warning_of(room, options); !warning.empty())
        warnings.push_back(std::move(warning));
    }
  }
  if constexpr (std::same_as<Options, TempleOptions>) {
    warn_of_terrains(options, warnings);
    if (std::string warning = warning_of_patterns(options); !warning.empty())
      warnings.push_back(std::move(warning));
  }
  if constexpr (std::same_as<Options, FlowOptions>) {
    warn_of_undrawn_roles(options, warnings);
    Options one = options;
    if (one.templates && one.figures != Figures()) one.templates = side::upright(one.templates);
    warn_of_each_graph(options, "", warnings,
                       [&](const Graph& graph, std::vector<std::string>& own) {
                         one.graph = graph;
                         warn_of_roles(one, own);
                       });
  }
  return warnings;
}

}  // namespace warren
