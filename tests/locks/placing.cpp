#include <doctest/doctest.h>

#include <algorithm>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/puzzles.hpp"
#include "support/random_graphs.hpp"
#include "support/reference_solver.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::refused;
using support::value_of;

TEST_CASE("any graph takes as many gates as its tree has doors, and brute force finds it safe") {
  for (int seed = 0; seed < support::seed_count(300); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Graph graph = support::random_graph({2 + seed % 9, seed % 5, 0, 0, 0, 0, 0}, random);
    graph.goals.clear();
    graph.held.clear();
    pace_rooms(graph);
    int doors = static_cast<int>(graph.rooms.size()) - 1;
    const auto some = [&](int most) {
      const int count = random.between(0, std::min(most, doors));
      doors -= count;
      return count;
    };
    LockOptions options = {.side_rooms = 50, .shortcuts = 40, .drops = 40};
    options.boss_key = some(1) == 1;
    options.toggle_gates = some(3);
    if (some(1) == 1) options.items = {"bow"};
    if (some(1) == 1) options.held = {"boots"};
    options.locks = seed % 2 == 0 ? doors : random.between(0, doors);
    const Graph locked = value_of(place_locks(graph, options, seed));
    REQUIRE(support::reference_solve(locked).verdict == Verdict::safe);
    REQUIRE(solve(locked)->states == 0);
    support::require_puzzle(locked, *options.locks, *options.boss_key);
    options.locks = doors + 1;
    REQUIRE(refused(place_locks(graph, options, seed), "the most is " + std::to_string(doors)));
  }
}

TEST_CASE("the stage says what it did with each loop, and its corridors go with it") {
  LoopReport all;
  for (int seed = 0; seed < 40; ++seed) {
    const Layout layout = *place_bsp({.loops = 100}, seed);
    LoopReport report;
    const Layout locked = value_of(
        place_locks(layout, {.locks = 2, .items = {"bow", "oar"}, .shortcuts = 30, .drops = 30},
                    seed, &report));
    const Graph& graph = locked.graph;
    REQUIRE(graph.links.size() + report.removed.size() == layout.graph.links.size());
    for (const LinkId id : report.drops) {
      REQUIRE(graph.links[id].one_way);
      REQUIRE(graph.rooms[graph.links[id].to].tier < graph.rooms[graph.links[id].from].tier);
    }
    for (const LinkId id : report.shortcuts) {
      const Link& link = graph.links[id];
      const Thing latch = {link.from, ThingKind::item, graph.needs_of(link).front()};
      REQUIRE(std::count(graph.things.begin(), graph.things.end(), latch) == 1);
      REQUIRE(graph.rooms[link.to].tier < graph.rooms[link.from].tier);
    }
    for (const LinkId id : report.gated) REQUIRE(graph.links[id].needs.count == 1);
    support::sound(populate(value_of(carve(locked, seed)), {}, seed));
    if (!report.drops.empty()) all.drops = report.drops;
    if (!report.shortcuts.empty()) all.shortcuts = report.shortcuts;
    if (!report.gated.empty()) all.gated = report.gated;
    if (!report.removed.empty()) all.removed = report.removed;
  }
  CHECK_FALSE(
      (all.drops.empty() || all.shortcuts.empty() || all.gated.empty() || all.removed.empty()));
}

TEST_CASE("an item that is held gets a gate but is not placed") {
  const Graph graph =
      value_of(zelda({.puzzle = {.items = {"bow", "oar"}, .held = {"oar"}}}, 1)).graph;
  const Name oar = graph.names.find("oar");
  CHECK(graph.held == std::vector{oar});
  CHECK(std::count(graph.needs.begin(), graph.needs.end(), oar) > 0);
  for (const Thing& thing : graph.things) CHECK(thing.name != oar);
}

