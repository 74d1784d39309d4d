// Furniture stands where its theme says, looks arranged, and is never in the way.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include <warren/config/detail/furniture_figures.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/random_content.hpp"
#include "support/seeds.hpp"

namespace furniture {

using namespace warren;
using detail::config::furniture_figures;
using support::value_of;

// A box of 9x5 with a door in the middle of its west wall. Props show by their first letters, or
// with `arrows` by the ways that they face.
std::string furnished_box(const std::string& steps, bool arrows = false) {
  Dungeon dungeon = {.floors = {Grid<Tile>({20, 7}, Tile::wall)}};
  dungeon.floors[0].fill({1, 3, 8, 1}, Tile::floor);
  dungeon.floors[0].fill({10, 1, 9, 5}, Tile::floor);
  dungeon.floors[0][{9, 3}] = Tile::door;
  dungeon.graph.add_room({.role = Name::start, .bounds = {1, 3, 8, 1}, .at = {1, 3, 0}});
  dungeon.graph.add_room({.bounds = {10, 1, 9, 5}, .at = {14, 3, 0}, .depth = 1});
  const Door door = {{9, 3, 0}, Side::east};
  dungeon.graph.add_link({0, 1}, {&door, 1});
  dungeon.graph.goals = {0};
  const std::string props =
      "prop A altar front\nprop B bed 1x2 front\nprop T table\nprop c chair seat\nprop o oven\n"
      "prop r rug flat\nprop t torch hung\nprop p pew front\nspot m monster\ntheme x\n";
  const auto tables = value_of(SpawnTables::make({{.most_budget = 1, .spawns = {{"monk"}}}}));
  const bool spots = steps.find('m') != steps.npos;
  dungeon = support::audited(furnish(
      dungeon,
      {.spawns = spots ? tables : SpawnTables(), .themes = value_of(read_themes(props + steps))},
      1));
  std::vector<std::string> rows(7, "#.........#");
  rows.front() = rows.back() = "###########";
  rows[3][0] = '+';
  for (const Marker& marker : dungeon.markers) {
    for (const Point at : detail::points_in(marker.room == 1 ? marker.area() : Rect{})) {
      rows.at(detail::to_size(at.y)).at(detail::to_size(at.x - 9)) =
          arrows && marker.facing ? "^>v<"[detail::to_size(*marker.facing)]
                                  : dungeon.graph.names[marker.name][0];
    }
  }
  std::string text;
  for (const std::string& row : rows) text += "\n" + row;
  return text;
}

TEST_CASE("each kind of step puts its props where the manual says") {
  CHECK(furnished_box("focus\n| oAo |\naisle rug\nrows pew\nwall torch gap 3 count 2") == R"(
###########
#.........t
#..p.p.p.o#
+rrrrrrrra#
#..p.p.p.o#
#.........t
###########)");
  CHECK(furnished_box("focus altar\ncorner table\naisle oven gap 2", true) == R"(
###########
#t.......t#
#o..o..o..#
+........<#
#o..o..o..#
#t.......t#
###########)");
  CHECK(furnished_box("centre\n| cTc |\nwall bed gap 1 count 3", true) == R"(
###########
#.......<<#
#.........#
+...>t<.<<#
#.........#
#.......<<#
###########)");
  CHECK(furnished_box("focus\n| #t# |\n| omo |\nscatter table by oven count 2") == R"(
###########
#........t#
#........o#
+........mt
#........o#
#........t#
###########)");
}

// What `furnish` may not change: the tiles, the puzzle, and the markers that winning takes.
void check_same_level(const Dungeon& bare, const Dungeon& furnished) {
  REQUIRE(furnished.floors == bare.floors);
  Graph graph = furnished.graph;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    graph.rooms[id].theme = Name::none;
    graph.rooms[id].at = bare.graph.rooms[id].at;
    graph.rooms[id].shutter = bare.graph.rooms[id].shutter;
  }
  REQUIRE(graph == bare.graph);
  const auto needed = [](const Dungeon& dungeon) {
    std::vector<Position> places;
    for (const Marker& marker : dungeon.markers) {
      if (marker.kind <= MarkerKind::lever) places.push_back(marker.at);
    }
    return places;
  };
  REQUIRE(needed(furnished) == needed(bare));
}

// Nothing shares a tile with what blocks, but a carpet; nor does furniture stand before a door.
void check_apart(const Dungeon& dungeon, const Dungeon& bare) {
  std::map<std::tuple<int, int, int>, int> blockers;
  for (const Marker& marker : dungeon.markers) {
    for (const Point at : detail::points_in(marker.blocks ? marker.area() : Rect{}))
      ++blockers[{at.x, at.y, marker.at.floor}];
  }
  for (const Marker& marker : dungeon.markers) {
    if (marker.kind == MarkerKind::prop && !marker.blocks) continue;
    REQUIRE(blockers[{marker.at.x, marker.at.y, marker.at.floor}] == (marker.blocks ? 1 : 0));
  }
  for (const Marker& marker : bare.markers)
    blockers[{marker.at.x, marker.at.y, marker.at.floor}] = 0;
  for (const Link& link : dungeon.graph.links) {
    for (const Door& door : dungeon.graph.doors_of(link)) {
      for (const Side side : all_sides) {
        const Point at = door.at.point() + direction(side);
        REQUIRE(blockers[{at.x, at.y, door.at.floor}] == 0);
      }
    }
  }
}

TEST_CASE("any themes leave every recipe sound, with its tiles, its puzzle and short ways") {
  const std::vector<support::ContentRecipe> recipes = support::content_recipes();
  std::size_t props = 0;
  const int count = support::seed_count(48);
  for (int seed = 0; seed < count; ++seed) {
    const support::ContentRecipe& recipe = recipes[detail::to_size(seed) % recipes.size()];
    INFO(std::string(recipe.name), ", seed ", seed);
    Random<> random(seed);
    PopulateOptions content = {.shutters = 30};
    if (random.chance(30)) content.spawns = support::dense_spawns();
    content.themes = random.chance(25) ? built_in_themes()
                                       : value_of(ThemeSet::make(support::random_themes(random)));
    const Dungeon bare = value_of(recipe.make({}, seed));
    const bool as_stage = random.chance(25);
    const Dungeon dungeon =
        support::audited(as_stage ? furnish(bare, content, seed) : recipe.make(content, seed));
    check_same_level(bare, dungeon);
    check_apart(dungeon, bare);
    const auto figures = furniture_figures(dungeon);
    int detour = 0;
    for (const Theme& theme : content.themes.themes()) detour = std::max(detour, theme.detour);
    // A template's own pots add steps too, and so do the spawns of a room that stayed bare.
    if (!content.spawns) REQUIRE(figures.detour <= detour + furniture_figures(bare).detour);
    if (content.themes == built_in_themes()) REQUIRE(figures.facing.part == figures.facing.whole);
    props += dungeon.markers.size() - bare.markers.size();
  }
  CHECK(props > 100 * detail::to_size(count));
}

TEST_CASE("the built-in themes give rooms that are full, mirrored and orderly") {
  const auto with = [](SamplesOf recipe) {
    PopulateOptions content = sample_content(recipe);
    content.furnish = true;
    return content;
  };
  std::set<std::string> seen;
  for (const std::string name : {"bsp", "delve", "temple", "flow"}) {
    CAPTURE(name);
    detail::config::FurnitureFigures all;
    for (int seed = 0; seed < support::seed_count(12); ++seed) {
      const Dungeon dungeon = support::audited(
          name == "bsp"     ? bsp({.content = {.furnish = true}}, seed)
          : name == "delve" ? delve({.content = with(SamplesOf::delve)}, seed)
          : name == "temple"
              ? temple({.content = with(SamplesOf::temple)}, seed)
              : flow({.layout = {.tries = 1}, .content = with(SamplesOf::flow)}, seed));
      all.add(furniture_figures(dungeon));
      for (const Room& room : dungeon.graph.rooms) seen.emplace(dungeon.graph.names[room.theme]);
    }
    CHECK(all.bare.percent() <= 6);
    CHECK((all.cover.percent() >= 25 && all.cover.percent() <= 45));
    CHECK(all.mirror.percent() >= 55);
    CHECK(all.habit().percent() >= 80);
    CHECK(all.facing.part == all.facing.whole);
    CHECK(all.detour <= 2);
  }
  const Dungeon cave = support::audited(caves({.content = {.furnish = true}}, 1));
  seen.emplace(cave.graph.names[cave.graph.rooms[0].theme]);
  for (const Theme& theme : built_in_themes().themes())
    CHECK_MESSAGE(seen.contains(theme.name), theme.name);
}

// With places from `corner`.
std::vector<std::string> contents_of(const Dungeon& dungeon, RoomId room, Point corner = {}) {
  std::vector<std::string> all = {
      std::string(dungeon.graph.names[dungeon.graph.rooms[room].theme])};
  for (const Marker& marker : dungeon.markers) {
    if (marker.room != room) continue;
    all.push_back(detail::say(
        {dungeon.graph.names[marker.name], marker.at.point() - corner, " ", marker.size}));
  }
  return all;
}

TEST_CASE("rerolling a furnished room changes that room alone, counts and all") {
  std::vector<Theme> themes = {built_in_themes().themes().begin(),
                               built_in_themes().themes().end()};
  themes[0].per_level = {2, 2};
  themes[1].per_level = {0, 1};
  const auto tables =
      SpawnTables::make({{.spawns = {{"rat"}, {.name = "ogre", .per_level = {1, 3}}}}});
  ZeldaOptions options = {
      .rooms = 12,
      .content = {.spawns = value_of(tables), .themes = value_of(ThemeSet::make(themes))}};
  int changed = 0;
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    options.rerolls = {};
    const Dungeon before = support::audited(zelda(options, seed));
    options.rerolls = {seed % 12};
    const Dungeon after = support::audited(zelda(options, seed));
    for (RoomId id = 0; id < 12; ++id) {
      const bool same = contents_of(before, id) == contents_of(after, id);
      REQUIRE((same || detail::to_int(id) == seed % 12));
      changed += same ? 0 : 1;
    }
  }
  CHECK(changed >= support::seed_count(12) * 3 / 4);
}

TEST_CASE("a room of an endless dungeon is furnished alike in every window") {
  const auto at = [](std::int64_t x) {
    return support::audited(
        endless({.at = {x, 5}, .slots = {3, 1}, .content = {.furnish = true}}, 7));
  };
  for (std::int64_t x = 0; x < 6; ++x) {
    const Dungeon left = at(x);
    const Dungeon right = at(x + 2);
    CHECK(contents_of(left, 2, left.graph.rooms[2].bounds.corner()) ==
          contents_of(right, 0, right.graph.rooms[0].bounds.corner()));
    CHECK(left.graph.rooms[2].theme != Name::none);
  }
}

TEST_CASE(
    "a theme goes by role, depth, size and setting, and gives way if its least does not fit") {
  const ThemeSet set = value_of(read_themes(R"(
prop box
prop wide 30x1
prop dust flat
theme lair roles boss
theme deep depth 3.. in rooms
theme grand depth ..2 weight 1000
  centre wide least 1
theme closet depth ..2 tiles ..30 in rooms
theme hall depth ..2 tiles 31.. in rooms
theme cavity in caves
theme swept in corridors
  scatter dust count 99
)"));
  for (int seed = 0; seed < 4; ++seed) {  // As is usual, but not promised of every seed.
    const Dungeon dungeon =
        support::audited(bsp({.room = {.caves = 20}, .content = {.themes = set}}, seed));
    for (const Room& room : dungeon.graph.rooms) {
      CHECK(dungeon.graph.names[room.theme] == (room.role == Name::boss          ? "lair"
                                                : room.shape == RoomShape::cave  ? "cavity"
                                                : room.depth >= 3                ? "deep"
                                                : room.bounds.size().area() > 30 ? "hall"
                                                                                 : "closet"));
    }
    const Grid<RoomId> rooms = room_map(dungeon, 0);
    CHECK(dungeon.markers.size() > 20);
    for (const Marker& marker : dungeon.markers)
      CHECK((marker.kind == MarkerKind::prop) == (rooms[marker.at.point()] == no_room));
  }
}

TEST_CASE("a theme that must appear takes a room that it fits, and no guard is left out") {
  const ThemeSet set = value_of(read_themes(R"(
prop k keg
prop B bar front
prop s stool seat
monster g keeper
theme tavern per_level 1
  focus least 1
    | kkkk |
    | .g.. |
    | BBBB |
    | s..s |
)"));
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    const Dungeon dungeon = support::audited(delve({.content = {.themes = set}}, seed));
    std::map<std::string_view, int> counts;
    for (const Marker& marker : dungeon.markers) ++counts[dungeon.graph.names[marker.name]];
    CHECK((counts["bar"] == 4 && counts["stool"] == 2 && counts["keeper"] == 1));
  }
}

TEST_CASE("the stage keeps every marker that a level has, and furnishes it once") {
  const Dungeon before = value_of(delve({.content = sample_content(SamplesOf::delve)}, 3));
  const Dungeon after = support::audited(furnish(before, {}, 3));
  for (const Marker& marker : before.markers)
    CHECK(std::count(after.markers.begin(), after.markers.end(), marker) >= 1);
  CHECK(after.markers.size() > before.markers.size() + 200);
  CHECK(support::refused(furnish(after, {}, 3), "furnished already"));
}

TEST_CASE("the sheet shows every built-in theme in most of its rooms") {
  const Dungeon sheet = value_of(theme_sheet(built_in_themes(), 1));
  std::map<std::string, int> rooms;
  for (const Room& room : sheet.graph.rooms) ++rooms[std::string(sheet.graph.names[room.theme])];
  for (const Theme& theme : built_in_themes().themes())
    CHECK_MESSAGE(rooms[theme.name] >= (theme.in_corridors ? 2 : 5), theme.name);
}

}  // namespace furniture
