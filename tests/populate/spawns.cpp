#include <doctest/doctest.h>

#include <map>
#include <set>
#include <tuple>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::refused;
using support::sound;
using support::value_of;

TEST_CASE("dense spawns keep off doorways, the start and each other") {
  const PopulateOptions content = {&support::dense_spawns(), 50};
  for (int seed = 0; seed < 30; ++seed) {
    for (const Dungeon& dungeon :
         {sound(zelda({.floors = 2, .content = content}, seed)),
          sound(bsp({.puzzle = {.locks = 3}, .content = content}, seed))}) {
      const Graph& graph = dungeon.graph;
      std::set<std::tuple<int, int, int>> taken;
      for (const Marker& marker : dungeon.markers) {
        REQUIRE(taken.insert({marker.at.x, marker.at.y, marker.at.floor}).second);
        if (!detail::is_spawn(marker.kind)) continue;
        const Point at = marker.at.point();
        if (marker.room == graph.start) REQUIRE(chebyshev(at, dungeon.markers[0].at.point()) > 3);
        int nearest = 99;
        for (const Link& link : graph.links) {
          if (link.from != marker.room && link.to != marker.room) continue;
          const auto doors = graph.doors_of(link);
          nearest = std::min(
              nearest,
              chebyshev(at, (link.from == marker.room ? doors.front() : doors.back()).at.point()));
        }
        REQUIRE(nearest > 2);
      }
      REQUIRE(dungeon.markers.size() > 5 * graph.rooms.size());
    }
  }
}

TEST_CASE("tables apply by role, depth and intensity, within their budget") {
  const SpawnTables tables = value_of(SpawnTables::make(
      {{.least_budget = 2,
        .most_budget = 8,
        .spawns = {{"rat"}, {.name = "ogre", .cost = 3, .value = 40}}},
       {.kind = MarkerKind::loot, .least_depth = 3, .most_depth = 5, .spawns = {{"gem"}}},
       {.kind = MarkerKind::prop, .least_intensity = 60, .spawns = {{"skull"}}},
       {.roles = {"boss"}, .least_budget = 1, .most_budget = 1, .spawns = {{"dragon"}}}}));
  std::map<std::string, int> seen;
  for (int seed = 0; seed < 20; ++seed) {
    const Dungeon dungeon = sound(zelda({.content = {&tables}}, seed));
    std::map<RoomId, int> spent;
    for (const Marker& marker : dungeon.markers) {
      if (!detail::is_spawn(marker.kind)) continue;
      const std::string name(dungeon.graph.names[marker.name]);
      const Room& room = dungeon.graph.rooms[marker.room];
      ++seen[name];
      REQUIRE(room.role == (name == "dragon" ? Name::boss : Name::normal));
      REQUIRE((name != "gem" || (room.depth >= 3 && room.depth <= 5)));
      REQUIRE((name != "skull" || room.intensity >= 60));
      REQUIRE(marker.value == (name == "ogre" ? 40 : 0));
      spent[marker.room] += name == "rat" ? 1 : name == "ogre" ? 3 : 0;
      REQUIRE(spent[marker.room] <= 2 + (6 * room.intensity + 50) / 100);
    }
  }
  CHECK(seen.size() == 5);
  CHECK(seen["dragon"] == 20);
}

TEST_CASE("without tables nothing spawns, and tables change no tile and move no key") {
  for (int seed = 0; seed < 20; ++seed) {
    const Dungeon bare = sound(zelda({}, seed));
    Dungeon full = sound(zelda({.content = {&support::dense_spawns()}}, seed));
    REQUIRE(std::erase_if(full.markers, [](const Marker& m) { return detail::is_spawn(m.kind); }) >
            0);
    REQUIRE(full == bare);
  }
}

