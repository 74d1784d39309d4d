#include <doctest/doctest.h>

#include <warren/warren.hpp>

#include "support/random_graphs.hpp"
#include "support/seeds.hpp"

using namespace warren;

TEST_CASE("a hint is never unknown, and needs no search, wherever play has led") {
  for (int seed = 0; seed < 1 + support::seed_count(0) / 50; ++seed) {
    CAPTURE(seed);
    const Graph graph = zelda({.rooms = 300}, seed)->graph;
    const Solver solver = *Solver::make(graph);
    for (const State& state : support::states_of_play(graph, seed, 30)) {
      const SolveReport report = *solve(graph, {.budget = 200, .from = state});
      REQUIRE(report.verdict == Verdict::safe);
      REQUIRE(solver.hint(state)->step == report.solution.front());
    }
  }
}

TEST_CASE("a hint names the same errand all the way to it") {
  for (int seed = 0; seed < support::seed_count(10); ++seed) {
    CAPTURE(seed);
    const Graph graph = zelda({}, seed)->graph;
    const Solver solver = *Solver::make(graph);
    State state = first_state(graph);
    for (Hint hint = *solver.hint(state); hint.step;) {
      REQUIRE((hint.errand->action != Action::go || hint.errand->room == graph.goals[0]));
      REQUIRE(play(graph, state, *hint.step));
      const Hint next = *solver.hint(state);
      if (hint.step != hint.errand) REQUIRE(next.errand == hint.errand);
      hint = next;
    }
    CHECK(state.room == graph.goals[0]);
  }
}

TEST_CASE("a prepared solver's hints win, and tell when the game is lost") {
  int lost = 0;
  for (int seed = 0; seed < support::seed_count(200); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph = support::small_random_graph(random);
    const SolveOptions options{.warp_to_start = random.chance(25)};
    const Solver solver = *Solver::make(graph, options);
    const SolveReport report = *solve(graph, options);
    REQUIRE(solver.verdict() == report.verdict);
    if (report.verdict == Verdict::unsolvable) continue;
    State state = first_state(graph);
    for (int steps = 0; const auto step = solver.hint(state)->step; ++steps) {
      REQUIRE((steps < 200 && play(graph, state, *step)));
    }
    CHECK(std::count(graph.goals.begin(), graph.goals.end(), state.room) > 0);
    if (report.trap.empty()) continue;
    CHECK(solver.hint(*replay(graph, report.trap, options))->verdict == Verdict::unsolvable);
    ++lost;
  }
  CHECK(lost > 0);
}

TEST_CASE("few graphs of a designer's size are unknown") {
  const int count = support::seed_count(400) / 10;
  int unknown = 0;
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Graph edited = zelda({.rooms = 150}, seed)->graph;
    support::add_random_doors(edited, 3, seed);
    for (const Graph& graph : {edited, support::hand_made_graph(seed)}) {
      const SolveReport report = *solve(graph, {.budget = 100'000});
      unknown += report.verdict == Verdict::unknown ? 1 : 0;
      if (report.verdict == Verdict::unsolvable) continue;
      REQUIRE(replay(graph, report.solution)->room == graph.goals[0]);
      if (report.verdict != Verdict::trap) continue;
      REQUIRE(solve(graph, {.from = *replay(graph, report.trap)})->verdict == Verdict::unsolvable);
    }
  }
  CHECK(100 * unknown < 2 * count);
}