TEST_CASE("what the stage cannot do is an error") {
  CHECK(refused(zelda({.rooms = 8, .puzzle = {.locks = 12}}, 1),
                "12 locks do not fit in 8 rooms beside the other gates; the most is 6"));
  CHECK(zelda({.rooms = 8, .puzzle = {.locks = 6}}, 1));
  CHECK(refused(zelda({.puzzle = {.locks = -1}}, 1), "locks is -1"));
  CHECK(refused(zelda({.puzzle = {.items = {"bow", "bow"}}}, 1), "listed twice"));
  CHECK(refused(zelda({.puzzle = {.items = {"boss_key"}}}, 1), "cannot be"));
  CHECK(refused(place_locks(zelda({}, 1)->graph, {.locks = 1}, 1), "no locks"));
  CHECK(refused(place_locks(Graph{.rooms = {{}, {}}, .goals = {1}}, {}, 1),
                "no links lead to the goal"));
}

TEST_CASE("default zelda puzzles are worth playing") {
  int keys = 0, met_lock_first = 0, in_dead_ends = 0, boss_depth = 0, relaxed = 0,
      key_a_floor_away = 0;
  int with_a_way_back = 0;
  const int count = support::seed_count(400);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    const Graph graph = value_of(zelda({}, seed)).graph;
    const Room& boss = graph.rooms[graph.goals[0]];
    REQUIRE(boss.intensity == 100);
    REQUIRE(boss.critical);
    REQUIRE(graph.things_in(graph.goals[0]).empty());
    boss_depth += boss.depth;
    std::vector<int> open_doors(graph.rooms.size());
    bool way_back = false;
    for (const Link& link : graph.links) {
      way_back = way_back || graph.rooms[link.to].tier < graph.rooms[link.from].tier;
      for (const RoomId room : {link.from, link.to}) open_doors[room] += link.locked() ? 0 : 1;
      relaxed += graph.rooms[link.to].intensity < graph.rooms[link.from].intensity ? 1 : 0;
    }
    with_a_way_back += way_back ? 1 : 0;
    for (RoomId id = 0; id < graph.rooms.size(); ++id) {
      const Room& room = graph.rooms[id];
      REQUIRE(room.depth <= boss.depth);
      int here = 0;
      for (const Thing& thing : graph.things_in(id)) {
        here += thing.kind == ThingKind::key || thing.name == Name::boss_key ? 1 : 0;
        if (thing.name == Name::boss_key) REQUIRE(room.critical);
        if (thing.name != Name::small_key) continue;
        // A player who explores outward from the start comes to a door of this stage before this
        // key.
        bool met = false;
        for (const Link& link : graph.links) {
          if (link.key != Name::small_key) continue;
          const Room& a = graph.rooms[link.from];
          const Room& b = graph.rooms[link.to];
          met = met ||
                (std::min(a.depth, b.depth) < room.depth && std::min(a.tier, b.tier) <= room.tier &&
                 std::max(a.tier, b.tier) > room.tier);
        }
        ++keys;
        met_lock_first += met ? 1 : 0;
        in_dead_ends += open_doors[id] <= 1 ? 1 : 0;
      }
      REQUIRE(here <= (id == graph.start ? 0 : 1));
    }
    const Graph tall = value_of(zelda({.floors = 3}, seed)).graph;
    std::array<int, 3> balance = {};
    for (const Link& link : tall.links) {
      balance.at(static_cast<std::size_t>(tall.rooms[link.from].at.floor)) +=
          link.key == Name::small_key ? 1 : 0;
    }
    for (const Thing& thing : tall.things) {
      balance.at(static_cast<std::size_t>(tall.rooms[thing.room].at.floor)) -=
          thing.name == Name::small_key ? 1 : 0;
    }
    key_a_floor_away += balance != std::array<int, 3>{} ? 1 : 0;
  }
  CHECK(met_lock_first > keys * 2 / 3);
  CHECK(in_dead_ends > keys * 2 / 3);
  CHECK(boss_depth >= 8 * count);
  CHECK(relaxed >= 2 * count);
  CHECK(key_a_floor_away > count / 10);
  CHECK(with_a_way_back > count / 2);
}

TEST_CASE(
    "a dungeon of 10,000 rooms and 500 locks is proved safe with no search, and its solution "
    "replays") {
  const Graph graph = value_of(zelda({.rooms = 10'000, .puzzle = {.locks = 500}}, 1)).graph;
  const SolveReport report = *solve(graph);
  CHECK(report.verdict == Verdict::safe);
  CHECK(report.states == 0);
  CHECK(value_of(replay(graph, report.solution)).room == graph.goals[0]);
}
