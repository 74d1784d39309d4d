// What a delve has by floor, its pins, its secret doors and its traps.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <warren/config/generator.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

namespace delve_floors {

using namespace warren;
using detail::to_int;
using detail::to_size;
using support::refused;
using support::sound;
using support::value_of;

using Texts = std::vector<std::string>;

// Of a role, or made from a template.
int rooms_of(const Graph& graph, Name Room::*field, std::string_view name, int floor = -1) {
  return to_int(std::count_if(graph.rooms.begin(), graph.rooms.end(), [&](const Room& room) {
    return (floor < 0 || room.at.floor == floor) && graph.names[room.*field] == name;
  }));
}

std::set<std::string> tiles_in(const Dungeon& dungeon, int floor) {
  const auto cells = dungeon.floors[to_size(floor)].cells();
  std::set<std::string> names;
  for (const Tile tile : std::set<Tile>(cells.begin(), cells.end()))
    names.emplace(dungeon.legend.name(tile));
  return names;
}

std::vector<Marker> traps_in(const Dungeon& dungeon) {
  std::vector<Marker> traps = dungeon.markers;
  std::erase_if(traps,
                [&](const Marker& each) { return dungeon.graph.names[each.own_kind] != "trap"; });
  return traps;
}

Verdict without_secrets(Graph graph) {
  std::erase_if(graph.links, [](const Link& link) { return link.kind == LinkKind::secret; });
  return value_of(solve(graph)).verdict;
}

int from_door(const Graph& graph, Position at) {
  int least = 99;
  for (const Link& link : graph.links) {
    for (const Door& door : graph.doors_of(link)) {
      if (door.at.floor == at.floor && !link.jumps())
        least = std::min(least, chebyshev(door.at.point(), at.point()));
    }
  }
  return least;
}

void check_floor(const DelveOptions& options, const Dungeon& dungeon, int floor) {
  CAPTURE(floor);
  const Graph& graph = dungeon.graph;
  const int vaults = rooms_of(graph, &Room::role, "vault", floor);
  if (to_size(floor) < options.vaults_by_floor.size()) {
    REQUIRE(vaults == options.vaults_by_floor[to_size(floor)]);
  } else if (options.vaults) {
    REQUIRE(vaults == *options.vaults);
  }
  REQUIRE(std::count_if(graph.links.begin(), graph.links.end(), [&](const Link& link) {
            return link.kind == LinkKind::secret && graph.rooms[link.from].at.floor == floor;
          }) == options.secret_doors);
  if (to_size(floor) < options.liquids_by_floor.size()) {
    const std::string& entry = options.liquids_by_floor[to_size(floor)];
    const bool acid = tiles_in(dungeon, floor).contains("acid");
    if (entry.find("acid") == std::string::npos) REQUIRE(!acid);
    if (entry == "acid" && options.terrain.lakes > 0) REQUIRE(acid);
  }
  const Grid<RoomId> rooms = room_map(dungeon, floor);
  int traps = 0;
  for (const Marker& trap : traps_in(dungeon)) {
    if (trap.at.floor != floor) continue;
    ++traps;
    const RoomId room = rooms[trap.at.point()];
    REQUIRE((room == no_room || graph.rooms[room].role == Name::junction));
    REQUIRE((trap.kind == MarkerKind::prop && !trap.blocks && from_door(graph, trap.at) > 0));
    REQUIRE(std::count(options.trap_names.begin(), options.trap_names.end(),
                       graph.names[trap.name]) > 0);
    REQUIRE(std::count_if(dungeon.markers.begin(), dungeon.markers.end(),
                          [&](const Marker& other) { return other.at == trap.at; }) == 1);
  }
  REQUIRE(traps == options.traps);
}

void check(const DelveOptions& options, const Dungeon& dungeon) {
  for (int floor = 0; floor < options.floors; ++floor) check_floor(options, dungeon, floor);
  std::map<std::string, int> pinned;
  for (const std::string& pin : options.pins) {
    const std::string name = pin.substr(0, pin.find(':'));
    ++pinned[name];
    if (name == pin) continue;
    REQUIRE(rooms_of(dungeon.graph, &Room::template_name, name,
                     std::stoi(pin.substr(name.size() + 1))) >=
            std::count(options.pins.begin(), options.pins.end(), pin));
  }
  for (const auto& [name, times] : pinned)
    REQUIRE(rooms_of(dungeon.graph, &Room::template_name, name) == times);
  REQUIRE(value_of(solve(dungeon.graph)).verdict == Verdict::safe);
  if (!options.needed_secrets) REQUIRE(without_secrets(dungeon.graph) == Verdict::safe);
}

DelveOptions any_options(Random<>& random) {
  DelveOptions options;
  const int width = random.between(24, 70);
  options.size = Size{width, random.between(16, 50)};
  options.floors = random.between(1, 3);
  options.loops = random.between(0, 100);
  const auto some = [&] { return random.chance(50) ? 0 : random.between(1, options.floors); };
  if (random.chance(25)) options.vaults = random.between(0, 2);
  if (random.chance(40)) options.terrain.lakes = random.between(0, 3);
  for (int left = some(); left > 0; --left) options.vaults_by_floor.push_back(random.between(0, 2));
  const Texts liquids = {"none", "acid", "water+acid", "lava+chasm", "water"};
  for (int left = some(); left > 0; --left)
    options.liquids_by_floor.push_back(random.pick(liquids));
  const Texts patches = {"none", "moss", "grass+bones"};
  for (int left = some(); left > 0; --left)
    options.patches_by_floor.push_back(random.pick(patches));
  const Texts rooms = {"kiosk", "coffer", "thimble", "lozenge", "tantalus", "coliseum", "annex"};
  for (int left = some(); left > 0; --left) {
    options.pins.push_back(random.pick(rooms));
    if (random.chance(60))
      options.pins.back() += ":" + std::to_string(random.between(0, options.floors - 1));
  }
  if (random.chance(60)) options.secret_doors = random.between(1, random.chance(20) ? 12 : 3);
  options.needed_secrets = random.chance(20);
  if (random.chance(60)) options.traps = random.between(1, random.chance(20) ? 60 : 6);
  if (random.chance(50)) options.trap_names = {"dart", "spikes"};
  if (random.chance(50)) options.puzzle = {.locks = random.between(0, 3), .boss_key = true};
  if (random.chance(20)) options.puzzle.items = {"rope"};
  if (random.chance(20)) options.puzzle.toggle_gates = 1;
  if (random.chance(20)) options.puzzle.side_rooms = 50;
  if (random.chance(30)) options.puzzle.shortcuts = options.puzzle.drops = 40;
  if (random.chance(30)) options.content = {&support::dense_spawns(), 30};
  return options;
}

TEST_CASE("any wishes by floor are met, or are refused on every seed with advice") {
  const int count = support::seed_count(24);
  int made = 0;
  int stand_ins = 0;
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const DelveOptions options = any_options(random);
    const Result<Dungeon> dungeon = delve(options, seed);
    if (!dungeon || seed % 4 == 0) REQUIRE(delve(options, seed + 1).error() == dungeon.error());
    if (!dungeon) {
      REQUIRE(!dungeon.error().advice.empty());
      continue;
    }
    check(options, sound(dungeon));
    ++made;
    stand_ins += dungeon->graph.stand_in ? 1 : 0;
  }
  CHECK(2 * made >= count);
  CHECK(200 * stand_ins <= count);
}

