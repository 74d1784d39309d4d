#include <doctest/doctest.h>

#include <algorithm>
#include <climits>
#include <random>
#include <set>

#include <warren/layout/detail/partition.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/puzzles.hpp"
#include "support/reference_solver.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::refused;
using support::sound;
using support::value_of;

namespace {

// Any puzzle that `doors` doors can hold.
LockOptions any_puzzle(int doors, Random<>& random) {
  const auto some = [&](int most) {
    const int count = random.between(0, std::clamp(doors, 0, most));
    doors -= count;
    return count;
  };
  LockOptions puzzle;
  puzzle.locks = some(6);
  puzzle.boss_key = some(1) == 1;
  puzzle.items = std::vector<std::string>(static_cast<std::size_t>(some(1)), "bow");
  puzzle.toggle_gates = some(3);
  puzzle.side_rooms = random.between(0, 100);
  puzzle.shortcuts = random.between(0, 60);
  puzzle.drops = random.between(0, 60);
  return puzzle;
}

// From the least that fits, so that thin and tiny maps are common.
Size any_size(int least, Random<>& random) {
  const int width = least + random.between(0, random.chance(30) ? 4 : 130);
  return {width, least + random.between(0, random.chance(30) ? 4 : 60)};
}

RoomStyle any_style(Random<>& random) {
  RoomStyle style;
  style.most_side = random.between(6, 20);
  style.aspect = random.between(100, 300);
  style.round = random.between(0, 50);
  style.caves = random.between(0, 50);
  return style;
}

PopulateOptions any_content(int seed) {
  return {seed % 4 == 0 ? nullptr : &support::dense_spawns(), seed % 60};
}

Dungeon keeps_its_promises(Result<Dungeon> made, const LockOptions& puzzle) {
  Dungeon dungeon = sound(std::move(made));
  support::require_puzzle(dungeon.graph, puzzle.locks.value_or(0), puzzle.boss_key.value_or(false));
  if (dungeon.graph.rooms.size() <= 10)
    REQUIRE(support::reference_solve(dungeon.graph).verdict == Verdict::safe);
  return dungeon;
}

template <class Test>
void for_many_seeds(Test test) {
  for (int seed = 0; seed < support::seed_count(200); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    test(seed, random);
  }
}

}  // namespace

TEST_CASE("bsp is sound over sizes, styles and puzzles") {
  for_many_seeds([](int seed, Random<>& random) {
    BspOptions options = {
        .room = any_style(random), .corridor_width = 1 + seed % 7 / 2 % 4, .loops = seed % 101};
    options.least_leaf = std::max(random.between(6, 12), 2 * options.corridor_width + 4);
    options.size = any_size(options.least_leaf, random);
    options.puzzle =
        any_puzzle(detail::fewest_leaves({options.size, options.least_leaf, 0}) - 1, random);
    options.content = any_content(seed);
    keeps_its_promises(bsp(options, seed), options.puzzle);
  });
}

TEST_CASE("rooms is sound and exact, up to as many as fit") {
  for_many_seeds([](int seed, Random<>& random) {
    const int width = 1 + seed % 5 / 2;
    RoomsOptions options = {
        .size = any_size(width + 4, random), .corridor_width = width, .loops = seed % 101};
    const int most = detail::most_leaves({options.size.width + width, options.size.height + width},
                                         2 * width + 4);
    options.rooms = seed % 3 == 0 ? most : random.between(1, most);
    options.room = any_style(random);
    options.puzzle = any_puzzle(options.rooms - 1, random);
    options.content = any_content(seed);
    const Graph graph = keeps_its_promises(rooms(options, seed), options.puzzle).graph;
    REQUIRE(static_cast<int>(graph.rooms.size()) == options.rooms);
    REQUIRE(sound(rooms({.size = {100, 100}, .rooms = 50}, seed)).graph.rooms.size() == 50);
  });
}

TEST_CASE("slots is sound and exact, up to a full grid") {
  for_many_seeds([](int seed, Random<>& random) {
    SlotsOptions options = {
        .slots = {2 + seed % 7, 1 + seed % 5}, .floors = 1 + seed % 3, .loops = seed % 101};
    const int most = options.slots.width * options.slots.height * options.floors;
    options.rooms =
        seed % 4 == 0 ? most : random.between(options.floors == 1 ? 1 : 2 * options.floors, most);
    options.sprawl = random.between(0, 100);
    options.slot_size = {5 + seed % 11, 5 + seed % 6};
    options.puzzle = any_puzzle(options.rooms - options.floors, random);
    options.content = any_content(seed);
    const Graph graph = keeps_its_promises(slots(options, seed), options.puzzle).graph;
    REQUIRE(static_cast<int>(graph.rooms.size()) == options.rooms);
    REQUIRE(graph.rooms[graph.goals[0]].at.floor == options.floors - 1);
  });
}