TEST_CASE("rerolling a room changes it and no other") {
  const auto describe = [](const Dungeon& dungeon, RoomId id) {
    const Rect bounds = dungeon.graph.rooms[id].bounds.grown(1);
    std::string text;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      for (int x = bounds.x; x < bounds.right(); ++x)
        text += dungeon.legend.symbol(dungeon.tile({x, y}));
    }
    for (const Marker& marker : dungeon.markers) {
      if (marker.room == id)
        text += detail::say({dungeon.graph.names[marker.name], marker.at.point()});
    }
    return text;
  };
  const PopulateOptions content = {&support::dense_spawns(), 30};
  for (int seed = 0; seed < 25; ++seed) {
    const Dungeon before = sound(zelda({.content = content}, seed));
    const Dungeon after = sound(zelda({.rerolls = {seed}, .content = content}, seed));
    for (RoomId id = 0; id < 25; ++id) {
      REQUIRE((describe(before, id) == describe(after, id)) == (static_cast<int>(id) != seed));
    }
  }
  CHECK(refused(zelda({.rerolls = {25}}, 1), "from 0 to 24"));
}

TEST_CASE("a room that shuts has what opens it again") {
  std::map<Shutter, int> counts;
  for (int seed = 0; seed < 20; ++seed) {
    const Dungeon dungeon = sound(zelda({.content = {&support::dense_spawns(), 50}}, seed));
    std::set<RoomId> guarded;
    for (const Marker& marker : dungeon.markers) {
      if (marker.kind == MarkerKind::monster) guarded.insert(marker.room);
    }
    for (RoomId id = 0; id < 25; ++id) {
      const Shutter shutter = dungeon.graph.rooms[id].shutter;
      ++counts[shutter];
      REQUIRE(
          (shutter != Shutter::monsters || guarded.contains(id)));  // The audit finds the switches.
    }
  }
  CHECK(counts.size() == 3);
}

TEST_CASE("a bad table, or a second helping, is an error") {
  CHECK(refused(SpawnTables::make({{}}), "spawn table 0: it needs at least one spawn"));
  CHECK(
      refused(SpawnTables::make({{.spawns = {{.name = "a", .cost = 0}}}}), "a cost of 1 or more"));
  CHECK(
      refused(SpawnTables::make({{.spawns = {{.name = "a", .weight = 0}}}}), "sum of the weights"));
  CHECK(refused(SpawnTables::make({{.kind = MarkerKind::key, .spawns = {{"a"}}}}), "kind must be"));
  CHECK(refused(populate(*bsp({}, 1), {}, 1), "populated already"));
}

TEST_CASE("a table's roles may be in any letter case, and its spawns must be affordable") {
  const auto tables = SpawnTables::make({{.roles = {"Boss", "Crypt"}, .spawns = {{"lich"}}}});
  CHECK(tables->tables()[0].roles == std::vector<std::string>{"boss", "Crypt"});
  CHECK(refused(SpawnTables::make({{.spawns = {{"ogre", 1, 5}}}}), "set most_budget to 5 or more"));
}

TEST_CASE("every spot of a kind may be drawn twice in a room") {
  const auto with = [](const std::string& spot) {
    const auto set =
        read_templates("spot s " + spot + "\nroom a\n#####+#####\n#s........#\n" +
                       "#.........#\n+.........+\n#.........#\n#........s#\n" + "#####+#####");
    return *zelda({.rooms = 12, .templates = &*set}, 1);
  };
  for (const char* spot : {"key", "switch", "switch chance 50", "loot", "loot gem blocks"}) {
    CAPTURE(spot);
    CHECK(audit(with(spot)).empty());
  }

  Dungeon dungeon = with("switch");
  const auto is_switch = [](const Marker& each) { return each.kind == MarkerKind::floor_switch; };
  CHECK(std::count_if(dungeon.markers.begin(), dungeon.markers.end(), is_switch) == 2 * 11);
  const Marker last = *std::find_if(dungeon.markers.rbegin(), dungeon.markers.rend(), is_switch);
  dungeon.floors[0][last.at.point()] = Tile::pit;
  CHECK(!audit(dungeon).empty());
}

TEST_CASE("the start never shuts the player in, and has monsters if it is a whole zone") {
  const auto set =
      read_templates("spot s switch\nroom a\n###+###\n#s....#\n+.....+\n#.....#\n###+###");
  for (int seed = 0; seed < 10; ++seed) {
    const Graph graph = zelda({.rooms = 4, .templates = &*set}, seed)->graph;
    for (RoomId id = 0; id < 4; ++id) {
      REQUIRE((graph.rooms[id].shutter == Shutter::none) == (id == graph.start));
    }
    const auto rats = SpawnTables::make({{.spawns = {{"rat"}}}});
    const Dungeon mix = *mixed({.content = {&*rats}}, seed);
    REQUIRE(std::any_of(mix.markers.begin(), mix.markers.end(), [&](const Marker& marker) {
      return marker.kind == MarkerKind::monster && marker.room == mix.graph.start;
    }));
    REQUIRE(mix.graph.rooms[mix.graph.goals.front()].bounds.size().area() <= 12 * 12);
  }
}

