// A designer's own graph, laid out anew for each seed from their own rooms.
#pragma once

#include <memory>
#include <utility>

#include "warren/carve/free_templates.hpp"
#include "warren/carve/lay_out.hpp"
#include "warren/carve/templates.hpp"
#include "warren/populate/populate.hpp"
#include "warren/recipes/detail/flow/looped_locks.hpp"
#include "warren/recipes/detail/flow/safety.hpp"
#include "warren/recipes/detail/flow/sample.hpp"
#include "warren/recipes/detail/flow/wishes.hpp"

namespace warren {

struct FlowOptions {
  Graph graph = {};  // With no rooms, a sample that has a hub, two loops and a lock.
  std::shared_ptr<const TemplateSet> templates = {};  // Null for free_templates.
  LayOutOptions layout = {};                          // Corridors, doors and portals.
  bool unchecked = false;                             // Whether to take a graph that is not `safe`.
  // For a graph that has no locks. Every loop is kept, so a loop round a lock is always a shortcut
  // or a drop, and `shortcuts` is by default what `drops` leaves.
  LockOptions puzzle = {};
  PopulateOptions content = {};
};

namespace detail {

// All that can be known of a graph without building it.
template <RandomEngine Engine>
Result<void> can_flow(Graph graph, const TemplateSet& set, const FlowOptions& options,
                      const Puzzle& puzzle) {
  Result<void> ok = small_enough(graph);
  if (ok) ok = can_plan(graph, data_of(set), options.layout);
  return ok ? lock_keeping_loops<Engine>(graph, puzzle, 0) : ok;
}

template <RandomEngine Engine>
Result<Dungeon> flow_valid(Graph graph, const TemplateSet& set, const FlowOptions& options,
                           const Puzzle& puzzle, Seed seed) {
  Random<Engine> random(stream(seed, Stream::flow));
  Result<Layout> layout =
      lay_out_valid(std::move(graph), data_of(set), options.layout, random.bits64());
  if (!layout) return layout.error();
  if (auto ok = lock_keeping_loops<Engine>(layout->graph, puzzle, seed); !ok) return ok.error();
  Result<Dungeon> dungeon = stamp_named<Engine>(std::move(*layout), set, seed);
  if (dungeon) populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace detail

// Grants the rooms' wishes, and then lay_out, place_locks, stamp_rooms and populate. It costs what
// lay_out does, and solving the graph.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> flow(const FlowOptions& options, Seed seed) {
  using namespace detail;
  Result<Puzzle> puzzle = puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  puzzle->shortcuts = options.puzzle.shortcuts.value_or(100 - puzzle->drops);
  const TemplateSet& set = options.templates ? *options.templates : free_templates();
  Result<void> ok = small_enough(options.graph);
  if (ok) ok = in_range(options.content);
  if (ok && !options.graph.rooms.empty()) ok = validate(options.graph);
  if (!ok) return ok.error();
  Graph graph = options.graph.rooms.empty() ? sample_flow(puzzle->empty()) : options.graph;
  wish_for_templates(graph);
  ok = can_lay_out(graph, set, options.layout);
  if (ok && !puzzle->empty()) ok = unlocked_with_one_goal(graph);
  if (ok && !options.unchecked) ok = is_safe(graph);
  bool varied = false;
  for (const RoomWish& wish : graph.wishes) {
    varied |= varies(wish);
    if (ok && varies(wish)) ok = can_grant(graph, wish);
  }
  if (!ok) return ok.error();
  if (!varied) return flow_valid<Engine>(std::move(graph), set, options, *puzzle, seed);

  // The two extremes decide for every seed, and one stands in if a graph between them will not do.
  Graph fewest = grant_wishes<Engine>(graph, Amount::fewest, 0);
  ok = can_flow<Engine>(fewest, set, options, *puzzle);
  if (ok)
    ok = can_flow<Engine>(grant_wishes<Engine>(graph, Amount::most, 0), set, options, *puzzle);
  if (!ok) return ok.error();
  Result<Dungeon> drawn = flow_valid<Engine>(grant_wishes<Engine>(graph, Amount::drawn, seed), set,
                                             options, *puzzle, seed);
  if (drawn) return drawn;
  return flow_valid<Engine>(std::move(fewest), set, options, *puzzle, seed);
}

}  // namespace warren
