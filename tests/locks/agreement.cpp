#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include <warren/locks/detail/solver/decide.hpp>
#include <warren/warren.hpp>

#include "support/random_graphs.hpp"
#include "support/reference_solver.hpp"
#include "support/seeds.hpp"

using namespace warren;

namespace {

bool is_goal(const Graph& graph, RoomId room) {
  return std::count(graph.goals.begin(), graph.goals.end(), room) > 0;
}

// It needs far more states than the solver does.
support::Reference brute_force(const Graph& graph, SolveOptions options) {
  options.budget = 20'000'000;
  return support::reference_solve(graph, options);
}

Verdict verdict_after(const Graph& graph, std::span<const Step> steps, SolveOptions options) {
  const auto state = replay(graph, steps, options);
  REQUIRE_MESSAGE(state, state.error().message);
  options.from = *state;
  return brute_force(graph, options).verdict;
}

SolveReport agrees(const Graph& graph, const SolveOptions& options) {
  const support::Reference reference = brute_force(graph, options);
  const auto report = solve(graph, options);
  REQUIRE_MESSAGE(report, report.error().message);
  REQUIRE(reference.verdict != Verdict::unknown);
  REQUIRE(report->verdict == reference.verdict);

  std::vector<RoomId> unreachable;
  for (RoomId room = 0; room < graph.rooms.size(); ++room) {
    if (!reference.reached[room]) unreachable.push_back(room);
  }
  REQUIRE(report->unreachable == unreachable);
  if (report->verdict != Verdict::unsolvable) {
    const auto end = replay(graph, report->solution, options);
    REQUIRE_MESSAGE(end, end.error().message);
    REQUIRE(is_goal(graph, end->room));
    if (!report->solution.empty()) REQUIRE(report->solution.back().room == end->room);
  }
  REQUIRE(report->trap.empty() == (report->verdict != Verdict::trap));
  if (!report->trap.empty()) {
    const std::span<const Step> trap = report->trap;
    REQUIRE(verdict_after(graph, trap, options) == Verdict::unsolvable);
    REQUIRE(verdict_after(graph, trap.first(trap.size() - 1), options) == Verdict::trap);
  }
  return *report;
}

// One change of the kind that a designer might make to a generated dungeon.
void tamper(Graph& graph, Random<>& random) {
  const RoomId room = random.below(static_cast<std::uint32_t>(graph.rooms.size()));
  Link& link = random.pick(graph.links);
  const int change = random.between(0, 6);
  link.kind = LinkKind::door;  // A drop has to be one-way.
  if (change == 0) link.one_way = !link.one_way;
  if (change == 1) link.key = Name::small_key;
  if (change == 2) link.from = room;
  if (change == 3) link.toggle = Name::crystal;
  if (change == 4) graph.add_thing({room, ThingKind::lever, Name::crystal});
  if (change < 5 || graph.things.empty()) return;
  Thing& thing = random.pick(graph.things);
  const Thing moved = {room, thing.kind, thing.name};
  if (change == 5) graph.things.erase(graph.things.begin() + (&thing - graph.things.data()));
  graph.add_thing(moved);
}

}  // namespace

TEST_CASE("the solver agrees with brute force on random graphs, from the start and from part way") {
  std::array<int, 4> verdicts = {};
  const int count = 10 * support::seed_count(30);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph =
        seed % 8 == 7 ? support::tangled_graph(random) : support::small_random_graph(random);
    SolveOptions options{.warp_to_start = random.chance(25)};
    const SolveReport report = agrees(graph, options);
    ++verdicts.at(static_cast<std::size_t>(report.verdict));

    const std::span<const Step> steps = report.trap.empty() ? report.solution : report.trap;
    const std::size_t played = random.below(static_cast<std::uint32_t>(steps.size() + 1));
    options.from = *replay(graph, steps.first(played), options);
    agrees(graph, options);
  }
  for (const Verdict verdict : {Verdict::safe, Verdict::trap, Verdict::unsolvable}) {
    CHECK(verdicts.at(static_cast<std::size_t>(verdict)) > count / 12);
  }
}

