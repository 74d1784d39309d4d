// One case of `flow`, `temple`, `delve` and each of their stages, over random options.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "random_stages.hpp"

namespace golden {

// With wide doorways, sockets, an entrance and an exit.
inline const TemplateSet& fitted_rooms() {
  static const TemplateSet set = made(read_templates(R"(
spot m monster
spot k key
chance r 40 block
doorway S socket sluice
doorway I entrance
doorway O exit
room yard shape free doors anywhere rotate
###########
#.........#
#..r...r..#
#....k....#
#..m...m..#
#.........#
#.........#
#.........#
###########
room weir shape free mirror rotate weight 3
###S###++##
#.........#
+..~~.m...S
#.........#
####+###..#
-------#+##
room ramp shape free weight 2
####+####
I.......#
#...m...#
#.......O
####+####
room cell shape free rotate uses 2 roles vault normal
##+##
#...#
#.k.#
#...#
#####
room cairn feature
r.r
.m.
r.r
)"));
  return set;
}

inline const TemplateSet& any_free_set(Dice& dice) {
  return dice.chance(50) ? free_templates() : fitted_rooms();
}

// A tree with a few loops, which now and then must cross.
inline Graph any_sketch(Dice& dice, int most_rooms) {
  Graph graph;
  const int count = dice.between(2, most_rooms);
  graph.add_room({});
  for (int i = 1; i < count; ++i) {
    const auto parent = static_cast<RoomId>(dice.between(i > 3 ? i - 3 : 0, i - 1));
    graph.add_link({.from = parent, .to = graph.add_room({})});
  }
  graph.goals = {static_cast<RoomId>(count - 1)};
  for (int i = dice.low(0, count / 2); i > 0; --i) {
    const auto from = static_cast<RoomId>(dice.between(0, count - 1));
    const auto to = static_cast<RoomId>(dice.between(0, count - 1));
    const LinkKind kind = dice.one_of({LinkKind::door, LinkKind::arch, LinkKind::drop});
    if (from != to)
      graph.add_link({.from = from, .to = to, .kind = kind, .one_way = kind == LinkKind::drop});
  }
  return graph;
}

inline LayOutOptions any_lay_out(Dice& dice) {
  const int least = dice.low(0, 3);
  const int most = least + dice.low(0, 6);
  const int door_width = dice.one_of({1, 1, 1, 2, 3});
  return {{least, most}, door_width, dice.chance(60), /*tries=*/1};
}

inline std::uint64_t random_flow(Dice& dice, Seed seed) {
  FlowOptions options;
  options.graph = any_sketch(dice, 10);
  Graph& graph = options.graph;
  const auto count = static_cast<RoomId>(graph.rooms.size());
  const RoomId closet = graph.add_room({});
  graph.add_link({.from = dice.below(count - 1), .to = closet});
  if (dice.chance(30)) {
    graph.wishes.push_back({.room = closet, .repeat = {1, dice.between(2, 4)}});
  } else if (dice.chance(40)) {
    graph.wishes.push_back({.room = closet, .chance = dice.percent()});
  }
  if (dice.chance(50)) options.templates = std::make_shared<const TemplateSet>(fitted_rooms());
  options.layout = any_lay_out(dice);
  if (dice.chance(50)) options.puzzle = any_puzzle(dice, static_cast<int>(count) / 3);
  options.content = any_content(dice);
  return outcome(flow(options, seed));
}

// Every option that a first try does not heed.
inline std::uint64_t random_bound_flow(Dice& dice, Seed seed) {
  FlowOptions options;
  options.graph = any_sketch(dice, 7);
  if (dice.chance(50)) options.templates = fitted_rooms();
  LayOutOptions& layout =
      options.layout = {.corridor = {dice.between(0, 2), 5}, .portals = true, .tries = 8};
  layout.deal = dice.chance(50);
  layout.bends = dice.chance(80);
  if (dice.chance(30)) layout.size = {150, 120};
  layout.spacing = dice.low(0, 2);
  layout.wall = dice.low(1, 3);
  RoomWish wish = {options.graph.goals[0]};
  if (dice.chance(30)) wish.floor = 1;
  if (dice.chance(30)) wish.outside = Side::north;
  options.graph.wishes = {wish};
  return outcome(flow(options, seed));
}

// Five rooms that are all joined to each other, and three that are joined to three.
inline std::uint64_t tangles(Seed seed) {
  Hash hash;
  for (const RoomId count : {5U, 6U}) {
    Graph graph = {.rooms = std::vector<Room>(count), .goals = {count - 1}};
    for (RoomId from = 0; from < count; ++from) {
      for (RoomId to = from + 1; to < count; to += count - 4)
        graph.add_link({.from = from, .to = to});
    }
    hash.add(
        fingerprint(made(flow({.graph = graph, .layout = {.portals = true, .tries = 1}}, seed))));
  }
  return hash.value;
}

inline std::uint64_t random_lay_out(Dice& dice, Seed seed) {
  Chain chain;
  const TemplateSet& set = any_free_set(dice);
  const Graph graph = any_sketch(dice, 10);
  const Result<Layout> layout = lay_out(graph, set, any_lay_out(dice), seed);
  if (!chain.note(layout)) return refused;
  return chain.populated(stamp_rooms(*layout, set, seed), dice, seed);
}

inline std::vector<std::string> some_of(Dice& dice, std::initializer_list<const char*> words) {
  std::vector<std::string> some;
  for (const char* word : words) {
    if (dice.chance(45)) some.emplace_back(word);
  }
  return some;
}

inline std::vector<std::string> any_patterns(Dice& dice) {
  std::vector<std::string> patterns;
  const std::uint32_t first = dice.below(pattern_names.size());
  for (std::uint32_t i = dice.below(3); i > 0; --i)
    patterns.emplace_back(pattern_names[(first + 4 * i) % pattern_names.size()]);
  return patterns;
}

inline Side any_side(Dice& dice) { return all_sides[dice.below(4)]; }

// An ellipse, which may have a hole in the middle.
inline Mask any_mask(Dice& dice, Size size) {
  Mask mask(size);
  const int hole = dice.one_of({0, 0, 10});
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      const int x = (2 * at.x + 1 - size.width) * 100 / size.width;
      const int y = (2 * at.y + 1 - size.height) * 100 / size.height;
      const int out = (x * x + y * y) / 100;
      mask[at] = out >= hole && out <= 100;
    }
  }
  return mask;
}