TEST_CASE("each floor has its own terrain, and those past the list have the usual") {
  const TemplateSet bare = value_of(read_templates("room cell shape free\n#+#\n#.#\n###\n"));
  for (int seed = 0; seed < 3; ++seed) {  // As is usual, but not promised of every seed.
    const Dungeon dungeon = sound(delve({.floors = 3,
                                         .terrain = {.lakes = 2, .liquids = {"lava"}},
                                         .templates = bare,
                                         .liquids_by_floor = {"water", "none"},
                                         .patches_by_floor = {"none", "moss"}},
                                        seed));
    const std::vector<Texts> wanted = {{"water"}, {"moss"}, {"lava", "grass", "rubble"}};
    for (int floor = 0; floor < 3; ++floor) {
      Texts found = {"water", "lava", "pit", "moss", "grass", "rubble"};
      const std::set<std::string> tiles = tiles_in(dungeon, floor);
      std::erase_if(found, [&](const std::string& name) { return !tiles.contains(name); });
      CHECK(found == wanted[to_size(floor)]);
    }
  }
}

TEST_CASE("a pin has its template's role, draws no warning, and goes to any floor if it has none") {
  const DelveOptions options = {
      .size = Size{50, 36},
      .floors = 3,
      .templates = value_of(
          read_templates("room shrine shape free roles holy\n##+##\n#...#\n#...#\n#...#\n#####\n")),
      .pins = {"shrine"}};
  CHECK(value_of(review(options)).empty());
  std::set<int> floors;
  for (int seed = 0; seed < 10; ++seed) {
    const Graph graph = sound(delve(options, seed)).graph;
    CHECK(rooms_of(graph, &Room::role, "holy") == 1);
    for (int floor = 0; floor < 3; ++floor) {
      if (rooms_of(graph, &Room::role, "holy", floor) > 0) floors.insert(floor);
    }
  }
  CHECK(floors.size() == 3);
}

