// Lakes, features and dug walls in any dungeon, and the audit's rule about swimming.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

namespace terrains {

using namespace warren;
using support::refused;
using support::sound;
using support::value_of;

// By turns a cave, and locked rooms of two kinds. It is not populated.
Dungeon bare(int seed) {
  const LockOptions puzzle = {
      .locks = 2, .boss_key = true, .toggle_gates = seed % 2, .drops = seed % 5 * 10};
  Dungeon dungeon =
      value_of(seed % 3 == 0   ? caves({}, seed)
               : seed % 3 == 1 ? bsp({.room = {.least_side = 7}, .puzzle = puzzle}, seed)
                               : rooms({.puzzle = puzzle}, seed));
  dungeon.markers.clear();
  return dungeon;
}

TEST_CASE("lakes and features leave any dungeon sound, with the rooms and locks that it had") {
  for (int seed = 0; seed < support::seed_count(18); ++seed) {
    CAPTURE(seed);
    const Dungeon before = bare(seed);
    const Result<Dungeon> furnished = add_features(before, free_templates(), 1, seed);
    if (seed % 3 != 2) REQUIRE(furnished);
    if (furnished) CHECK((furnished->floors != before.floors || !furnished->markers.empty()));
    const TerrainOptions options = {
        .lakes = 1 + seed % 4, .liquids = {"acid"}, .rivers = 40, .patches = {"moss"}};
    const Dungeon wet = value_of(add_terrain(furnished ? *furnished : before, options, seed));
    const Dungeon dungeon = sound(populate(wet, {&support::dense_spawns()}, seed));
    CHECK(dungeon.graph.rooms.size() == before.graph.rooms.size());
    CHECK(dungeon.graph.links.size() == before.graph.links.size());
    CHECK(dungeon.graph.things == before.graph.things);
    const Grid<Tile>& tiles = dungeon.floors[0];
    const auto is_acid = [&](Point at) { return dungeon.legend.name(tiles[at]) == "acid"; };
    CHECK(detail::to_int(find_regions(map_of(tiles.size(), is_acid)).list.size()) >=
          *options.lakes);
  }
}

TEST_CASE("terrain and features are refused where they cannot go") {
  const Dungeon small_cave = value_of(carve_cave({12, 12}, {}, 1));
  CHECK(refused(add_terrain(small_cave, {.lakes = 50}, 1), "; set lakes to "));
  CHECK(refused(add_features(small_cave, free_templates(), 50, 1), "; set features to "));
  CHECK(refused(add_terrain(small_cave, {.liquids = {"floor"}}, 1), "take it out of liquids"));
  CHECK(refused(add_terrain(value_of(caves({}, 1)), {}, 1), "populated already"));
}

TEST_CASE("the number of lakes or features that is advised gives each seed a map of its own") {
  const Dungeon cave = value_of(carve_cave({30, 24}, {}, 1));
  for (const bool lakes : {false, true}) {
    const auto add = [&](int count, int seed) {
      return lakes ? add_terrain(cave, {.lakes = count}, seed)
                   : add_features(cave, free_templates(), count, seed);
    };
    const int count = support::advised(add(50, 1), lakes ? "lakes" : "features");
    CHECK(count > 1);
    std::set<std::uint64_t> maps;
    for (int seed = 0; seed < 6; ++seed) {
      const Dungeon made = value_of(add(count, seed));
      CHECK_FALSE(made.graph.stand_in);
      maps.insert(fingerprint(made));
    }
    CHECK(maps.size() == 6);
  }
}

TEST_CASE("the audit finds a lake on which the player could swim round a lock") {
  Grid<Tile> tiles({9, 7}, Tile::wall);
  tiles.fill({1, 1, 3, 5}, Tile::floor);
  tiles.fill({5, 1, 3, 5}, Tile::floor);
  tiles[{4, 1}] = Tile::door;
  Dungeon dungeon = value_of(dungeon_from_tiles(tiles));
  dungeon.floors[0][{4, 5}] = Tile::water;
  CHECK(refused(lock_dungeon(dungeon, {.locks = 1}, 1), "lake"));
  dungeon = sound(populate(dungeon, {}, 1));
  dungeon.graph.links[0].key = Name::small_key;
  dungeon.graph.things.push_back({dungeon.graph.start, ThingKind::key, Name::small_key});
  const std::vector<Fault> faults = audit(dungeon);
  CHECK(std::any_of(faults.begin(), faults.end(),
                    [](const Fault& fault) { return fault.kind == FaultKind::lake_joins_rooms; }));
}

TEST_CASE("a dug wall is a link that passes no lock") {
  int dug = 0;
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    CAPTURE(seed);
    Dungeon dungeon = value_of(delve(
        {.puzzle = {.locks = 3, .boss_key = true}, .content = {&support::dense_spawns()}}, seed));
    Random<> random(seed);
    for (int i = 0; i < 8; ++i) {
      const std::vector<DiggableWall> walls = diggable_walls(dungeon);
      if (walls.empty()) break;
      const DiggableWall wall = random.pick(walls);
      const Link link =
          dungeon.graph.links[value_of(dig_wall(dungeon, wall, static_cast<LinkKind>(i % 3)))];
      CHECK(dungeon.graph.rooms[link.from].tier == dungeon.graph.rooms[link.to].tier);
      CHECK(refused(dig_wall(dungeon, wall), "not one that can be dug"));
      ++dug;
    }
    Graph keyless = sound(dungeon).graph;
    std::erase_if(keyless.things, [](const Thing& thing) { return thing.name == Name::small_key; });
    CHECK(value_of(solve(keyless)).verdict == Verdict::unsolvable);
  }
  CHECK(dug > 20);
}

}  // namespace terrains