TEST_CASE("a required table spawns on the goal of a room too small for it, and of a cave") {
  SpawnTable table = {.roles = {"boss"}, .most_budget = 1, .spawns = {{"lich"}}};
  const SpawnTables hoped = value_of(SpawnTables::make({table}));
  table.required = true;
  const SpawnTables required = value_of(SpawnTables::make({table}));
  CHECK(bsp({.content = {&hoped}}, 445)->find(MarkerKind::monster) == nullptr);
  for (const Dungeon& dungeon :
       {sound(bsp({.content = {&required}}, 445)), sound(caves({.content = {&required}}, 445))}) {
    REQUIRE(dungeon.find(MarkerKind::monster) != nullptr);
    CHECK(dungeon.find(MarkerKind::monster)->at == dungeon.find(MarkerKind::goal)->at);
  }
  CHECK(*bsp({.content = {&required}}, 1) == *bsp({.content = {&hoped}}, 1));
}

TEST_CASE("required tables spawn on every seed, in rooms that are tiny or full") {
  const auto dense = support::dense_spawns().tables();
  std::vector<SpawnTable> all(dense.begin(), dense.end());
  all.push_back({.roles = {"boss"}, .most_budget = 1, .spawns = {{"lich"}}, .required = true});
  all.push_back({.roles = {"library"}, .spawns = {{"tome"}}, .required = true});
  all.push_back({.least_budget = 0, .per_tiles = 9'999, .spawns = {{"guard"}}, .required = true});
  const SpawnTables tables = value_of(SpawnTables::make(all));
  const PopulateOptions content = {&tables, 30};
  for (int seed = 0; seed < support::seed_count(15); ++seed) {
    for (const auto& made :
         {bsp({.room = {.least_side = 3, .most_side = 3},
         .puzzle = {.locks = 3},
         .content = content},
              seed),
          zelda({.content = content}, seed), caves({.size = {5, 5}, .content = content}, seed),
          maze({.size = {21, 21}, .rooms = seed % 4, .content = content}, seed),
          mixed({.content = content}, seed)}) {
      const Dungeon dungeon = sound(made);
      std::map<std::string_view, std::multiset<RoomId>> homes;
      for (const Marker& marker : dungeon.markers)
        homes[dungeon.graph.names[marker.name]].insert(marker.room);
      REQUIRE(homes["lich"] == std::multiset{dungeon.graph.goals.front()});
      REQUIRE(homes["tome"] == homes["lich"]);
      REQUIRE(!homes["guard"].empty());
      for (RoomId id = 0; id < dungeon.graph.rooms.size(); ++id) {
        if (dungeon.graph.rooms[id].role == Name::normal) REQUIRE(homes["guard"].contains(id));
      }
    }
  }
}

TEST_CASE("a required table that could fail to spawn is refused") {
  const auto with = [](SpawnTable table) {
    table.required = true;
    return SpawnTables::make({table});
  };
  CHECK(refused(with({.chance = 99, .spawns = {{"a"}}}), "set chance to 100"));
  CHECK(refused(with({.spawns = {{.name = "a", .blocks = true}}}), "set blocks to false"));
  CHECK(
      refused(with({.least_budget = 0, .most_budget = 0, .spawns = {{"a"}}}), "most_budget to 1"));
  const SpawnTables tables = value_of(with({.spawns = {{"a"}}}));
  CHECK(refused(endless({.content = {&tables}}, 1), "set required to false"));
  CHECK(refused(populate(*endless({.at = {50, 50}}, 1), {&tables}, 1), "set required to false"));
}

TEST_CASE("the budget that an error asks for affords every spawn") {
  CHECK(refused(SpawnTables::make({{.spawns = {{"ogre", 1, 5}, {"giant", 1, 9}}}}),
                "most_budget to 9"));
}