TEST_CASE("a secret door is on the only way just where that is allowed") {
  int needed = 0;
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    DelveOptions options = {.loops = 0, .puzzle = {.locks = 2}, .secret_doors = 6};
    check(options, sound(delve(options, seed)));
    options.needed_secrets = true;
    const Dungeon dungeon = sound(delve(options, seed));
    check(options, dungeon);
    needed += without_secrets(dungeon.graph) == Verdict::safe ? 0 : 1;
  }
  CHECK(needed > 0);
}

TEST_CASE("traps change no tile, and keep away from doors") {
  for (int seed = 0; seed < 6; ++seed) {  // As is usual, but not promised of every seed.
    const Dungeon dungeon = sound(delve({.traps = 5}, seed));
    CHECK(dungeon.floors == value_of(delve({}, seed)).floors);
    for (const Marker& trap : traps_in(dungeon)) CHECK(from_door(dungeon.graph, trap.at) > 1);
  }
}

TEST_CASE("lakes and features spare a marker's whole footprint") {
  Grid<Tile> tiles({30, 20});
  tiles.fill({1, 1, 28, 18}, Tile::floor);
  Dungeon hall = value_of(dungeon_from_tiles(tiles));
  hall.markers = {{.kind = MarkerKind::prop,
                   .name = hall.graph.names.intern("carpet"),
                   .room = 0,
                   .at = {2, 2, 0},
                   .size = {11, 16}}};
  for (int seed = 0; seed < support::seed_count(4); ++seed) {
    Dungeon dungeon = value_of(add_features(hall, free_templates(), 2, seed));
    dungeon = value_of(add_terrain(dungeon, {.lakes = 2, .cover = 0}, seed));
    for (int i = 0; i < 11 * 16; ++i)
      REQUIRE(dungeon.floors[0][Point{2 + i % 11, 2 + i / 11}] == Tile::floor);
  }
}

TEST_CASE("a wish by floor that cannot be met says why, and its advice works") {
  struct Case {
    std::vector<Setting> settings;
    const char* words;
  };
  const std::vector<Case> cases = {
      {{{"vaults_by_floor", "1,2"}}, "has 2 entries, but floors is 1"},
      {{{"vaults_by_floor", "-1"}}, "it must be from 0"},
      {{{"floors", "2"}, {"vaults_by_floor", "0,30"}}, "set vaults_by_floor to 0,"},
      {{{"liquids_by_floor", "water+grass"}}, "\"grass\" cannot be a lake"},
      {{{"liquids_by_floor", "tar"}, {"patches_by_floor", "tar"}}, "\"tar\" cannot be a patch"},
      {{{"pins", "igloo"}}, "names no template"},
      {{{"pins", "kiosk:1"}}, "not from 0 to 0"},
      {{{"pins", "kiosk:"}}, "not from 0 to 0"},
      {{{"pins", "pond"}}, "is no room"},
      {{{"pins", "porch"}}, "digs itself"},
      {{{"pins", "coffer"}, {"vaults", "0"}}, "one vault more"},
      {{{"pins", "whirl,caldera,throne,rotunda,starfort"}}, "no space for the pin"},
      {{{"secret_doors", "40"}}, "set secret_doors to "},
      {{{"traps", "400"}}, "set traps to "},
      {{{"traps", "1"}, {"trap_names", ""}}, "set trap_names to trap"},
  };
  const Generator plain = value_of(Generator::from_json(R"({"size": [40, 30]})", {"delve"}));
  for (const Case& each : cases) {
    const Generator asked = value_of(plain.with(each.settings));
    const Result<Document> made = asked.generate(1);
    REQUIRE(refused(made, each.words));
    std::vector<Setting> advised;
    for (const OptionChange& change : made.error().advice)
      advised.push_back({change.option, change.value});
    CHECK_MESSAGE(value_of(asked.with(advised)).generate(2), made.error().message);
  }
}

}  // namespace delve_floors