TEST_CASE("the linear proof is not fooled by a safe dungeon with one or two things changed") {
  int proved = 0;
  int unsafe = 0;
  const int count = 5 * support::seed_count(200);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Graph graph = support::random_graph({9, 4, 0, 0, 0, 0, 0}, random);
    graph.goals = {8};
    graph.held.clear();
    const auto locked = place_locks(graph,
                                    {.locks = seed % 3,
                                     .boss_key = seed % 5 == 0,
                                     .items = {"bow"},
                                     .toggle_gates = seed / 3 % 3,
                                     .shortcuts = 45,
                                     .drops = 45},
                                    seed);
    if (!locked) continue;  // Too many of its rooms lie behind the goal.
    graph = *locked;
    REQUIRE(agrees(graph, {}).states == 0);
    for (int changes = 0; changes < 2; ++changes) {
      tamper(graph, random);
      const SolveReport report = agrees(graph, {.warp_to_start = random.chance(15)});
      proved += report.states == 0 ? 1 : 0;
      unsafe += report.verdict != Verdict::safe ? 1 : 0;
    }
  }
  CHECK(proved > count / 4);
  CHECK(unsafe > count / 8);
}

// Brute force takes seconds on each, so a quick run has just a few.
TEST_CASE("the solver agrees with brute force on graphs of a designer's size" *
          doctest::test_suite("slow")) {
  for (int seed = 0; seed < 2 + support::seed_count(0) / 200; ++seed) {
    CAPTURE(seed);
    agrees(support::designer_graph(seed), {});
  }
}

// The search settles a small graph before it comes to suppositions, so they are tested alone.
TEST_CASE("the proof by counting keys holds only for safe graphs, whatever it supposes") {
  int supposing = 0;
  const int count = 10 * std::max(150, support::seed_count(0));  // Few graphs need any.
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph =
        seed % 2 == 0 ? support::small_random_graph(random) : support::tangled_graph(random);
    const bool warp = random.chance(10);
    detail::PreparedPuzzle prepared(graph, first_state(graph), warp);
    if (prepared.is_won() || !prepared.find_scopes()) continue;
    const detail::CellGraph cells(prepared.puzzle, prepared.scopes);
    detail::Budget budget = {INT32_MAX};
    const auto holds = [&](int suppositions) {
      return detail::SurplusProof(cells, budget)
          .holds(
              0, detail::Bits(cells.gate_bits()), prepared.puzzle.keys_held,
              [](std::uint32_t) { return false; }, suppositions);
    };
    if (holds(0) || !holds(100)) continue;  // The first test covers those that need none.
    ++supposing;
    const Verdict truth = support::reference_solve(graph, {.warp_to_start = warp}).verdict;
    REQUIRE((truth == Verdict::safe || truth == Verdict::unknown));
  }
  CHECK(supposing > count / 1'000);
}

TEST_CASE("every suggested mend makes the graph safe, and most faults have one") {
  int unsafe = 0;
  int with_mends = 0;
  for (int seed = 0; seed < support::seed_count(150); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph = support::small_random_graph(random);
    const SolveOptions options{.warp_to_start = random.chance(25)};
    SolveReport report = *solve(graph, options);
    advise(graph, report, {options.warp_to_start});
    REQUIRE((report.verdict != Verdict::safe || report.mends.empty()));
    unsafe += report.verdict != Verdict::safe ? 1 : 0;
    with_mends += report.mends.empty() ? 0 : 1;
    for (const Mend& mend : report.mends) {
      REQUIRE(support::reference_solve(mended(graph, mend), options).verdict == Verdict::safe);
    }
  }
  CHECK(2 * with_mends > unsafe);
}

TEST_CASE("following the first step of each new solution reaches the goal") {
  for (int seed = 0; seed < support::seed_count(500); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const Graph graph = support::small_random_graph(random);
    SolveOptions options{.warp_to_start = random.chance(25), .from = first_state(graph)};
    if (solve(graph, options)->verdict == Verdict::unsolvable) continue;
    for (int steps = 0; !is_goal(graph, options.from->room); ++steps) {
      REQUIRE(steps < 200);
      const SolveReport report = *solve(graph, options);
      options.from = *replay(graph, std::span(report.solution).first(1), options);
    }
  }
}
