// delve: sound on every seed, and true to each option.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <warren/io/json.hpp>
#include <warren/recipes/detail/delve/decide.hpp>
#include <warren/recipes/detail/delve/kinds.hpp>
#include <warren/templates/detail/coverage.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/random_rooms.hpp"
#include "support/seeds.hpp"

namespace delves {

using namespace warren;
using support::refused;
using support::sound;
using support::value_of;

enum class Outline { disc, ring, cross };

Mask mask_of(Outline outline, int side) {
  Mask mask({side, side});
  for (Point at; at.y < side; ++at.y) {
    for (at.x = 0; at.x < side; ++at.x) {
      const Point off = at * 2 - Point{side - 1, side - 1};
      const int far_out = off.x * off.x + off.y * off.y;
      mask[at] = outline == Outline::cross ? std::min(off.x * off.x, off.y * off.y) < 50
                                           : far_out <= side * side && (outline == Outline::disc ||
                                                                        4 * far_out >= side * side);
    }
  }
  return mask;
}

int count_of(const Dungeon& dungeon, std::string_view tile) {
  const auto cells = dungeon.floors[0].cells();
  return detail::to_int(std::count_if(
      cells.begin(), cells.end(), [&](Tile each) { return dungeon.legend.name(each) == tile; }));
}

Point end_of(const Dungeon& dungeon, MarkerKind kind) { return dungeon.find(kind)->at.point(); }

bool has_clear_square(const Dungeon& dungeon, RoomId id, int side) {
  const Room& room = dungeon.graph.rooms[id];
  const Grid<RoomId> rooms = room_map(dungeon, room.at.floor);
  Grid<int> squares(rooms.size());
  for (Point at; at.y < rooms.height(); ++at.y) {
    for (at.x = 0; at.x < rooms.width(); ++at.x) {
      if (rooms[at] != id) continue;
      squares[at] = 1 + std::min({squares.get(at - Point{1, 0}), squares.get(at - Point{0, 1}),
                                  squares.get(at - Point{1, 1})});
      if (squares[at] == side) return true;
    }
  }
  return false;
}

DelveOptions any_options(Random<>& random) {
  DelveOptions options;
  const int width = random.between(24, 70);
  Size size = {width, random.between(16, 50)};
  if (random.chance(40)) {
    const auto outline = static_cast<Outline>(random.below(3));
    options.mask = mask_of(outline, random.between(32, 64));
    size = options.mask.size();
  }
  options.size = size;
  const auto any_tile = [&] {
    for (;;) {
      const int x = random.chance(20) ? 0 : random.between(0, size.width - 1);
      const Point at = {x, random.between(0, size.height - 1)};
      if (options.mask.get(at, true)) return at;
    }
  };
  if (random.chance(20)) options.floors = random.between(2, 3);
  if (random.chance(30)) options.entrance = any_tile();
  if (random.chance(30)) options.exit = any_tile();
  if (!options.entrance && random.chance(30)) options.entrance_side = all_sides[random.below(4)];
  if (!options.exit && random.chance(30)) options.exit_side = all_sides[random.below(4)];
  if (random.chance(30))
    options.kinds = {std::string(detail::digging::kind_names[random.below(6)]) + ":9", "box"};
  if (random.chance(20)) options.deep_kinds = {"cavern"};
  if (random.chance(20)) options.lair = random.between(3, 10);
  if (random.chance(25)) options.vaults = random.between(0, 2);
  if (random.chance(20)) options.features = random.between(0, 2);
  if (random.chance(50)) options.terrain.lakes = random.between(0, 4);
  options.loops = random.between(0, 100);
  options.arches = random.between(0, 100);
  options.terrain.rivers = random.between(0, 100);
  if (random.chance(50)) options.puzzle = {.locks = random.between(0, 2), .boss_key = true};
  if (random.chance(15)) options.puzzle.toggle_gates = 1;
  if (random.chance(15)) options.puzzle.shortcuts = options.puzzle.drops = 40;
  if (random.chance(30)) options.content = {&support::dense_spawns(), 30};
  return options;
}

void check_wishes(const DelveOptions& options, const Dungeon& dungeon) {
  const Graph& graph = dungeon.graph;
  REQUIRE(detail::to_int(dungeon.floors.size()) == options.floors);
  for (int floor = 0; floor < options.floors; ++floor) {
    const Grid<Tile>& tiles = dungeon.floors[detail::to_size(floor)];
    int outside = 0;
    for (std::size_t i = 0; i < options.mask.cells().size(); ++i)
      outside += !options.mask.cells()[i] && tiles.cells()[i] != Tile::edge ? 1 : 0;
    REQUIRE(outside == 0);
    const auto is_vault = [&](const Room& room) {
      return room.at.floor == floor && graph.names[room.role] == "vault";
    };
    if (options.vaults)
      REQUIRE(std::count_if(graph.rooms.begin(), graph.rooms.end(), is_vault) == *options.vaults);
  }
  for (const Link& link : graph.links) {
    if (link.kind == LinkKind::stairs)
      REQUIRE(graph.doors_of(link)[0].at.point() == graph.doors_of(link)[1].at.point());
  }
  if (options.entrance) REQUIRE(end_of(dungeon, MarkerKind::start) == *options.entrance);
  if (options.exit) REQUIRE(end_of(dungeon, MarkerKind::goal) == *options.exit);
  if (options.entrance_side)
    REQUIRE(dungeon.floors.front().get(end_of(dungeon, MarkerKind::start) +
                                       direction(*options.entrance_side)) == Tile::edge);
  if (options.exit_side)
    REQUIRE(dungeon.floors.back().get(end_of(dungeon, MarkerKind::goal) +
                                      direction(*options.exit_side)) == Tile::edge);
  if (options.lair) REQUIRE(has_clear_square(dungeon, graph.goals[0], *options.lair));
}

TEST_CASE("a delve of any options is sound and as asked, or is refused on every seed") {
  const int count = support::seed_count(40);
  int made = 0;
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const DelveOptions options = any_options(random);
    const Result<Dungeon> dungeon = delve(options, seed);
    if (seed % 4 == 0) REQUIRE(!delve(options, seed + 1) == !dungeon);
    if (!dungeon) {
      REQUIRE(delve(options, seed + 2).error().message == dungeon.error().message);
      continue;
    }
    check_wishes(options, sound(dungeon));
    if (seed % 8 == 0)
      REQUIRE(value_of(read_json(value_of(to_json({*dungeon})))).dungeon == *dungeon);
    ++made;
  }
  CHECK(3 * made >= 2 * count);
}

