#pragma once

#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/detail/flow/locked_layout.hpp"
#include "warren/recipes/detail/flow/safety.hpp"
#include "warren/recipes/detail/flow/sample.hpp"
#include "warren/recipes/detail/flow/side_view.hpp"
#include "warren/recipes/detail/flow/variety.hpp"
#include "warren/recipes/flow.hpp"
#include "warren/templates/built_in.hpp"
#include "warren/templates/detail/free_stamping.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> flow(const FlowOptions& options, Seed seed) {
  using namespace detail;
  seed = level_seed(options.content.run, seed);
  Result<Puzzle> puzzle = puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  puzzle->shortcuts = options.puzzle.shortcuts.value_or(100 - puzzle->drops);
  const Result<TemplateSet> rooms = rooms_of(options);
  if (!rooms) return rooms.error();
  const TemplateSet& set = *rooms;
  Result<void> ok = small_enough(options.graph);
  if (ok) ok = validate_graphs(options);
  if (ok) ok = in_range(options.content, options.content.themes ? fewest_rooms(options) : 1);
  if (!ok) return ok.error();
  const auto vet = [&](Graph& graph, std::int64_t states) {
    wish_for_templates(graph);
    ok = can_lay_out(graph, set, options.layout);
    if (ok) ok = settle_floors(graph);
    if (ok && !puzzle->empty()) ok = unlocked_with_one_goal(graph);
    if (ok && !options.unchecked && states > 0) ok = is_safe(graph, states);
    for (const RoomWish& wish : graph.wishes) {
      if (ok && varies(wish)) ok = can_grant(graph, wish);
    }
    return ok;
  };
  bool has_plan = false;
  const auto build = [&](const Graph& graph, Seed own) -> Result<Layout> {
    return with_advice(
        graph, options.layout, [&](const Graph& given, const LayOutOptions& asked, bool probing) {
          Result<Layout> layout =
              LockedLayout<Engine>(data_of(set), asked, *puzzle).run(given, own, probing);
          has_plan = has_plan || layout || layout.error().code == ErrorCode::too_large;
          return layout;
        });
  };
  const auto lay_out_graph = [&](Graph graph) -> Result<Layout> {
    return vet(graph, SolveOptions().budget) ? build(graph, seed) : ok.error();
  };
  const bool sample = graphs_of(options).empty();
  Result<Layout> layout =
      sample ? lay_out_graph(sample_flow(puzzle->empty()))
             : Variety<Engine, decltype(vet), decltype(build)>(options, set, *puzzle, vet, build)
                   .run(seed);
  for (int number = 1; sample && number < flow_samples; ++number) {
    if (has_plan || layout.error().code != ErrorCode::does_not_fit) break;
    Result<Layout> smaller = lay_out_graph(sample_flow(puzzle->empty(), number));
    if (has_plan) layout = std::move(smaller);
  }
  if (!layout) return layout.error();
  Result<Dungeon> dungeon = stamp_named<Engine>(std::move(*layout), set, seed);
  if (dungeon && options.figures != Figures()) {
    // Rooms that may not be mended were tried with ladders, and not with holes.
    const bool mend = options.mend.value_or(true);
    ok = side::finish<Engine>(*dungeon, {side::body_of(options.figures)->figures()},
                              {mend, !mend || side::may_shut(set, options.content)},
                              options.content, seed);
    if (!ok) return ok.error();
  } else if (dungeon) {
    populate_valid<Engine>(*dungeon, options.content, seed);
  }
  return dungeon;
}

}  // namespace warren
