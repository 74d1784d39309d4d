#include <vector>

#include <warren/locks/solve.hpp>
#include <warren/recipes/zelda.hpp>

#include "support/random_graphs.hpp"
#include "support/ratio.hpp"
#include "support/reference_solver.hpp"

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
