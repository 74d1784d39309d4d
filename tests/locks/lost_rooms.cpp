// The rooms that can be lost for good: against brute force, and in temples that promise none.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "support/reference_solver.hpp"
#include "support/seeds.hpp"
#include "support/tiny_graphs.hpp"

namespace losing_rooms {

using namespace warren;

LostRooms lost_in(const Graph& graph, SolveOptions options = {}) {
  options.lost_rooms = true;
  return solve(graph, options)->lost_rooms.value();
}

bool in_reach_after(const Graph& graph, std::span<const Step> steps, RoomId room,
                    SolveOptions options) {
  const Result<State> state = replay(graph, steps, options);
  REQUIRE(state);
  REQUIRE(std::ranges::count(graph.goals, state->room) == 0);
  options.from = *state;
  return support::reference_solve(graph, options).reached[room];
}

LostRooms as_brute_force_has_it(const Graph& graph, const SolveOptions& options) {
  support::ReferenceSolver reference(graph, options);
  const support::Reference all = reference.run();
  REQUIRE(all.verdict != Verdict::unknown);
  std::vector<RoomId> rooms;
  bool by_a_move = false;
  for (RoomId room = 0; room < graph.rooms.size(); ++room) {
    if (!reference.can_lose(room)) continue;
    rooms.push_back(room);
    by_a_move = by_a_move || all.reached[room];
  }
  LostRooms lost = lost_in(graph, options);
  REQUIRE(lost.limit.empty());
  REQUIRE(lost.rooms == rooms);
  REQUIRE(lost.verdict == (rooms.empty() ? Verdict::safe : Verdict::trap));
  REQUIRE(lost.steps.empty() != by_a_move);
  if (!by_a_move) return lost;
  const std::span<const Step> steps = lost.steps;
  REQUIRE(std::ranges::count(steps, lost.room, &Step::room) == 0);
  REQUIRE_FALSE(in_reach_after(graph, steps, lost.room, options));
  REQUIRE(in_reach_after(graph, steps.first(steps.size() - 1), lost.room, options));
  return lost;
}

// One key, and two vaults that winning does not take.
Graph two_vaults() {
  return *make_graph(
      {.start = "hall",
       .goals = {"exit"},
       .rooms = {{.id = "hall", .keys = {"gold"}}, {.id = "east"}, {.id = "west"}, {.id = "exit"}},
       .links = {{.from = "hall", .to = "east", .key = "gold"},
                 {.from = "hall", .to = "west", .key = "gold"},
                 {.from = "hall", .to = "exit"}}});
}

TEST_CASE("a safe graph can lose rooms, which are reported only if asked for") {
  const Graph graph = two_vaults();
  CHECK_FALSE(solve(graph)->lost_rooms);
  CHECK(solve(graph, {.lost_rooms = true})->verdict == Verdict::safe);
  const LostRooms lost = as_brute_force_has_it(graph, {});
  CHECK(lost.rooms == std::vector<RoomId>{1, 2});
  CHECK(lost.room == 1);
  CHECK(lost.steps.back().action == Action::unlock);
  CHECK(lost.steps.back().link == 1);
  CHECK(lost_in(graph, {.steps = false}).steps.empty());
}

TEST_CASE("the lost rooms are those of brute force, from the beginning and from the middle") {
  std::array<int, 2> seen = {};  // With none, and with steps.
  const int count = support::seed_count(200);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Graph graph = support::dense_graph(random);
    SolveOptions options = {.warp_to_start = random.chance(30)};
    const LostRooms lost = as_brute_force_has_it(graph, options);
    seen[0] += lost.rooms.empty() ? 1 : 0;
    seen[1] += lost.steps.empty() ? 0 : 1;
    support::ReferenceSolver reference(graph, options);
    const auto states = static_cast<std::uint32_t>(reference.run().states);
    options.from = reference.state(random.below(states));
    if (random.chance(10)) graph.goals.push_back(graph.start);
    as_brute_force_has_it(graph, options);
  }
  for (const int each : seen) CHECK(each >= count / 20);
}

TEST_CASE("what is not proved of lost rooms is unknown") {
  const Graph graph = two_vaults();
  int cut_short = 0;
  for (int budget = 1; budget < 40; ++budget) {
    const LostRooms lost = lost_in(graph, {.budget = budget});
    CHECK(lost.verdict == (lost.rooms.empty() ? Verdict::unknown : Verdict::trap));
    CHECK((lost.rooms.size() == 2 || lost.limit.find("budget") != std::string::npos));
    cut_short += lost.verdict == Verdict::unknown ? 1 : 0;
  }
  CHECK(cut_short > 0);

  Graph doubted = graph;
  doubted.doubts.push_back({DoubtKind::unread_barrier});
  CHECK(lost_in(doubted).verdict == Verdict::unknown);
  Graph attached = graph;
  attached.attachments.push_back({.link = 0, .rooms = {0}});
  CHECK(lost_in(attached).verdict == Verdict::unknown);
}

TEST_CASE("a temple loses no room if it is asked not to") {
  const int count = support::seed_count(3);
  for (const char* story : {"classic", "wings", "item_first", "switch", "pursuit", "any"}) {
    for (int seed = 0; seed < count; ++seed) {
      Random<> random(seed);
      TempleOptions options = {.rooms = random.between(20, 44),
                               .floors = random.between(1, 2),
                               .stories = {story},
                               .lost_rooms = false};
      if (random.chance(40)) options.held = {"bombs", "flippers"};
      if (options.rooms > 35 && random.chance(40)) options.items = {"hookshot", "bow"};
      if (options.rooms > 35 && random.chance(30)) options.floors = 3;
      CAPTURE(options.stories[0]);
      CAPTURE(seed);
      const Result<Dungeon> dungeon = temple(options, seed);
      REQUIRE(dungeon);
      CHECK(lost_in(dungeon->graph, {.steps = false}).verdict == Verdict::safe);
    }
  }
  CHECK_FALSE(temple({.stories = {"descent"}, .lost_rooms = false}, 1));
  CHECK(lost_in(temple({.stories = {"descent"}}, 1)->graph).verdict == Verdict::trap);
}

}  // namespace losing_rooms
