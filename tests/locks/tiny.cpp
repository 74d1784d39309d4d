// The solver against brute force on graphs so small, and so dense, that every rule meets every
// other.
#include <doctest/doctest.h>

#include <array>

#include <warren/locks/detail/solver/puzzle_builder.hpp>
#include <warren/locks/detail/solver/retrace.hpp>
#include <warren/warren.hpp>

#include "support/random_graphs.hpp"
#include "support/seeds.hpp"
#include "support/solver_trial.hpp"
#include "support/tiny_graphs.hpp"

using namespace warren;

namespace {

// From every state, and with and without a warp.
std::string faults_of_solver(const Graph& graph, std::size_t luck) {
  return support::SolverTrial(graph, false).check(SIZE_MAX, luck) +
         support::SolverTrial(graph, true).check(SIZE_MAX, luck);
}

// A key and a door in each room of a row.
Graph row_of_doors(RoomId doors, int cost = 1) {
  return support::row_graph(doors, [&](Graph& row, LinkId id) {
    row.links[id].key = Name::small_key;
    row.links[id].cost = static_cast<std::uint8_t>(cost);
    for (int i = 0; i < cost; ++i) row.add_thing({id, ThingKind::key, Name::small_key});
  });
}

}  // namespace

TEST_CASE("the solver and its hints are right on every graph of the smallest sizes" *
          doctest::test_suite("slow")) {
  const int larger = support::seed_count(0) > 0 ? 3 : 0;
  std::size_t count = 0;
  for (const auto& [rooms, size] : {std::pair(2U, 4), std::pair(3U, 4), std::pair(4U, 3)}) {
    support::EveryGraph(rooms, size + larger, [&](const Graph& graph) {
      ++count;
      CAPTURE(count);
      REQUIRE(faults_of_solver(graph, Seed(count).split(0).value >> 40) == "");
    });
  }
  CHECK(count > 3'000);
}

TEST_CASE("the solver and its hints are right on dense graphs, with any of its shortcuts off") {
  std::array<int, 4> verdicts = {};
  const int count = support::seed_count(300);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph = support::dense_graph(random);
    for (const bool warp : {false, true}) {
      support::SolverTrial trial(graph, warp);
      REQUIRE(trial.check(8, random.below(1U << 24)) == "");
      ++verdicts.at(static_cast<std::size_t>(trial.verdict()));
    }
  }
  for (const Verdict verdict : {Verdict::safe, Verdict::trap, Verdict::unsolvable})
    CHECK(verdicts.at(static_cast<std::size_t>(verdict)) > count / 8);
}

TEST_CASE("the key count does not rely on a key that may have paid in place of another") {
  for (const int seed : {3'596'971, 6'085'260}) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph = support::dense_graph(random);
    support::SolverTrial trial(graph, true);
    CHECK(trial.verdict() == Verdict::trap);
    CHECK(trial.check() == "");
    CHECK(trial.check_other_ways(1U << static_cast<int>(detail::Shortcut::quick_looks)) == "");
  }
}

TEST_CASE("an item that may be brought down a drop shuts the way on") {
  for (const std::vector<std::string>& toll : {std::vector<std::string>{}, {"gem", "gem"}}) {
    const Graph graph = *make_graph(
        {.start = "camp",
         .goals = {"boat"},
         .rooms = {{.id = "camp", .items = {"gem", "gem"}}, {.id = "beach"}, {.id = "boat"}},
         .links = {{.from = "camp", .to = "beach", .needs = toll, .one_way = true},
                   {.from = "beach", .to = "boat", .unless = {"gem"}}}});
    CHECK(solve(graph)->verdict == (toll.empty() ? Verdict::trap : Verdict::unsolvable));
    CHECK(faults_of_solver(graph, 0) == "");
  }
}