TEST_CASE("zelda is sound with templates and dense spawns, and its defaults suit any room count") {
  for_many_seeds([](int seed, Random<>& random) {
    ZeldaOptions options = {.rooms = 6 + seed % 40, .floors = 1 + seed % 3, .loops = seed % 101};
    options.puzzle = any_puzzle(options.rooms - options.floors, random);
    options.content = {&support::dense_spawns(), 30};
    keeps_its_promises(zelda(options, seed), options.puzzle);
    REQUIRE(static_cast<int>(sound(zelda({.rooms = 1 + seed % 50}, seed)).graph.rooms.size()) ==
            1 + seed % 50);
  });
}

TEST_CASE("isaac is sound with templates and dense spawns") {
  for_many_seeds([](int seed, Random<>& random) {
    IsaacOptions options = {
        .rooms = 6 + seed % 30, .large_rooms = seed % 101, .loops = seed % 3 * 40};
    options.puzzle = any_puzzle(*options.rooms - 3, random);
    options.content = {&support::dense_spawns(), 30};
    keeps_its_promises(isaac(options, seed), options.puzzle);
  });
}

TEST_CASE("each depth of an isaac run is another floor") {
  std::set<std::uint64_t> floors;
  for (int depth = 1; depth <= 9; ++depth) floors.insert(fingerprint(*isaac({.depth = depth}, 7)));
  CHECK(floors.size() == 9);
}

TEST_CASE("locks placed after a secret room hide nothing in it") {
  for (int seed = 0; seed < 100; ++seed) {
    const Layout layout = *place_secret_room(*place_slots({.rooms = 12}, seed), seed);
    const Graph graph = place_locks(layout, {.locks = 3, .boss_key = true}, seed)->graph;
    CAPTURE(seed);
    CHECK(graph.things_in(12).empty());
    CHECK(solve(graph)->verdict == Verdict::safe);
  }
}

TEST_CASE("the goal of hand-placed rooms is their boss, and never their shop") {
  const auto goal_with = [](RoomId room, Name role) {
    Layout layout{.size = {48, 12}};
    for (const int x : {2, 16, 30}) add_room(layout, {x, 2, 6, 6});
    layout.graph.rooms[room].role = role;
    return connect_rooms(layout, {.loops = 0}, 7)->graph.goals;
  };
  CHECK(goal_with(1, Name::normal) == std::vector<RoomId>{2});
  CHECK(goal_with(1, Name::boss) == std::vector<RoomId>{1});
  CHECK(goal_with(2, Name::shop) == std::vector<RoomId>{1});
}

TEST_CASE("isaac keeps its rules") {
  std::set<std::pair<int, std::size_t>> counts;
  std::set<std::string> shapes;
  for_many_seeds([&](int seed, Random<>&) {
    REQUIRE(sound(isaac({.rooms = 8}, seed)).graph.rooms.size() == 9);
    const int depth = 1 + seed % 5;
    const Graph graph = sound(isaac({.depth = depth, .large_rooms = 40}, seed)).graph;
    counts.insert({depth, graph.rooms.size() - 1});
    Graph open = graph;
    std::erase_if(open.links, [](const Link& link) { return link.kind == LinkKind::secret; });
    const auto ends = detail::dead_ends(open);
    REQUIRE(ends.size() >= (depth == 1 ? 5 : 6));
    std::multiset<Name> roles;
    for (const auto end : ends) roles.insert(graph.rooms[end.room].role);
    for (const Name role : {Name::boss, Name::shop, Name::treasure})
      REQUIRE(roles.count(role) == 1);
    const Room& boss = graph.rooms[graph.goals[0]];
    const Room& secret = graph.rooms.back();
    REQUIRE(boss.depth >= 2);
    REQUIRE(secret.role == Name::secret);
    REQUIRE(manhattan(graph.slots_of(secret)[0].cell, graph.slots_of(boss)[0].cell) > 1);
    for (const Room& room : graph.rooms) {
      REQUIRE((room.depth <= boss.depth || &room == &secret));
      shapes.insert(detail::say({room.bounds.size(), " ", room.slots.count}));
    }
    const SolveReport report = *solve(graph);
    for (const RoomId room : report.unreachable) {  // The player may never find a gold key.
      REQUIRE((graph.rooms[room].role == Name::shop || graph.rooms[room].role == Name::treasure));
    }
  });
  CHECK(counts ==
        decltype(counts){
            {1, 8}, {1, 9}, {2, 11}, {2, 12}, {3, 15}, {3, 16}, {4, 18}, {4, 19}, {5, 20}});
  CHECK(shapes.size() == 5);
}

