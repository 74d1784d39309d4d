// Every recipe and stage, with varied options. What these give is frozen in fingerprints.txt: add
// rows freely, but a row that changes has broken the seeds that players have stored.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include <warren/warren.hpp>

#include "hash.hpp"
#include "random_designs.hpp"
#include "random_recipes.hpp"
#include "random_stages.hpp"

namespace golden {

struct Row {
  const char* name;
  std::uint64_t (*hash)(Seed);
};

inline const TemplateSet& with_pieces() {
  static const TemplateSet set = made(read_templates(std::string(free_template_text) + R"(
chance Q 50 water
room piece_a corridor rotate weight 2
#+#
#.#
#+#
room piece_b corridor rotate mirror stretch 2
##+#
#Q.#
#%.#
##+#
room piece_c corridor rotate
####
#..+
#.##
#+#-
)"));
  return set;
}

inline PopulateOptions in_a_run() {
  std::vector<Theme> themes(built_in_themes().themes().begin(), built_in_themes().themes().end());
  themes[0].per_run = {4, 5};
  const Spawn wolf = {.name = "wolf", .pack = {2, 3}, .per_level = {1, 2}};
  const Spawn sword = {.name = "sword", .per_run = {2, 2}};
  return {
      .spawns = made(SpawnTables::make({{.spawns = {{"rat", 3}, wolf}, .waves = {1, 3}},
                                        {.kind = MarkerKind::loot, .spawns = {{"coin"}, sword}}})),
      .themes = made(ThemeSet::make(themes)),
      .run = RunLevel{2, 3}};
}

template <class T>
std::uint64_t of(Result<T> result) {
  return fingerprint(made(std::move(result)));
}

inline std::uint64_t stories(Seed seed) {
  Hash hash;
  for (const std::string_view story : story_names)
    hash.add(of(temple({.rooms = 36, .held = {"bombs"}, .stories = {std::string(story)}}, seed)));
  hash.add(of(temple({.stories = {"any"}, .needed_secrets = false, .lost_rooms = false}, seed)));
  return hash.value;
}

inline const PatternSet& own_patterns() {
  static const PatternSet set = made(read_patterns(R"(
pattern toll_road S-G[key]prize, G>fierce-key>S
pattern airlock   S-A[off]lever[on]G-latch[latch]S
pattern halves    S-a-calm-G, S?b-G, G[a, b]prize
)"));
  return set;
}

inline PopulateOptions content() {
  static const SpawnTables tables = made(SpawnTables::make(
      {{.most_intensity = 60, .spawns = {{"rat", 5}, {"b\xC3\xA4r", 2, 2}}},
       {.roles = {"boss", "junction"}, .least_depth = 2, .spawns = {{"ogre", 1, 1, true, -7}}},
       {.kind = MarkerKind::loot, .chance = 40, .spawns = {{"coin"}, {"gem", 1, 3}}},
       {.kind = MarkerKind::prop, .per_tiles = 25, .spawns = {{"pot", 3, 1, true}, {"web"}}}}));
  return {&tables, 30};
}

inline const TemplateSet& own_rooms() {
  static const TemplateSet set = made(read_templates(R"(
tile L lava solid
tile i ice walkable
chance r 50 block
chance f 30 lava ice
spot m monster
spot k key
spot s switch
spot P prop pot blocks chance 60 value 3
room yard mirror rotate
#####+#####
#P.......L#
#.r.....f.#
#.........#
#...m.....#
+.........+
#.....k...#
#..iii....#
#.........#
#LL......P#
#####+#####
room bend rotate uses 3 weight 4 difficulty 70
#####+#####
#~~~....%%#
#~~~......#
#~~...m...#
#~~.......#
#::...s...+
#::.......#
#::..m....#
#:::......#
#:::::...r#
###########
)"));
  return set;
}

inline LockOptions everything() {
  return {.locks = 4,
          .boss_key = true,
          .items = {"raft", "bombs"},
          .held = {"lamp"},
          .toggle_gates = 2,
          .side_rooms = 50,
          .shortcuts = 40,
          .drops = 40};
}

inline Layout by_hand() {
  Layout layout{.size = {64, 40}};
  for (const Rect floor : {Rect{2, 2, 9, 5},
                           {20, 2, 6, 6},
                           {40, 4, 14, 7},
                           {8, 22, 7, 12},
                           {24, 16, 8, 5},
                           {44, 26, 9, 9}}) {
    add_room(layout, floor);
  }
  return layout;
}

inline std::uint64_t draws(Seed seed) {
  Hash hash;
  Random<> random(seed.split(-3));
  const auto table = made(WeightedTable<int>::make({{1, 7}, {2, 0}, {3, 1'000'000}, {4, 400'000}}));
  std::vector<int> deck = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  for (int i = 0; i < 20; ++i) {
    hash.add(random.bits64());
    hash.add(random.below(3'000'000'000));
    hash.add(random.between(-5, 1000));
    hash.add(random.chance(35));
    hash.add(table.draw(random));
    random.shuffle(deck);
    hash.add(random.pick(deck));
    hash.add(tile_variant(seed, -i, INT64_MAX - i, 7));
  }
  return hash.value;
}

inline std::uint64_t queries(Seed seed) {
  const Dungeon cave = made(caves({.size = {70, 30}}, seed));
  const Grid<Tile>& tiles = cave.floors[0];
  const Point start = cave.find(MarkerKind::start)->at.point();
  const Point goal = cave.find(MarkerKind::goal)->at.point();
  const DistanceMap steps = distance_map(tiles, start);
  const auto costly = with_costs(tiles, [](Point at) { return 1 + (at.x ^ at.y) % 3; });
  Hash hash;
  hash.add(find_regions(tiles).list.size());
  for (Point at; at.y < tiles.height(); ++at.y) {
    for (at.x = 0; at.x < tiles.width(); ++at.x) {
      hash.add(steps[at]);
      hash.add(steps.downhill(at).value_or(Point{}));
      hash.add(autotile_47(tiles, at).rank);
      hash.add(wall_piece(tiles, at));
    }
  }
  for (const Point at : find_path(costly, start, goal, {Neighbours::eight}).tiles()) hash.add(at);
  for (const Point at : field_of_view(tiles, start).tiles()) hash.add(at);
  hash.add(nearest_free(tiles, {35, 15}, {{2, 2}}).value_or(Point{}));
  hash.add(last_free(tiles, start, goal).value_or(Point{}));
  return hash.value;
}

inline std::uint64_t own_mix(Seed s) {
  const TemplateSet& set = default_templates();
  const Dungeon zones =
      made(join_zones({{made(carve(made(place_bsp({.size = {40, 24}}, s)), s)), 0},
                       {made(carve_cave({30, 24}, {}, s)), 0},
                       {made(trim_dead_ends(made(carve_maze({53, 15}, {}, s)), 20, s)), 1},
                       {made(stamp_template(set, "lair", s)), 1, set.find("lair")->doorways}},
                      50, s));
  return of(populate(made(lock_dungeon(zones, {.locks = 2, .boss_key = true}, s)), content(), s));
}

// That many cases, each with options and a seed of its own.
inline std::uint64_t group(int count, std::uint64_t (*one)(Dice&, Seed), Seed seed) {
  Hash hash;
  for (int i = 0; i < count; ++i) {
    Dice dice(seed.split(i).split(0));
    hash.add(one(dice, seed.split(i).split(1)));
  }
  return hash.value;
}

#define ROW(name, expression)               \
  Row {                                     \
    name, [](Seed s) { return expression; } \
  }

inline std::vector<Row> table() {
  return {
      ROW("draws", draws(s)),
      ROW("queries", queries(s)),

      ROW("slots", of(slots({}, s))),
      ROW("slots.floors", of(slots({40, {7, 5}, 3, 40, 60, {8, 6}, everything(), content()}, s))),
      ROW("slots.full", of(slots({.rooms = 30, .slots = {6, 5}, .loops = 0}, s))),
      ROW("rooms", of(rooms({}, s))),
      ROW("rooms.shaped",
          of(rooms({{110, 70}, 30, {4, 16, 300, 30, 30}, 2, 80, everything(), content()}, s))),
      ROW("bsp", of(bsp({}, s))),
      ROW("bsp.shaped",
          of(bsp({{130, 70}, 10, 30, {3, 25, 150, 25, 25}, 3, 90, everything(), content()}, s))),
      ROW("bsp.thin", of(bsp({.size = {9, 200}, .loops = 0}, s))),
      ROW("zelda", of(zelda({}, s))),
      ROW("zelda.floors", of(zelda({.rooms = 70, .floors = 3, .content = content()}, s))),
      ROW("zelda.tiny", of(zelda({.rooms = 3}, s))),
      ROW("zelda.own", of(zelda({.puzzle = everything(),
                                 .templates = &own_rooms(),
                                 .rerolls = {2, 2, 5},
                                 .content = content()},
                                s))),
      ROW("isaac", of(isaac({}, s))),
      ROW("isaac.first", of(isaac({.depth = 1, .large_rooms = 0, .secret_room = false}, s))),
      ROW("isaac.large", of(isaac({.rooms = 45,
                                   .large_rooms = 60,
                                   .loops = 50,
                                   .specials = {{"library", Placement::nearest},
                                                {"arcade", Placement::anywhere, 50, "gold"}},
                                   .puzzle = {.locks = 3, .boss_key = true},
                                   .content = content()},
                                  s))),
      ROW("endless", of(endless({.at = {-2, -2}, .content = content()}, s))),
      ROW("endless.far", of(endless({{INT64_MIN, 5'000'000'000}, {3, 2}, 60, &own_rooms()}, s))),
      ROW("caves", of(caves({}, s))),
      ROW("caves.largest",
          of(caves({{129, 40}, {.fill = 50, .steps = 2, .tunnels = false}, content()}, s))),
      ROW("caves.walk", of(caves({{63, 33}, {.method = CaveMethod::walk, .dig = 30}}, s))),
      ROW("maze", of(maze({}, s))),
      ROW("maze.braided", of(maze({.size = {66, 30}, .maze = {20, 60}, .trim = 30}, s))),
      ROW("maze.rooms",
          of(maze({.trim = 80, .rooms = 14, .puzzle = everything(), .content = content()}, s))),
      ROW("mixed", of(mixed({}, s))),
      ROW("mixed.pins", of(mixed({.size = {130, 80},
                                  .room_zones = 2,
                                  .crypt_zones = 1,
                                  .pins = {"arena", "vault"},
                                  .puzzle = {.locks = 3, .boss_key = true},
                                  .content = content()},
                                 s))),

      ROW("partition", pieces(partition({{200, 90}, 5, 30}, s))),
      ROW("partition.mt19937", pieces(partition<std::mt19937>({}, s))),
      ROW("partition.mt19937_64", pieces(partition<std::mt19937_64>({}, s))),
      ROW("place_slots", of(place_slots({.rooms = 30, .loops = 50, .south_entrance = true}, s))),
      ROW("place_bsp", of(place_bsp({}, s))),
      ROW("place_scattered", of(place_scattered({}, s))),
      ROW("place_branches", of(place_branches({.rooms = 20, .dead_ends = 7}, s))),
      ROW("place_special_rooms",
          of(place_special_rooms(made(place_branches({}, s)), IsaacOptions().specials, s))),
      ROW("place_secret_room", of(place_secret_room(made(place_slots({}, s)), s))),
      ROW("place_maze_rooms", of(place_maze_rooms({}, s))),
      ROW("connect_rooms", of(connect_rooms(by_hand(), {2, 100}, s))),
      ROW("place_locks",
          of(place_locks(made(place_slots({.rooms = 60}, s)).graph, everything(), s))),
      ROW("carve", of(carve(made(place_branches({.large_rooms = 80}, s)), s))),
      ROW("stamp_rooms", of(stamp_rooms(made(place_slots({}, s)), default_templates(), s))),
      ROW("automaton", cells(automaton({{100, 30}, 55, {6, 3}, 3}, s))),
      ROW("smooth", cells(smooth(made(automaton({.steps = 0}, s))))),
      ROW("carve_maze_round", of(carve_maze_round(made(place_maze_rooms({}, s)), {}, 50, s))),
      ROW("join_zones", own_mix(s)),

      ROW("random.slots", group(60, random_slots, s)),
      ROW("random.rooms", group(50, random_rooms, s)),
      ROW("random.bsp", group(50, random_bsp, s)),
      ROW("random.zelda", group(60, random_zelda, s)),
      ROW("random.isaac", group(60, random_isaac, s)),
      ROW("random.endless", group(40, random_endless, s)),
      ROW("random.caves", group(50, random_caves, s)),
      ROW("random.maze", group(50, random_maze, s)),
      ROW("random.mixed", group(40, random_mixed, s)),

      ROW("random.partition", group(20, random_partition, s)),
      ROW("random.automaton", group(20, random_automaton, s)),
      ROW("random.slot_stages", group(40, random_slot_stages, s)),
      ROW("random.branch_stages", group(40, random_branch_stages, s)),
      ROW("random.corridors", group(40, random_corridors, s)),
      ROW("random.graph_locks", group(100, random_graph_locks, s)),
      ROW("random.maze_stages", group(30, random_maze_stages, s)),
      ROW("random.zones", group(30, random_zones, s)),

      ROW("flow", of(flow({.layout = {.tries = 1}, .content = content()}, s))),
      ROW("flow.puzzle",
          of(flow({.layout = {.tries = 1}, .puzzle = {.locks = 1, .boss_key = true}}, s))),
      ROW("flow.mission",
          of(flow({.graph = made(mission({.rooms = 16}, s)), .layout = {.tries = 1}}, s))),
      ROW("flow.portals", tangles(s)),
      ROW("temple", of(temple({.content = content()}, s))),
      ROW("temple.large",
          of(temple({.rooms = 150, .floors = 3, .items = {"hookshot", "flippers", "bombs"}}, s))),
      ROW("delve", of(delve({.content = content()}, s))),
      ROW("delve.floors",
          of(delve({.floors = 3, .deep_kinds = {"cavern"}, .puzzle = everything()}, s))),
      ROW("level_after_level", level_after_level(s)),

      ROW("random.flow", group(8, random_flow, s)),
      ROW("random.temple", group(30, random_temple, s)),
      ROW("random.delve", group(10, random_delve, s)),
      ROW("random.lay_out", group(5, random_lay_out, s)),
      ROW("random.mission", group(30, random_mission, s)),
      ROW("random.terrain_stages", group(12, random_terrain_stages, s)),
      ROW("flow.in_range", of(flow({.layout = {.corridor = {1, 2}}}, s))),
      ROW("random.bound_flow", group(2, random_bound_flow, s)),
      ROW("flow.pieces", of(flow({.templates = with_pieces(), .layout = {.corridor = {2, 7}}}, s))),
      ROW("bsp.furnished",
          of(bsp({.size = {40, 30}, .room = {.caves = 30}, .content = {.furnish = true}}, s))),
      ROW("delve.run", of(delve({.size = Size{60, 36}, .content = in_a_run()}, s))),
      ROW("temple.run", of(temple({.rooms = 20, .content = in_a_run()}, s))),
      ROW("delve.by_floor", of(delve({.size = Size{56, 40},
                                      .floors = 2,
                                      .puzzle = {.locks = 2},
                                      .vaults_by_floor = {0, 2},
                                      .liquids_by_floor = {"water", "lava+chasm"},
                                      .patches_by_floor = {"none"},
                                      .pins = {"kiosk:1", "coffer"},
                                      .secret_doors = 2,
                                      .traps = 4,
                                      .trap_names = {"dart", "spikes"}},
                                     s))),
      ROW("temple.stories", stories(s)),
      ROW("temple.own_patterns", of(temple({.rooms = 40, .pattern_file = own_patterns()}, s))),
      ROW("platformer", of(platformer({.slots = {3, 3},
                                       .figures = {.jump = 3, .gap = 4},
                                       .content = sample_content(SamplesOf::side_view)},
                                      s))),
      ROW("metroidvania",
          of(metroidvania({.rooms = 14, .figures = {.jump = 2, .gap = 3, .height = 2}}, s))),
      ROW("flow.side_view", of(flow({.figures = {.jump = 4, .gap = 5, .fall = 8}}, s))),
  };
}

#undef ROW

}  // namespace golden
