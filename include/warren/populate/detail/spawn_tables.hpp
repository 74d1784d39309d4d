// Checks spawn tables, and indexes them.
#pragma once

#include "warren/populate/detail/matching.hpp"

namespace warren {
namespace detail {

inline std::string key_of(const SpawnTable& table, const Spawn& spawn, const char* field) {
  return say({"spawns[", &spawn - table.spawns.data(), "].", field});
}

inline Result<void> affordable(const SpawnTable& table) {
  // A budget of 0 turns a table off, and one that scales may afford anything in a large room.
  if (table.most_budget == 0 ? !table.required : table.per_tiles > 0) return {};
  const Spawn* dearest = &table.spawns.front();
  for (const Spawn& spawn : table.spawns) dearest = spawn.cost > dearest->cost ? &spawn : dearest;
  if (dearest->cost <= table.most_budget) return {};
  const std::int64_t most = range::spawn_budget.most;
  Advice advice;
  if (dearest->cost > most)
    advice = meaning({"; set cost to ", most}, key_of(table, *dearest, "cost"), most);
  advice.set("most_budget", lesser<std::int64_t>(dearest->cost, most));
  return fail(ErrorCode::bad_option,
              {"\"", dearest->name, "\" costs ", dearest->cost, ", which no room can afford",
               advice, dearest->cost > most ? "" : " or more"});
}

inline Result<void> certain(const SpawnTable& table) {
  if (table.chance < 100) {
    return fail(ErrorCode::does_not_fit,
                {"a required table leaves nothing to chance", set_to("chance", 100)});
  }
  for (const Spawn& spawn : table.spawns) {
    if (!spawn.blocks) continue;
    return fail(ErrorCode::does_not_fit,
                {"\"", spawn.name,
                 "\" is required, and a small room has no place for it that cuts no "
                 "route",
                 meaning({"; set blocks to false"}, key_of(table, spawn, "blocks"), "false")});
  }
  return {};
}

inline Result<void> can_come(const SpawnTable& table, const Spawn& spawn) {
  Result<void> ok = in_range("per_level", spawn.per_level);
  if (ok) ok = in_range("per_run", spawn.per_run);
  if (!ok) return fail(ok.error().code, {"of \"", spawn.name, "\", ", ok.error()});
  const bool sure = greater(spawn.per_level.least, spawn.per_run.least) > 0;
  if (spawn.blocks && (sure || table.waves.most > 1)) {
    return fail(ErrorCode::does_not_fit,
                {"\"", spawn.name, sure ? "\" has a least" : "\" comes in waves",
                 ", and a room may have no place for it that cuts no route",
                 meaning({"; set blocks to false"}, key_of(table, spawn, "blocks"), "false")});
  }
  if (!spawn.whole || table.per_tiles > 0 || table.most_budget == 0 ||
      std::int64_t{spawn.cost} * spawn.pack.least <= table.most_budget)
    return {};
  return fail(ErrorCode::bad_option, {"no room can afford a whole pack of \"", spawn.name,
                                      "\"; raise most_budget, or lower its cost"});
}

// A count is of one spawn, so another of the same name would break it.
inline Result<void> counted_once(const std::vector<SpawnTable>& tables) {
  Names names;
  List<std::uint8_t>
      seen;  // For each name and kind: 1 if it came with no count, and 2 if with one.
  for (const SpawnTable& table : tables) {
    for (const Spawn& spawn : table.spawns) {
      const std::size_t index = 3 * to_size(names.intern(spawn.name)) + to_size(table.kind) -
                                to_size(MarkerKind::monster);
      seen.resize(3 * names.size());
      const std::uint8_t now = count_of(table, spawn).is_free() ? 1 : 2;
      if (std::exchange(seen[index], now) + now <= 2) continue;
      return fail(ErrorCode::bad_option,
                  {"spawn table ", &table - tables.data(), ": \"", spawn.name,
                   "\" has a count, so it can be listed only once; give it a table of its own"});
    }
  }
  return {};
}

inline Result<SpawnOdds> weigh(const SpawnTable& table) {
  if (!is_spawn(table.kind)) {
    return fail(ErrorCode::bad_option, {"kind must be monster, loot or prop"});
  }
  if (table.spawns.empty() || table.roles.empty()) {
    return fail(ErrorCode::bad_option, {"it needs at least one spawn and one role"});
  }
  if (auto ok = in_range(
          {{"least_depth", table.least_depth, range::room_depth},
           {"most_depth", table.most_depth, range::room_depth.from(table.least_depth)},
           {"least_floor", table.least_floor, range::room_depth},
           {"most_floor", table.most_floor, range::room_depth.from(table.least_floor)},
           {"least_level", table.least_level, range::level},
           {"most_level", table.most_level, range::level.from(table.least_level)},
           {"least_intensity", table.least_intensity, range::percent},
           {"most_intensity", table.most_intensity, range::percent.from(table.least_intensity)},
           {"chance", table.chance, range::percent},
           {"least_budget", table.least_budget, range::spawn_budget},
           {"most_budget", table.most_budget, range::spawn_budget.from(table.least_budget)},
           {"per_tiles", table.per_tiles, range::per_tiles}});
      !ok) {
    return ok.error();
  }
  const Bounded fewest = {"the least of waves", table.waves.least, range::waves};
  Result<void> ok =
      in_range("waves", fewest, "..",
               {"the most of waves", table.waves.most, range::waves.from(fewest.nearest())});
  if (!ok) return ok.error();
  if (table.waves.most > 1 && table.kind != MarkerKind::monster)
    return fail(ErrorCode::bad_option, {"only monsters come in waves", set_to("waves", 1)});
  std::vector<Weighted<std::size_t>> entries;
  std::vector<Weighted<std::size_t>> rest;
  bool counts = false;
  for (const Spawn& spawn : table.spawns) {
    if (spawn.name.empty() || spawn.cost < 1) {
      return fail(ErrorCode::bad_option,
                  {"spawn ", entries.size(), " needs a name, and a cost of 1 or more"});
    }
    const Bounded least = {"the least of pack", spawn.pack.least, range::pack};
    ok = in_range(key_of(table, spawn, "pack"), least, "..",
                  {"the most of pack", spawn.pack.most, range::pack.from(least.nearest())});
    if (ok) ok = can_come(table, spawn);
    if (!ok) return ok.error();
    const bool counted = !count_of(table, spawn).is_free();
    if (!counted && spawn.weight > 0) rest.push_back({entries.size(), spawn.weight});
    counts = counts || counted;
    entries.push_back({entries.size(), spawn.weight});
  }
  ok = affordable(table);
  if (ok && table.required) ok = certain(table);
  if (!ok) return ok.error();
  auto all = WeightedTable<std::size_t>::make(std::move(entries));
  if (!all) return all.error();
  if (table.required && rest.empty()) {
    return fail(ErrorCode::does_not_fit,
                {"a required table needs a spawn that has no count", set_to("required", "false")});
  }
  SpawnOdds odds = {*std::move(all), counts};
  if (counts && !rest.empty()) odds.rest = *WeightedTable<std::size_t>::make(std::move(rest));
  return odds;
}

}  // namespace detail

WARREN_API Result<SpawnTables> SpawnTables::make(std::vector<SpawnTable> tables) {
  using namespace detail;
  SpawnData data = {std::move(tables), {}};
  for (SpawnTable& table : data.tables) {
    for (std::string& role : table.roles) role = role_named(role);
    auto odds = weigh(table);
    if (!odds) {
      Error error = fail(odds.error().code, {"spawn table ", data.odds.size(), ": ", odds.error()});
      for (OptionChange& change : error.advice)
        change.option = say({"spawns[", data.odds.size(), "].", change.option});
      return error;
    }
    data.odds.push_back(*std::move(odds));
  }
  if (auto ok = counted_once(data.tables); !ok) return ok.error();
  SpawnTables made;
  made.data_ = std::make_shared<const SpawnData>(std::move(data));
  return made;
}

}  // namespace warren
