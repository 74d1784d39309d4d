#include <vector>

#include <warren/warren.hpp>

#include "support/random_graphs.hpp"
#include "support/ratio.hpp"
#include "support/reference_solver.hpp"
#include "support/tcod_bsp.hpp"

WARREN_BENCH {
  using namespace warren;
  // Each iteration solves all of the graphs. Ours also finds the steps, which the reference does
  // not.
  const auto over_graphs = [](auto verdict_of) {
    return [=] {
      std::vector<Graph> graphs;
      graphs.reserve(6);
      for (int seed = 0; seed < 6; ++seed) graphs.push_back(support::designer_graph(seed));
      return [=](std::uint64_t) {
        int decided = 0;
        for (const Graph& graph : graphs) decided += verdict_of(graph) != Verdict::unknown ? 1 : 0;
        return decided;
      };
    };
  };
  compare({"solve, 30 to 60 rooms, 6 to 8 doors", "brute force", 100, 1000, "graph"},
          over_graphs([](const Graph& graph) { return solve(graph)->verdict; }),
          over_graphs([](const Graph& graph) {
            return support::reference_solve(graph, {.budget = 20'000'000}).verdict;
          }));

  const auto one_graph = [](const char* name, auto make) {
    bench::measure({.name = name, .unit = "graph"}, [make] {
      return [graph = make()](std::uint64_t) { return keep(solve(graph)->verdict); };
    });
  };
  one_graph("solve, a hub of 20 closets", [] { return support::closets_graph(20); });
  one_graph("solve, 15 levers in a row", [] { return support::levers_graph(15); });

  const auto decide = [](const Graph& graph) {
    return [graph] { return solve(graph)->verdict != Verdict::unknown; };
  };
  spread("solve, 150 generated rooms with 3 doors added", [=](int seed) {
    Graph graph = zelda({.rooms = 150}, seed)->graph;
    support::add_random_doors(graph, 3, seed);
    return decide(graph);
  });
  spread("solve, 100 rooms, 15 key doors, 2 toggles and 4 drops",
         [=](int seed) { return decide(support::hand_made_graph(seed)); });

  // The slowest of some states that a game of 300 rooms can be in, by the work that each takes.
  const auto slowest_hint = [](bool prepared, bool story = false) {
    return [=] {
      Graph graph;
      State state;
      std::int64_t most = -1;
      for (int seed = 0; seed < 20; ++seed) {
        const Graph each =
            story ? *mission({.rooms = 300}, seed) : zelda({.rooms = 300}, seed)->graph;
        for (const State& from : support::states_of_play(each, seed, 40)) {
          const std::int64_t work = solve(each, {.from = from})->states;
          if (work <= most) continue;
          most = work;
          graph = each;
          state = from;
        }
      }
      return [=, solver = *Solver::make(graph)](std::uint64_t) {
        return prepared ? keep(solver.hint(state)) : keep(solve(graph, {.from = state}));
      };
    };
  };
  compare({"the hardest hint in 300 rooms", "libtcod BSP 80x50", 0.01, 0, "hint"},
          slowest_hint(false), one_tcod_map);
  compare({"the hardest hint in a temple of 300", "libtcod BSP 80x50", 0.01, 0, "hint"},
          slowest_hint(false, true), one_tcod_map);
  compare({"the hint in 300 rooms, prepared", "libtcod BSP 80x50", 0.01, 0, "hint"},
          slowest_hint(true), one_tcod_map);

  const auto chain = [](RoomId links) {
    return [links] {
      return [graph = support::row_graph(links, [](Graph& row, LinkId id) {
                row.links[id].one_way = true;
              })](std::uint64_t) {
        return solve(graph)->verdict == Verdict::safe ? graph.rooms.size() : 0;
      };
    };
  };
  scale({.name = "solve, 3,000 to 30,000 one-way links", .unit = "room"}, chain(3'000),
        chain(30'000));

  const auto generated = [](int rooms) {
    return [rooms] {
      return [graph = zelda({.rooms = rooms, .puzzle = {.locks = rooms / 20}}, 1)->graph](
                 std::uint64_t) {
        return solve(graph)->verdict == Verdict::safe ? graph.rooms.size() : 0;
      };
    };
  };
  scale({.name = "solve, 1,000 to 10,000 rooms", .unit = "room"}, generated(1'000),
        generated(10'000));
  scale({.name = "solve, large", .unit = "room"}, generated(10'000), generated(100'000));
}
