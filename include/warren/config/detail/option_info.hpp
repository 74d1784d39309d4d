// A table of options as front ends see it, and the tables of the structs that are not recipes'.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <variant>

#include "warren/config/detail/option_json.hpp"
#include "warren/config/detail/recipe_tables.hpp"
#include "warren/config/options.hpp"
#include "warren/io/detail/picture/colours.hpp"

namespace warren {
namespace detail::config {

inline OptionKind kind_of(const Option& option) {
  if (std::holds_alternative<Choice>(option.field)) return OptionKind::choice;
  if (holds<Templates, ThemeFiles>(option)) return OptionKind::files;
  if (holds<GraphSource, MaskSource, PatternFile>(option)) return OptionKind::file;
  if (holds<Interval>(option)) return OptionKind::interval;
  if (holds<Size, std::optional<Size>>(option)) return OptionKind::size;
  if (holds<Coordinates, std::optional<Point>>(option)) return OptionKind::place;
  if (holds<std::string, std::optional<RunLevel>>(option)) return OptionKind::text;
  if (is_flag(option)) return OptionKind::flag;
  return is_list(option) ? OptionKind::list : OptionKind::number;
}

inline OptionInfo info_of(const Option& option) {
  OptionInfo info = {std::string(option.name), kind_of(option), std::string(option.unit),
                     std::string(option.help), std::string(option.group)};
  Texts facts;
  if (const auto& bounds = option.bounds) {
    info.range = OptionRange{bounds->least, bounds->most};
    facts.push_back(fmt::format("{} to {}", bounds->least, bounds->most));
  }
  if (const auto* choice = std::get_if<Choice>(&option.field)) {
    info.words.assign(choice->words.begin(), choice->words.end());
    facts.push_back(fmt::to_string(fmt::join(choice->words, ", ")));
  }
  const std::string value = to_text(option);
  if (!value.empty()) facts.push_back("default " + value);
  if (!facts.empty()) info.help += fmt::format(" ({})", fmt::join(facts, "; "));
  if (!holds<Spawns>(option) && to_json(option) == "null") return info;
  info.value = !is_flag(option) ? value : value.empty() ? "false" : "true";
  return info;
}

inline std::vector<OptionInfo> info_of(const std::vector<Option>& options) {
  std::vector<OptionInfo> all;
  all.reserve(options.size());
  for (const Option& option : options) all.push_back(info_of(option));
  return all;
}

inline bool is_for(const Setting& setting, const Option& option) {
  return setting.name == option.name || setting.name == flag_of(option);
}

inline Result<void> set_options(const std::vector<Option>& options,
                                std::span<const Setting> settings) {
  std::vector<std::string_view> names;
  names.reserve(options.size());
  for (const Option& option : options) names.push_back(option.name);
  for (const Setting& setting : settings) {
    const auto named = [&](const Option& option) { return is_for(setting, option); };
    if (std::any_of(options.begin(), options.end(), named)) continue;
    return fail(ErrorCode::bad_option, {"there is no option ", in_quotes(setting.name), "; ",
                                        suggestion(setting.name, names)});
  }
  for (const Option& option : options) {
    std::optional<Setting> given;
    for (const Setting& setting : settings) {
      if (!is_for(setting, option)) continue;
      const std::string before =
          given && is_list(option) ? given->value + separator_of(option) : "";
      given = {setting.name, before + setting.value};
    }
    if (!given) continue;
    if (auto ok = set_from_text(option, given->value); !ok) {
      return fail(ErrorCode::bad_option, {given->name, ": ", ok.error()});
    }
  }
  return {};
}

inline std::vector<Option> table_of(PictureOptions& picture) {
  constexpr std::string_view group = "Pictures";
  const std::vector<std::string_view> tints(tint_words.begin(), tint_words.end());
  return {
      {"tint", choice(picture.tint, tints), "TINT", "What a room's colour shows", {}, group},
      {"solution", &picture.solution, "", "Draw the steps that win", {}, group},
      {"legend", &picture.legend, "", "Add the legend, the seed and the themes", {}, group},
      {"scale", &picture.scale, "PIXELS",
       "The side of a tile; by default 12, or 24 if furnished; less in a large png",
       range::picture_scale, group},
  };
}

inline std::vector<Option> table_of(SolveOptions& solving) {
  return {
      {"warp_to_start", &solving.warp_to_start, "",
       "The player may return to the start at any time"},
      {"budget", &solving.budget, "STATES", "States to search before giving up",
       range::solver_budget},
      {"lost_rooms", &solving.lost_rooms, "", "Also find the rooms that can be lost for good"},
  };
}

}  // namespace detail::config

WARREN_API std::vector<OptionInfo> options_of(const PictureOptions& options) {
  PictureOptions copy = options;
  return detail::config::info_of(detail::config::table_of(copy));
}

WARREN_API std::vector<OptionInfo> options_of(const SolveOptions& options) {
  SolveOptions copy = options;
  return detail::config::info_of(detail::config::table_of(copy));
}

WARREN_API std::vector<OptionInfo> options_of(const Figures& figures) {
  Figures copy = figures;
  return detail::config::info_of(detail::config::table_of(copy, "Side view"));
}

WARREN_API Result<void> set_options(Figures& figures, const std::vector<Setting>& settings) {
  return detail::config::set_options(detail::config::table_of(figures, ""), settings);
}

WARREN_API Result<void> set_options(PictureOptions& options, const std::vector<Setting>& settings) {
  return detail::config::set_options(detail::config::table_of(options), settings);
}

WARREN_API Result<void> set_options(SolveOptions& options, const std::vector<Setting>& settings) {
  return detail::config::set_options(detail::config::table_of(options), settings);
}

WARREN_API Result<RunLevel> read_run_level(std::string_view text) {
  RunLevel run;
  if (auto ok = detail::config::parse(text, &run); !ok) return ok.error();
  return run;
}

WARREN_API std::string suggest(std::string_view word, std::span<const std::string> known) {
  return detail::suggestion(word, std::vector<std::string_view>(known.begin(), known.end()));
}

}  // namespace warren
