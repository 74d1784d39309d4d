// Refuses content that some seed could not deliver.
#pragma once

#include "warren/populate/detail/matching.hpp"
#include "warren/populate/detail/themes/data.hpp"
#include "warren/populate/populate.hpp"

namespace warren::detail {

// Unset if the rooms are to be left bare.
inline const ThemeSet& themes_of(const PopulateOptions& options) {
  return options.themes || !options.furnish ? options.themes : built_in_themes();
}

// The most rooms that any seed needs for the themes that must appear. The options are in range.
inline int rooms_for_themes(const PopulateOptions& options) {
  int rooms = 0;
  for (const Theme& theme : options.themes.themes())
    rooms += furnishing::count_of(theme).most_needed(options.run.value_or(RunLevel{}));
  return rooms;
}

// `fewest` is the rooms that every seed has.
inline Result<void> in_range(const PopulateOptions& options, int fewest = max_rooms) {
  const RunLevel run = options.run.value_or(RunLevel{});
  Result<void> ok = in_range({{"shutters", options.shutters, range::percent}});
  if (ok && options.run) {
    const Bounded levels = {"the number of levels", run.levels, range::run_depth};
    ok = in_range("run", {"the level", run.level, 1, levels.nearest()}, "/", levels);
  }
  if (!ok) return ok;
  const SpawnData* const data = data_of(options.spawns);
  for (std::size_t i = 0; data != nullptr && i < data->tables.size(); ++i) {
    if (!data->odds[i].counts) continue;
    for (const Spawn& spawn : data->tables[i].spawns) {
      if (ok = can_be_met(count_of(data->tables[i], spawn), run); ok) continue;
      return fail(ok.error().code, {"spawn table ", i, ": \"", spawn.name, "\"", ok.error()});
    }
  }
  if (!options.themes) return {};
  for (const Theme& theme : options.themes.themes()) {
    if (ok = can_be_met(furnishing::count_of(theme), run); !ok)
      return fail(ok.error().code, {"theme \"", theme.name, "\"", ok.error()});
  }
  if (rooms_for_themes(options) <= fewest) return {};
  return fail(
      ErrorCode::does_not_fit,
      {"the themes that must appear take ", rooms_for_themes(options),
       " rooms, and some seeds have only ", fewest, "; ask for more rooms, or lower a least"});
}

// For a window onto an endless dungeon, which may show no room that a table matches.
inline Result<void> nothing_required(const PopulateOptions& options) {
  const auto uncountable = [](const char* what, const std::string& name) {
    return fail(ErrorCode::does_not_fit, {what, " \"", name, "\" has a count, which an endless ",
                                          "dungeon cannot keep; take per_level and per_run out"});
  };
  for (std::size_t i = 0; i < options.spawns.tables().size(); ++i) {
    const SpawnTable& table = options.spawns.tables()[i];
    for (const Spawn& spawn : table.spawns) {
      if (!count_of(table, spawn).is_free()) return uncountable("spawn", spawn.name);
    }
    if (!table.required) continue;
    return fail(ErrorCode::does_not_fit,
                {"spawn table ", i, ": an endless dungeon has no goal for it to fall back on",
                 meaning({"; set required to false"}, say({"spawns[", i, "].required"}), "false")});
  }
  for (const Theme& theme : options.themes.themes()) {
    if (!furnishing::count_of(theme).is_free()) return uncountable("theme", theme.name);
  }
  return {};
}

}  // namespace warren::detail
