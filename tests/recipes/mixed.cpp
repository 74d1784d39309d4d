#include "warren/warren.hpp"

#include "recipes/tile_born.hpp"

namespace tile_born {

// Doorways that face away from any neighbour, one in a notch, and a tile of the game's own.
const TemplateSet& pin_set() {
  static const TemplateSet set = support::value_of(read_templates(R"(
tile L lava solid
spot m monster imp

room throne shape free roles boss
#########
#LL...LL#
#.......#
#.m...m.+
#.......#
#########

room hoard shape free roles treasure
#####
+...#
#...#
#####

room porch shape free roles start
####---####
#..#---#..#
#..##+##..#
#.........#
###########

room shrine shape free roles shrine
#######
#.....#
#..L..#
#.....#
###+###

room sealed shape free
###
#.#
###
)"));
  return set;
}

// The most locks that the options are said to hold, or -1 if they are refused for another reason.
int most_locks(MixedOptions options) {
  options.puzzle = {.locks = max_rooms};
  const Error error = mixed(options, 0).error();
  return error.advice.empty() || error.advice[0].option != "locks"
             ? -1
             : std::stoi(error.advice[0].value);
}

MixedOptions any_mix(Random<>& random) {
  MixedOptions options = {.size = awkward_size(random, 12), .templates = &pin_set()};
  for (int* zones :
       {&options.room_zones, &options.cave_zones, &options.maze_zones, &options.crypt_zones}) {
    *zones = random.between(0, 2);
  }
  options.round = random.between(0, 100);
  options.cave.fill = random.between(40, 61);
  options.cave.method = random.chance(25) ? CaveMethod::walk : CaveMethod::automaton;
  options.maze.braid = random.between(0, 100);
  options.trim = 50 * random.between(0, 2);
  options.loops = 50 * random.between(0, 2);
  for (const char* pin : {"hoard", "throne", "shrine", "porch"}) {
    if (random.chance(35)) options.pins.emplace_back(pin);
  }
  if (random.chance(30)) options.content = clutter();
  return options;
}

void check_pins(const Dungeon& dungeon, const std::vector<std::string>& pins) {
  const Graph& graph = dungeon.graph;
  std::size_t found = 0;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (room.template_name == Name::none) continue;
    ++found;
    const RoomTemplate& design = *pin_set().find(graph.names[room.template_name]);
    CHECK(graph.names[room.role] == design.roles[0]);
    CHECK(dungeon.floors[0][room.bounds.grown(1).corner() + design.doorways[0].at] == Tile::door);
    if (design.name == "throne") CHECK(graph.goals[0] == id);
    if (design.name == "porch") CHECK(graph.start == id);
  }
  CHECK(found == pins.size());
}

TEST_CASE("mixed: whatever is accepted is sound on every seed, with as many gates as it claims") {
  int made = 0;
  for (int seed = 0; seed < support::seed_count(150); ++seed) {
    Random<> random(seed);
    MixedOptions options = any_mix(random);
    CAPTURE(seed);
    // Grown only until it fits, so that zones are often as small as they can be.
    for (int i = 0; i < 80 && most_locks(options) < 0; ++i) {
      CHECK(mixed(options, seed).error() == mixed(options, 0).error());
      ++(i % 2 == 0 ? options.size.width : options.size.height);
    }
    const int most = most_locks(options);
    if (most < 0) continue;
    ++made;
    options.puzzle = any_locks(most, random);
    const Dungeon dungeon = sound(mixed(options, seed));
    CHECK(dungeon.floors[0].size() == options.size);
    require_locks(dungeon.graph, options.puzzle);
    check_pins(dungeon, options.pins);
    CHECK(solve(dungeon.graph, {.steps = false})->unreachable.empty());
    if (options.loops == 0) CHECK(dungeon.graph.links.size() == dungeon.graph.rooms.size() - 1);
  }
  CHECK(made > support::seed_count(150) * 3 / 4);
}

TEST_CASE("mixed: many of the smallest zones are joined") {
  for (int seed = 0; seed < support::seed_count(20); ++seed) {
    CAPTURE(seed);
    sound(mixed({{51, 51}, 4, 4, 4, 4, 100, {.fill = 61}, {}, 100, seed % 101}, seed));
  }
}

TEST_CASE("mixed: a pin keeps its tiles and its spots, and loops join zones") {
  MixedOptions options = {.loops = 100, .pins = {"throne"}, .templates = &pin_set()};
  const Dungeon dungeon = sound(mixed(options, 1));
  const Rect throne = dungeon.graph.rooms[dungeon.graph.goals[0]].bounds;
  CHECK(dungeon.legend.name(dungeon.floors[0][throne.corner()]) == "lava");
  const Marker* const imp = dungeon.find(MarkerKind::monster);
  REQUIRE(imp != nullptr);
  CHECK(dungeon.graph.names[imp->name] == "imp");
  CHECK(imp->at.point() == throne.corner() + Point{1, 2});
  CHECK(sound(mixed({{80, 50}, 0, 4, 0, 0, 0, {}, {}, 0, 100}, 1)).graph.links.size() == 4);
  sound(mixed({.pins = {"arena", "vault"}, .puzzle = {.locks = 3, .boss_key = true}}, 1));
}

TEST_CASE("a game joins zones of its own") {
  for (int seed = 0; seed < support::seed_count(20); ++seed) {
    const std::vector<MapZone> zones = {
        {*carve_cave({30 + seed % 9, 14}, {}, seed)},
        {*carve(*place_bsp({.size = {40, 24}, .corridor_width = 1 + seed % 2}, seed), seed)},
        {*stamp_template(pin_set(), "hoard", seed), 1, pin_set().find("hoard")->doorways},
        {*carve_maze({15, 9 + seed % 9}, {}, seed), 1},
        {*carve_cave({90, 20}, {}, seed), 2}};
    CAPTURE(seed);
    const Dungeon joined = support::value_of(join_zones(zones, 50, seed));
    CHECK(joined.floors[0].width() == 90);
    const LockOptions puzzle = {.locks = 3, .boss_key = true};
    const auto locked = support::value_of(lock_dungeon(joined, puzzle, seed));
    require_locks(sound(populate(locked, clutter(), seed)).graph, puzzle);
  }
}

TEST_CASE("no door between zones touches a portal's pad") {
  Graph graph = {.rooms = std::vector<Room>(2), .goals = {1}};
  graph.add_link({.from = 0, .to = 1});
  for (int i = 0; i < 2; ++i) graph.add_link({.from = 0, .to = 1, .kind = LinkKind::portal});
  for (int seed = 0; seed < support::seed_count(20); ++seed) {
    CAPTURE(seed);
    const Layout layout = support::value_of(lay_out(graph, default_templates(), {}, seed));
    const Dungeon zone = support::value_of(stamp_rooms(layout, default_templates(), seed));
    sound(
        populate(support::value_of(join_zones({{zone}, {zone}, {zone, 1}}, 100, seed)), {}, seed));
  }
}

TEST_CASE("mixed: bad options and zones are named") {
  CHECK(refused(mixed({.size = {11, 50}}, 1), "set size to 12x50"));
  CHECK(refused(mixed({.size = {20, 20}}, 1), "set size to 25x25"));
  CHECK(refused(mixed({.size = {INT32_MAX, INT32_MAX}}, 1), "too large"));
  CHECK(refused(mixed({.room_zones = INT32_MAX, .cave_zones = INT32_MAX}, 1), "room_zones is"));
  CHECK(refused(mixed({{80, 50}, 1, 0, 0, 0}, 1), "the number of zones is 1"));
  CHECK(refused(mixed({.cave = {.fill = 100}}, 1), "leaves no cave"));
  const TemplateSet once = *read_templates("room one shape free uses 1\n#####\n#...+\n#####\n");
  CHECK(refused(mixed({.pins = {"one", "one"}, .templates = &once}, 1), "than its `uses` allows"));
  CHECK(refused(mixed({.pins = {"moat"}}, 1), "\"moat\" names no template"));
  CHECK(refused(mixed({.pins = {"sealed"}, .templates = &pin_set()}, 1), "has no doorway"));
  CHECK(refused(mixed({.pins = std::vector<std::string>(9, "vault")}, 1), "number of pins is 9"));

  const MapZone cave = {*carve_cave({20, 20}, {}, 1)};
  const MapZone pin = {*stamp_template(pin_set(), "hoard", 1), 0,
                       pin_set().find("hoard")->doorways};
  MapZone open = cave;
  open.dungeon.floors[0][{0, 5}] = Tile::floor;
  CHECK(refused(join_zones({cave}, 0, 1), "the number of zones is 1"));
  CHECK(refused(join_zones({cave, {}}, 0, 1), "zone 1: the dungeon has no floors"));
  CHECK(refused(join_zones({cave, open}, 0, 1), "its border is open at 0,5"));
  CHECK(refused(join_zones({cave, {cave.dungeon, 2}}, 0, 1), "the next row is 1"));
  CHECK(refused(join_zones({cave, {*maze({}, 1)}}, 0, 1), "populated already"));
  CHECK(refused(join_zones({cave, pin, cave}, 0, 1), "at an end of a row"));
  CHECK(refused(join_zones({pin, pin}, 0, 1), "an unpinned zone"));
  CHECK(refused(join_zones({cave, {pin.dungeon, 0, {{{99, 0}}}}}, 0, 1), "doorway at 99,0"));
}

}  // namespace tile_born
