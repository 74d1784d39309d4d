// A designer's own graph, laid out anew for each seed from their own rooms.
#pragma once

#include <memory>
#include <utility>

#include "warren/layout/lay_out.hpp"
#include "warren/populate/populate.hpp"
#include "warren/recipes/detail/flow/locked_layout.hpp"
#include "warren/recipes/detail/flow/safety.hpp"
#include "warren/recipes/detail/flow/sample.hpp"
#include "warren/templates/free_templates.hpp"
#include "warren/templates/stamp.hpp"

namespace warren {

struct FlowOptions {
  Graph graph = {};            // With no rooms, a sample that has a hub, two loops and a lock.
  TemplateSet templates = {};  // Unset, free_templates.
  LayOutOptions layout = {};   // Corridors, doors and portals.
  bool unchecked = false;      // Whether to take a graph that is not `safe`.
  // For a graph that has no locks. Every loop is kept, so a loop round a lock is always a shortcut
  // or a drop, and `shortcuts` is by default what `drops` leaves.
  LockOptions puzzle = {};
  PopulateOptions content = {};
};

// Grants the rooms' wishes, and then lay_out, place_locks, stamp_rooms and populate. It costs what
// lay_out does, and solving the graph.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> flow(const FlowOptions& options, Seed seed) {
  using namespace detail;
  Result<Puzzle> puzzle = puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  puzzle->shortcuts = options.puzzle.shortcuts.value_or(100 - puzzle->drops);
  const TemplateSet& set = options.templates ? options.templates : free_templates();
  Result<void> ok = small_enough(options.graph);
  if (ok) ok = in_range(options.content);
  if (ok && !options.graph.rooms.empty()) ok = validate(options.graph);
  if (!ok) return ok.error();
  Graph graph = options.graph.rooms.empty() ? sample_flow(puzzle->empty()) : options.graph;
  wish_for_templates(graph);
  ok = can_lay_out(graph, set, options.layout);
  if (ok && !puzzle->empty()) ok = unlocked_with_one_goal(graph);
  if (ok && !options.unchecked) ok = is_safe(graph);
  for (const RoomWish& wish : graph.wishes) {
    if (ok && varies(wish)) ok = can_grant(graph, wish);
  }
  if (!ok) return ok.error();
  Result<Layout> layout =
      LockedLayout<Engine>(data_of(set), options.layout, *puzzle).run(graph, seed);
  if (!layout) return layout.error();
  Result<Dungeon> dungeon = stamp_named<Engine>(std::move(*layout), set, seed);
  if (dungeon) populate_valid<Engine>(*dungeon, options.content, seed);
  return dungeon;
}

}  // namespace warren