inline std::uint64_t random_mission(Dice& dice, Seed seed) {
  MissionOptions options;
  options.rooms = dice.low(11, 90);
  options.floors = dice.one_of({1, 1, 1, 2, 3});
  for (const std::string& item : some_of(dice, {"raft", "lamp"})) options.items.push_back(item);
  options.patterns = any_patterns(dice);
  return outcome(mission(options, seed));
}

inline std::uint64_t random_temple(Dice& dice, Seed seed) {
  TempleOptions options;
  options.rooms = dice.between(12, 50);
  options.floors = dice.one_of({1, 1, 1, 2, 3});
  if (dice.chance(60)) options.items = some_of(dice, {"flippers", "bombs", "whip:chasm", "lamp"});
  options.patterns = any_patterns(dice);
  options.entrance_side = any_side(dice);
  if (dice.chance(30)) options.mask = any_mask(dice, dice.size(8, {14, 11}));
  for (const std::string& role : some_of(dice, {"shop", "library"}))
    options.specials.push_back({role, Placement::anywhere});
  if (dice.chance(20)) options.pins = {"reliquary"};
  options.rerolls = any_rerolls(dice, options.rooms);
  options.content = any_content(dice);
  return outcome(temple(options, seed));
}

inline TerrainOptions any_terrain(Dice& dice) {
  TerrainOptions options;
  options.lakes = dice.unset_or(dice.low(0, 2));
  if (dice.chance(40)) options.liquids = {dice.one_of({"water", "lava", "chasm"})};
  options.rivers = dice.percent();
  if (dice.chance(30)) options.patches = some_of(dice, {"grass", "rubble"});
  options.cover = dice.between(0, 40);
  return options;
}