TEST_CASE("whoever has shown two of an item has one, though they are then given a third") {
  const Graph graph = *make_graph(
      {.start = "camp",
       .goals = {"boat"},
       .rooms = {{.id = "camp", .items = {"gem", "gem"}},
                 {.id = "beach", .items = {"gem"}, .forced = true},
                 {.id = "boat"}},
       .links = {{.from = "camp", .to = "beach", .needs = {"gem", "gem"}, .one_way = true},
                 {.from = "beach", .to = "boat", .unless = {"gem"}}}});
  CHECK(solve(graph)->verdict == Verdict::unsolvable);
  CHECK(faults_of_solver(graph, 0) == "");
}

TEST_CASE("keys that were carried through a door that then shut no longer lie before it") {
  const Graph graph =
      *make_graph({.start = "hall",
                   .goals = {"exit"},
                   .rooms = {{.id = "hall", .keys = {"k", "k", "k", "k"}},
                             {.id = "bridge", .keys = {"k"}},
                             {.id = "shrine", .items = {"idol"}, .forced = true},
                             {.id = "closet"},
                             {.id = "vault"},
                             {.id = "exit"}},
                   .links = {{.from = "hall", .to = "bridge", .key = "k", .unless = {"idol"}},
                             {.from = "bridge", .to = "shrine"},
                             {.from = "shrine", .to = "hall", .key = "k"},
                             {.from = "shrine", .to = "closet", .key = "k"},
                             {.from = "shrine", .to = "vault", .key = "k", .cost = 2},
                             {.from = "shrine", .to = "exit"}}});
  CHECK(solve(graph, {.warp_to_start = true})->verdict == Verdict::trap);
  CHECK(support::SolverTrial(graph, true).check(100) == "");
}

TEST_CASE("every shortcut steps aside for a rule that it does not name") {
  using detail::Shortcut;
  detail::PuzzleGraph puzzle;
  puzzle.rules.set(detail::Rule::unless);
  CHECK(puzzle.allows(Shortcut::key_count));
  CHECK_FALSE(puzzle.allows(Shortcut::tree_proof));
  puzzle.rules.set(static_cast<detail::Rule>(31));
  for (int i = 0; i <= static_cast<int>(Shortcut::quick_looks); ++i)
    CHECK_FALSE(puzzle.allows(static_cast<Shortcut>(i)));
}

TEST_CASE("a hint after a theft of keys says that the game is lost") {
  const Graph graph = row_of_doors(3);
  const Solver solver = *Solver::make(graph);
  CHECK(solver.hint({.keys = {Name::small_key}, .taken = {0}})->verdict == Verdict::safe);
  CHECK(solver.hint({.taken = {0}})->verdict == Verdict::unsolvable);
}

TEST_CASE("the play that led to a state is found again, so that its hint needs no search") {
  const Graph graph = zelda({.rooms = 100}, 1)->graph;
  const State origin = first_state(graph);
  const detail::PuzzleGraph puzzle = detail::PuzzleBuilder(graph, origin, false).build();
  for (const State& state : support::states_of_play(graph, 1, 10))
    CHECK(detail::play_leads_to(graph, puzzle, origin, state));
}

TEST_CASE("a row of thousands of doors is judged on a small share of the budget") {
  constexpr RoomId doors = 2'000;
  const SolveOptions options = {.budget = 5'000};
  CHECK(solve(row_of_doors(doors, 2), options)->verdict == Verdict::safe);
  for (const RoomId at : {0U, doors / 2, doors - 1}) {
    Graph graph = row_of_doors(doors);
    const LinkId closet =
        graph.add_link({.from = at, .to = graph.add_room({}), .key = Name::small_key});
    const SolveReport report = *solve(graph, options);
    REQUIRE(report.verdict == Verdict::trap);
    CHECK(report.trap.back().link == closet);
    CHECK(replay(graph, report.solution)->room == doors);
  }
  Graph graph = row_of_doors(doors);
  graph.things.erase(graph.things.end() - 5);
  const SolveReport report = *solve(graph, options);
  CHECK(report.verdict == Verdict::unsolvable);
  CHECK(report.blocked == std::vector<LinkId>{doors - 5});
}