TEST_CASE("a game writes rules for its own special rooms") {
  IsaacOptions options = {.rooms = 17, .specials = {}};
  for (const char* role : {"a", "b", "c", "d", "e", "f"}) options.specials.push_back({role});
  options.specials.push_back({"gate", Placement::nearest, 100, "bone"});
  options.specials.push_back({"altar", Placement::anywhere, 50});
  int altars = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Graph graph = sound(isaac(options, seed)).graph;
    std::multiset<std::string_view> roles;
    for (const Room& room : graph.rooms) roles.insert(graph.names[room.role]);
    for (const char* role : {"a", "f", "gate"}) REQUIRE(roles.count(role) == 1);
    altars += static_cast<int>(roles.count("altar"));
  }
  CHECK(altars > 35);
  CHECK(altars < 65);
  options.rooms = 9;
  CHECK(refused(isaac(options, 1), "rooms is 9; set rooms to 13"));
  CHECK(refused(isaac({.specials = {{.role = "shop", .key = "small"}}}, 1),
                "could strand the player"));
}

TEST_CASE("a recipe is its public stages") {
  const LockOptions puzzle = {.locks = 2, .boss_key = true};
  const PopulateOptions content = {&support::dense_spawns(), 20};
  const auto by_stages = [&](Result<Layout> layout) {
    return *populate(*carve(*place_locks(value_of(std::move(layout)), puzzle, 5), 5), content, 5);
  };
  CHECK(*bsp({.puzzle = puzzle, .content = content}, 5) == by_stages(place_bsp({}, 5)));
  CHECK(*rooms({.puzzle = puzzle, .content = content}, 5) == by_stages(place_scattered({}, 5)));
  CHECK(*slots({.puzzle = puzzle, .content = content}, 5) == by_stages(place_slots({}, 5)));

  const Seed floor = Seed(5).split(IsaacOptions{}.depth);
  Layout layout =
      *place_special_rooms(*place_branches({12, 6}, floor), IsaacOptions{}.specials, floor);
  layout = value_of(place_secret_room(value_of(place_locks(layout, puzzle, floor)), floor));
  CHECK(*isaac({.rooms = 12, .puzzle = puzzle, .content = content}, 5) ==
        *populate(value_of(stamp_rooms(layout, default_templates(), floor)), content, floor));
}

TEST_CASE("generators run on another engine") {
  using Other = std::mt19937_64;
  CHECK(sound(bsp<Other>({}, 1)) != sound(bsp({}, 1)));
  CHECK(sound(bsp<Other>({}, 1)) == sound(bsp<Other>({}, 1)));
  CHECK(sound(rooms<Other>({}, 1)) != sound(rooms({}, 1)));
  CHECK(sound(zelda<Other>({}, 1)) != sound(zelda({}, 1)));
}

TEST_CASE("what cannot be made is refused with its cause") {
  for (const Size size : {Size{0, 0}, {1, 1}, {3, 3}, {4, 200}, {-80, 50}, {INT_MIN, INT_MIN}}) {
    CHECK(refused(bsp({.size = size}, 1), "holds no room; the least is 8x8"));
    CHECK(refused(rooms({.size = size}, 1), "holds no room; the least is 5x5"));
  }
  for (const Size size : {Size{99999, 99999}, {16384, 16384}, {INT_MAX, INT_MAX}}) {
    CHECK(refused(bsp({.size = size}, 1), "too large"));
    CHECK(refused(rooms({.size = size}, 1), "too large"));
  }
  CHECK(refused(slots({.rooms = 257}, 1), "257 rooms do not fit on 16x16 slots; the most is 256"));
  CHECK(refused(rooms({.size = {40, 40}, .rooms = 900}, 1), "the most is 36"));
  CHECK(refused(rooms({.room = {.least_side = 90, .most_side = 90}}, 1), "the least is 92x92"));
  CHECK(refused(zelda({.rooms = -4}, 1), "rooms is -4"));
  CHECK(refused(zelda({.rooms = 5, .floors = 3}, 1), "3 floors need at least 6 rooms"));
  CHECK(refused(bsp({.size = {20, 20}, .puzzle = {.locks = 9}}, 1), "the most is 3"));
}
