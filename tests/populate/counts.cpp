// Counts hold for each level and for a whole run, packs are whole, and monsters come in waves.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/random_content.hpp"
#include "support/seeds.hpp"

namespace counts {

using namespace warren;
using support::refused;
using support::value_of;

int markers_named(const Dungeon& dungeon, std::string_view name) {
  return detail::to_int(std::count_if(
      dungeon.markers.begin(), dungeon.markers.end(),
      [&](const Marker& marker) { return dungeon.graph.names[marker.name] == name; }));
}

int rooms_of_theme(const Dungeon& dungeon, std::string_view name) {
  const std::vector<Room>& rooms = dungeon.graph.rooms;
  return detail::to_int(std::count_if(rooms.begin(), rooms.end(), [&](const Room& room) {
    return dungeon.graph.names[room.theme] == name;
  }));
}

Interval any_count(int most, Random<>& random) {
  if (random.chance(35)) return any_number;
  const int least = random.between(0, most);
  return {least, random.chance(20) ? any_number.most : least + random.between(0, most)};
}

// Of a sword, of wolves in threes, and of a shrine.
struct Asked {
  std::string name;
  Interval per_level;
  Interval per_run = {};
  Interval levels = {};
  int total = 0;
};

PopulateOptions content_for(const std::vector<Asked>& asked, Random<>& random) {
  std::vector<SpawnTable> tables;
  for (const Asked& each : {asked[0], asked[1]}) {
    const bool wolves = !tables.empty();
    SpawnTable& table =
        tables.emplace_back(SpawnTable{wolves ? MarkerKind::monster : MarkerKind::loot});
    table.roles = {random.chance(80) ? "normal" : "nowhere"};
    table.least_level = each.levels.least;
    table.most_level = each.levels.most;
    table.guards = wolves && random.chance(20);
    table.by_distance = random.chance(20);
    table.waves = {1, wolves ? random.between(1, 3) : 1};
    table.spawns = {{.name = each.name,
                     .pack = wolves ? Interval{3, 3} : Interval{1, 1},
                     .whole = true,
                     .per_level = each.per_level,
                     .per_run = each.per_run}};
    if (random.chance(70)) table.spawns.push_back({wolves ? "rat" : "coin", 3});
  }
  const Theme shrine = {.name = "shrine",
                        .props = {{.name = "altar", .size = {2, 1}, .front = Side::south}},
                        .steps = {{.place = ThemePlace::focus, .props = {"altar"}, .least = 1}},
                        .level = asked[2].levels,
                        .per_level = asked[2].per_level,
                        .per_run = asked[2].per_run};
  const Theme store = {.name = "store", .props = {{.name = "box"}}, .steps = {{.props = {"box"}}}};
  return {.spawns = value_of(SpawnTables::make(tables)),
          .themes = value_of(ThemeSet::make({shrine, store}))};
}

TEST_CASE("every count holds in every level and run, or is refused alike on every seed") {
  const std::vector<support::ContentRecipe> recipes = support::content_recipes();
  const int runs = support::seed_count(24);
  int kept = 0;
  for (int seed = 0; seed < runs; ++seed) {
    const support::ContentRecipe& recipe = recipes[detail::to_size(seed) % (recipes.size() - 1)];
    INFO(std::string(recipe.name), ", seed ", seed);
    Random<> random(seed);
    const int levels = random.between(1, 5);
    std::vector<Asked> asked;
    for (const char* name : {"sword", "wolf", "shrine"}) {
      Asked& each = asked.emplace_back(Asked{name, any_count(2, random)});
      each.levels = {random.between(1, levels), random.chance(50) ? levels : any_number.most};
      each.per_run = any_count(4, random);
      const int shares = levels - each.levels.least + 1;
      if (random.chance(5)) continue;  // The rest are made to agree.
      each.per_run.most = std::max(each.per_run.most, shares * each.per_level.least);
      each.per_run.least = std::min(each.per_run.least, shares * std::min(each.per_level.most, 9));
    }
    PopulateOptions content = content_for(asked, random);
    bool whole_run = true;
    for (int level = levels; level >= 1; --level) {
      content.run = {level, levels};
      const Result<Dungeon> made = recipe.make(content, seed);
      if (!made) {
        REQUIRE(recipe.make(content, seed + 2).error() == made.error());
        whole_run = false;
        break;
      }
      const Dungeon dungeon = support::audited(made);
      REQUIRE(markers_named(dungeon, "wolf") % 3 == 0);
      REQUIRE(markers_named(dungeon, "altar") == rooms_of_theme(dungeon, "shrine"));
      for (Asked& each : asked) {
        CAPTURE(each.name);
        const int count = each.name == "shrine"
                              ? rooms_of_theme(dungeon, "shrine")
                              : markers_named(dungeon, each.name) / (each.name == "wolf" ? 3 : 1);
        REQUIRE((each.levels.contains(level) ? each.per_level.contains(count) : count == 0));
        each.total += count;
      }
    }
    for (const Asked& each : asked) REQUIRE((!whole_run || each.per_run.contains(each.total)));
    kept += whole_run ? 1 : 0;
  }
  MESSAGE(kept, " of ", runs, " runs were made");
  CHECK(kept > runs * 3 / 4);
}

TEST_CASE("a run's one sword may be in any of its levels, which all differ") {
  const SpawnTables tables = value_of(SpawnTables::make(
      {{.kind = MarkerKind::loot, .spawns = {{"coin", 9}, {.name = "sword", .per_run = {1, 1}}}}}));
  std::map<int, int> found;
  std::set<std::uint64_t> layouts;
  for (int seed = 0; seed < 30; ++seed) {
    for (int level = 1; level <= 3; ++level) {
      const PopulateOptions content = {.spawns = tables, .run = RunLevel{level, 3}};
      found[level] +=
          markers_named(value_of(isaac({.depth = level, .content = content}, seed)), "sword");
      layouts.insert(fingerprint(value_of(bsp({.content = {.run = content.run}}, seed))));
    }
  }
  CHECK(found[1] + found[2] + found[3] == 30);
  CHECK(std::min({found[1], found[2], found[3]}) >= 4);
  CHECK(layouts.size() == 90);
}

TEST_CASE("a most leaves a rare spawn as common as it was, up to the most") {
  std::map<int, int> levels;
  for (const int capped : {0, 1}) {
    const SpawnTables tables = value_of(SpawnTables::make(
        {{.spawns = {{"rat", 60},
                     {.name = "ghost", .per_level = capped == 1 ? Interval{0, 1} : any_number}}}}));
    for (int seed = 0; seed < 200; ++seed)
      levels[capped] +=
          markers_named(value_of(slots({.content = {tables}}, seed)), "ghost") > 0 ? 1 : 0;
  }
  CHECK(levels[0] > 40);
  CHECK(detail::gap(levels[0], levels[1]) < 30);
}

TEST_CASE("what no seed could count out is refused") {
  const auto with = [](Spawn spawn, RunLevel run = {2, 4}, int least_level = 1) -> Result<Dungeon> {
    const auto tables =
        SpawnTables::make({{.spawns = {std::move(spawn)}, .least_level = least_level}});
    return tables ? bsp({.content = {.spawns = *tables, .run = run}}, 1) : tables.error();
  };
  CHECK(refused(with({.name = "a", .per_level = {1, 1}, .per_run = {0, 3}}),
                "most of its per_run 4"));
  CHECK(refused(with({.name = "a", .per_level = {0, 1}, .per_run = {5, 9}}),
                "least of its per_run 4"));
  CHECK(refused(with({.name = "a", .per_run = {1, 1}}, {2, 4}, 5), "none of its 4 levels"));
  CHECK(refused(with({.name = "a", .blocks = true, .per_level = {1, 1}}), "set blocks to false"));
  CHECK(refused(with({.name = "a", .per_level = {2, 1}}), "the most of per_level is 1"));
  CHECK(refused(with({.name = "a", .pack = {5, 5}, .whole = true}), "a whole pack"));
  CHECK(with({"a"}, {5, 4}).error().advice.at(0).value == "4/4");
  const SpawnTable counted = {.spawns = {{.name = "a", .per_run = {0, 1}}}};
  CHECK(refused(SpawnTables::make({counted, {.spawns = {{"a"}}}}), "listed only once"));
  CHECK(refused(endless({.content = {value_of(SpawnTables::make({counted}))}}, 1), "cannot keep"));
  const ThemeSet two = value_of(read_themes("theme a per_level 1\ntheme b per_level 1.."));
  CHECK(
      refused(caves({.content = {.themes = two}}, 1), "take 2 rooms, and some seeds have only 1"));
}

TEST_CASE("each wave has the table's budget, and may stand where the last one did") {
  const SpawnTables tables = value_of(SpawnTables::make(
      {{.least_budget = 20, .most_budget = 20, .spawns = {{"rat"}}, .waves = {3, 3}},
       {.kind = MarkerKind::loot, .spawns = {{"coin"}}}}));
  const Dungeon dungeon = support::audited(slots({.content = {tables, 100}}, 1));
  std::map<RoomId, std::map<int, std::set<std::pair<int, int>>>> rooms;
  for (const Marker& marker : dungeon.markers) {
    const std::pair at = {marker.at.x, marker.at.y};
    if (marker.kind == MarkerKind::monster)
      CHECK(rooms[marker.room][marker.wave].insert(at).second);
    if (marker.kind != MarkerKind::loot) continue;
    for (const auto& [wave, tiles] : rooms[marker.room]) CHECK_FALSE(tiles.contains(at));
  }
  CHECK(rooms.size() >= 9);
  for (auto& [room, waves] : rooms) {
    CHECK(waves.size() == 3);
    CHECK(dungeon.graph.rooms[room].shutter != Shutter::floor_switch);
    for (const int wave : {0, 1, 2}) CHECK(waves[wave].size() == 20);
  }
}

}  // namespace counts