inline std::vector<std::string> any_kinds(Dice& dice) {
  std::vector<std::string> kinds =
      some_of(dice, {"round:2", "cavern:5", "cross", "hall:3", "template:4"});
  kinds.emplace_back("box");
  return kinds;
}

inline std::uint64_t random_delve(Dice& dice, Seed seed) {
  DelveOptions options;
  const int width = dice.between(36, 64);
  const Size size = {width, dice.between(26, 40)};
  options.size = size;
  options.floors = dice.one_of({1, 1, 1, 2});
  if (dice.chance(20)) options.mask = any_mask(dice, size);
  if (dice.chance(25)) {
    options.entrance_side = any_side(dice);
  } else if (dice.chance(30)) {
    options.entrance = {size.width / 4, size.height / 2};
  }
  if (dice.chance(25)) {
    options.exit_side = any_side(dice);
  } else if (dice.chance(30)) {
    options.exit = {size.width - 1, size.height / 2};
  }
  if (dice.chance(50)) options.kinds = any_kinds(dice);
  if (dice.chance(30)) options.deep_kinds = any_kinds(dice);
  options.loops = dice.percent();
  options.arches = dice.percent();
  options.lair = dice.unset_or(dice.between(3, 8));
  options.vaults = dice.unset_or(dice.between(0, 1));
  options.features = dice.unset_or(dice.between(0, 2));
  options.vault_keys = dice.percent();
  options.terrain = any_terrain(dice);
  if (dice.chance(25)) options.templates = std::make_shared<const TemplateSet>(fitted_rooms());
  if (dice.chance(50)) options.puzzle = any_puzzle(dice, 2);
  options.content = any_content(dice);
  return outcome(delve(options, seed));
}

// A map as another generator might give it: rooms and corridors, or a cave.
inline Grid<Tile> any_grid(Dice& dice, Seed seed) {
  const Size size = dice.size(24, {56, 36});
  if (dice.chance(30)) return made(automaton({.size = size}, seed));
  Grid<Tile> tiles = made(carve(made(place_bsp({.size = size}, seed)), seed)).floors[0];
  const bool doors = dice.chance(50);
  for (Tile& tile : tiles.cells()) {
    if (tile == Tile::door && !doors) tile = Tile::floor;
  }
  return tiles;
}

// Finds the rooms of a grid, and then locks, furnishes, floods and digs it.
inline std::uint64_t random_terrain_stages(Dice& dice, Seed seed) {
  Chain chain;
  Grid<Tile> tiles = any_grid(dice, seed);
  Result<Dungeon> found =
      dungeon_from_tiles(std::move(tiles), {.arches = dice.chance(80), .fill_islands = true});
  if (!chain.note(found)) return refused;
  Dungeon& dungeon = *found;
  if (dice.chance(60)) chain.step(dungeon, lock_dungeon(dungeon, any_puzzle(dice, 2), seed));
  const TemplateSet& set = any_free_set(dice);
  chain.step(dungeon, add_features(dungeon, set, dice.between(0, 2), seed));
  chain.step(dungeon, add_terrain(dungeon, any_terrain(dice), seed));
  std::vector<DiggableWall> walls = diggable_walls(dungeon);
  chain.hash.add(walls.size());
  if (!walls.empty()) chain.hash.add(made(dig_wall(dungeon, dice.pick(walls))));
  const auto built_in = map_of(dungeon.floors[0], [](Tile tile) { return is_walkable(tile); });
  for (const Rect rect : solid_rects(built_in)) chain.hash.add(rect.center());
  for (const std::vector<Point>& loop : solid_outlines(built_in)) chain.hash.add(loop.back());
  return chain.populated(std::move(found), dice, seed);
}

// Three recipes in turn in the memory of one dungeon.
inline std::uint64_t level_after_level(Seed seed) {
  Hash hash;
  Dungeon level;
  const auto note = [&](const Result<void>& ok) { hash.add(ok ? fingerprint(level) : refused); };
  note(bsp_into({.puzzle = {.locks = 2}}, seed, level));
  note(caves_into({}, seed, level));
  note(slots_into({.floors = 2}, seed, level));
  note(bsp_into({.size = {40, 30}}, seed, level));
  return hash.value;
}

}  // namespace golden