TEST_CASE("any room or feature that the checker passes makes a sound delve") {
  int used = 0;
  for (const int seed : support::seeds_with({13'578}, 40)) {  // A torch by a walled-up corridor.
    Random<> random(seed);
    const std::string text = support::random_free_room(random);
    CAPTURE(seed);
    CAPTURE(text);
    const Result<TemplateSet> set = read_templates(text);
    if (!set || !detail::faultless(*set)) continue;
    const Dungeon dungeon = sound(delve({.size = Size{60, 40},
                                         .kinds = {"template:9", "box", "cavern"},
                                         .templates = std::make_shared<TemplateSet>(*set),
                                         .puzzle = {.locks = 1},
                                         .content = {&support::dense_spawns()}},
                                        seed));
    for (const Room& room : dungeon.graph.rooms) used += room.template_name == Name::none ? 0 : 1;
  }
  CHECK(used > 10);
}

TEST_CASE("a default delve is roomy and varied, with junctions, lakes and one vault") {
  const int count = support::seed_count(30);
  int with_junction = 0;
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    const Dungeon dungeon = sound(delve({}, seed));
    const Graph& graph = dungeon.graph;
    const auto cells = dungeon.floors[0].cells();
    CHECK(std::count_if(cells.begin(), cells.end(), [&](Tile tile) {
            return dungeon.legend.walkable(tile);
          }) >= 80 * 50 * 35 / 100);
    std::map<int, int> kinds;
    int junctions = 0;
    int vaults = 0;
    for (const Room& room : graph.rooms) {
      vaults += graph.names[room.role] == "vault" ? 1 : 0;
      ++(room.role == Name::junction
             ? junctions
             : kinds[room.template_name == Name::none ? static_cast<int>(room.shape) : -1]);
    }
    for (const auto& [kind, rooms] : kinds)
      CHECK(2 * rooms <= detail::to_int(graph.rooms.size()) - junctions);
    CHECK(vaults == 1);
    CHECK(count_of(dungeon, "water") + count_of(dungeon, "lava") + count_of(dungeon, "pit") > 10);
    with_junction += junctions > 0 ? 1 : 0;
  }
  CHECK(10 * with_junction >= 9 * count);
}

TEST_CASE("the room at an end is in one piece, whatever its kind") {
  for (int seed = 0; seed < support::seed_count(60); ++seed) {
    const Dungeon dungeon = sound(delve({.size = Size{40, 40},
                                         .kinds = {"cross:9", "box"},
                                         .vaults = 0,
                                         .features = 0,
                                         .terrain = {.lakes = 0, .cover = 0}},
                                        seed));
    CHECK(find_regions(map_of(dungeon, 0)).list.size() == 1);
  }
}

TEST_CASE("floors made one at a time begin where the last one ended") {
  for (const Outline outline : {Outline::disc, Outline::ring, Outline::cross}) {
    DelveOptions options = {.mask = mask_of(outline, 48)};
    for (int floor = 0; floor < support::seed_count(4); ++floor) {
      const Dungeon dungeon = sound(delve(options, floor));
      check_wishes(options, dungeon);
      options.entrance = end_of(dungeon, MarkerKind::goal);
      CHECK(dungeon.floors[0][*options.entrance] == Tile::stairs_down);
    }
  }
}

TEST_CASE("stairs by the outer wall do not stop a deep stack") {
  const DelveOptions options = {
      .size = Size{24, 16}, .floors = 40, .kinds = {"cavern"}, .vaults = 0};
  for (int seed = 0; seed < support::seed_count(2); ++seed)
    check_wishes(options, sound(delve(options, seed)));
}

TEST_CASE("the kinds of room shift from the first floor to the last") {
  const Dungeon dungeon =
      sound(delve({.floors = 3, .kinds = {"Hall"}, .deep_kinds = {"cavern:7"}}, 1));
  std::map<RoomShape, std::vector<int>> counts = {{RoomShape::hall, {0, 0, 0}},
                                                  {RoomShape::cave, {0, 0, 0}}};
  for (const Room& room : dungeon.graph.rooms) {
    if (counts.contains(room.shape)) ++counts[room.shape][detail::to_size(room.at.floor)];
  }
  CHECK(counts[RoomShape::hall][0] > 10);
  CHECK(counts[RoomShape::hall][2] == 0);
  CHECK(counts[RoomShape::cave][0] == 0);
  CHECK(counts[RoomShape::cave][2] > 10);
}

TEST_CASE("a vault's key is elsewhere, and the game can be won without it") {
  for (int seed = 0; seed < support::seed_count(5); ++seed) {
    Graph graph = sound(delve({.vaults = 2, .vault_keys = 100}, seed)).graph;
    REQUIRE(graph.things.size() == 2);
    for (const Thing& key : graph.things) CHECK(graph.names[graph.rooms[key.room].role] != "vault");
    CHECK(std::count_if(graph.links.begin(), graph.links.end(),
                        [](const Link& link) { return link.locked(); }) == 2);
    graph.things.clear();
    CHECK(value_of(solve(graph)).verdict == Verdict::safe);
  }
}

TEST_CASE("a plan's least rooms are there on every seed, or a size is advised that has them") {
  const auto with_rooms = [](const DelveOptions& options, int rooms, int seed) {
    detail::digging::Plan plan = value_of(detail::digging::plan_of(options, free_templates()));
    plan.least_rooms = rooms;
    return detail::digging::build_delve(plan, seed);
  };
  DelveOptions options = {.size = Size{40, 30}};
  const Result<Dungeon> small = with_rooms(options, 20, 1);
  REQUIRE(refused(small, "no space for 20 rooms on every seed; set size to "));
  CHECK(with_rooms(options, 20, 2).error() == small.error());
  const std::string size = small.error().advice.at(0).value;
  options.size = Size{std::stoi(size), std::stoi(size.substr(size.find('x') + 1))};
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    const Graph graph = value_of(with_rooms(options, 20, seed)).graph;
    CHECK(std::count_if(graph.rooms.begin(), graph.rooms.end(),
                        [](const Room& room) { return room.role != Name::junction; }) >= 20);
  }
  CHECK(refused(with_rooms({.mask = mask_of(Outline::disc, 32)}, 20, 1), "; set floors to "));
}

TEST_CASE("a delve that cannot be made says why") {
  CHECK(refused(delve({.size = Size{24, 16}, .vaults = 9}, 1), "; set vaults to "));
  CHECK(refused(delve({.size = Size{24, 16}, .lair = 30}, 1), "; set lair to "));
  CHECK(refused(delve({.entrance = Point{0, 0}}, 1), "in a corner"));
  CHECK(refused(delve({.entrance = Point{80, 3}}, 1), "the x of entrance"));
  CHECK(refused(delve({.entrance = Point{9, 9}, .exit = Point{11, 9}}, 1), "under 6 tiles apart"));
  CHECK(refused(delve({.kinds = {"igloo:2"}}, 1), "\"igloo\" is not"));
  CHECK(refused(delve({.size = Size{50, 50}, .mask = mask_of(Outline::disc, 40)}, 1),
                "set size to 40x40"));
  CHECK(refused(delve({.mask = Mask({23, 30}, true)}, 1), "takes 24x16; widen the mask"));
  CHECK(refused(delve({.mask = Mask({30, 30}), .entrance = Point{9, 9}}, 1), "widen the mask"));
  CHECK(refused(delve({.mask = Mask({30, 30})}, 1), "nowhere three tiles wide"));
}

}  // namespace delves
