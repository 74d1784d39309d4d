// The game's monsters, loot and props: which go in which rooms, how often and how many.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "warren/core/detail/list.hpp"
#include "warren/core/weighted_table.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

struct Spawn {
  std::string name = {};
  int weight = 1;       // Against the others in its table; 0 or more.
  int cost = 1;         // What it takes from the room's budget; 1 or more.
  bool blocks = false;  // Whether it stands in the player's way, as a pot does.
  int value = 0;        // Copied to the marker, for the game's use.
  // So many stand together, as far as the budget and the floor allow; up to 25.
  Interval pack = {1, 1};
};

// Every table that matches a room spends its own budget there.
struct SpawnTable {
  MarkerKind kind = MarkerKind::monster;  // monster, loot or prop.
  // The rooms that it matches. A dungeon of one room, such as a cave, counts as "normal". So,
  // as well as "start", does a start whose bounds are over 256 tiles, unless it is on a slot grid.
  std::vector<std::string> roles = {"normal"};
  int least_depth = 0;  // Bounds on Room::depth and Room::intensity, both ends included.
  int most_depth = INT32_MAX;
  int least_intensity = 0;
  int most_intensity = 100;
  int chance = 100;  // Percent of matching rooms that it is used in.
  // A room's budget runs from `least_budget` at intensity 0 to `most_budget` at 100.
  int least_budget = 1;
  int most_budget = 4;
  // If not 0, the budget is for this many floor tiles, and grows or shrinks with the room.
  int per_tiles = 0;
  std::vector<Spawn> spawns = {};
  // Every room that it matches gets at least one spawn, however small the room or its budget. If it
  // matches none, one spawns on the goal. Its chance must be 100, and its spawns cannot block.
  bool required = false;
  // Its spawns stand by the room's loot, keys and items, and there are none in a room without. List
  // it after the tables of loot.
  bool guards = false;
  // Intensity is that of each tile, and not of its room: how far it is from the way in, as a
  // percent of the farthest. So danger rises across one large cave.
  bool by_distance = false;
  int least_floor = 0;  // Bounds on the room's floor, from 0, both ends included.
  int most_floor = INT32_MAX;
};

// Checked and indexed once. Keep it for as long as the game generates dungeons.
class SpawnTables {
 public:
  static Result<SpawnTables> make(std::vector<SpawnTable> tables) {
    SpawnTables made;
    for (SpawnTable& table : tables) {
      for (std::string& role : table.roles) role = detail::role_named(role);
      auto odds = weigh(table);
      if (!odds) {
        return detail::fail(odds.error().code,
                            {"spawn table ", made.odds_.size(), ": ", odds.error().message});
      }
      made.odds_.push_back(*std::move(odds));
    }
    made.tables_ = std::move(tables);
    return made;
  }

  [[nodiscard]] std::span<const SpawnTable> tables() const {
    return {tables_.data(), tables_.size()};
  }

 private:
  using Odds = WeightedTable<std::size_t>;

  friend const Odds& odds_of(const SpawnTables& all, std::size_t table) { return all.odds_[table]; }

  static Result<void> affordable(const SpawnTable& table) {
    // A budget of 0 turns a table off, and one that scales may afford anything in a large room.
    if (table.most_budget == 0 ? !table.required : table.per_tiles > 0) return {};
    const Spawn* dearest = &table.spawns.front();
    for (const Spawn& spawn : table.spawns) dearest = spawn.cost > dearest->cost ? &spawn : dearest;
    if (dearest->cost <= table.most_budget) return {};
    const std::int64_t most = detail::range::spawn_budget.most;
    return detail::fail(
        ErrorCode::bad_option,
        {"\"", dearest->name, "\" costs ", dearest->cost, ", which no room can afford; set ",
         dearest->cost > most ? detail::say({"cost to ", most, " and most_budget to ", most})
                              : detail::say({"most_budget to ", dearest->cost, " or more"})});
  }

  static Result<void> certain(const SpawnTable& table) {
    if (table.chance < 100) {
      return detail::fail(ErrorCode::does_not_fit,
                          {"a required table leaves nothing to chance; set chance to 100"});
    }
    for (const Spawn& spawn : table.spawns) {
      if (!spawn.blocks) continue;
      return detail::fail(ErrorCode::does_not_fit,
                          {"\"", spawn.name,
                           "\" is required, and a small room has no place for it that cuts no "
                           "route; set blocks to false"});
    }
    return {};
  }

  static Result<Odds> weigh(const SpawnTable& table) {
    if (!detail::is_spawn(table.kind)) {
      return detail::fail(ErrorCode::bad_option, {"kind must be monster, loot or prop"});
    }
    if (table.spawns.empty() || table.roles.empty()) {
      return detail::fail(ErrorCode::bad_option, {"it needs at least one spawn and one role"});
    }
    if (auto ok = detail::in_range(
            {{"least_depth", table.least_depth, detail::range::room_depth},
             {"most_depth", table.most_depth, detail::range::room_depth.from(table.least_depth)},
             {"least_floor", table.least_floor, detail::range::room_depth},
             {"most_floor", table.most_floor, detail::range::room_depth.from(table.least_floor)},
             {"least_intensity", table.least_intensity, detail::range::percent},
             {"most_intensity", table.most_intensity,
              detail::range::percent.from(table.least_intensity)},
             {"chance", table.chance, detail::range::percent},
             {"least_budget", table.least_budget, detail::range::spawn_budget},
             {"most_budget", table.most_budget,
              detail::range::spawn_budget.from(table.least_budget)},
             {"per_tiles", table.per_tiles, detail::range::per_tiles}});
        !ok) {
      return ok.error();
    }
    std::vector<Weighted<std::size_t>> entries;
    for (const Spawn& spawn : table.spawns) {
      if (spawn.name.empty() || spawn.cost < 1) {
        return detail::fail(ErrorCode::bad_option,
                            {"spawn ", entries.size(), " needs a name, and a cost of 1 or more"});
      }
      if (auto ok = detail::in_range(
              {{"the least of pack", spawn.pack.least, detail::range::pack},
               {"the most of pack", spawn.pack.most, detail::range::pack.from(spawn.pack.least)}});
          !ok)
        return ok.error();
      entries.push_back({entries.size(), spawn.weight});
    }
    Result<void> ok = affordable(table);
    if (ok && table.required) ok = certain(table);
    if (!ok) return ok.error();
    return Odds::make(std::move(entries));
  }

  std::vector<SpawnTable> tables_;
  detail::List<Odds> odds_;
};

}  // namespace warren
