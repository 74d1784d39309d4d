// A designer's own graph, laid out anew for each seed from their own rooms.
#pragma once

#include "warren/layout/lay_out_options.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

struct FlowOptions {
  // With no rooms, a sample that has a hub, two loops and a lock, or as much as the templates
  // allow.
  Graph graph = {};
  TemplateSet templates = {};  // Unset, free_templates.
  LayOutOptions layout = {};   // Corridors, doors, walls and size.
  bool unchecked = false;      // Whether to take a graph that is not `safe`.
  // For a graph that has no locks. Every loop is kept, so a loop round a lock is always a shortcut
  // or a drop, and `shortcuts` is by default what `drops` leaves.
  LockOptions puzzle = {};
  PopulateOptions content = {};
  // In place of `graph`: the seed picks one by their weights, and Graph::picked says which.
  std::vector<Graph> graphs = {};
};

// Grants the rooms' wishes, and then lay_out, place_locks, stamp_rooms and populate. It costs what
// lay_out does, and solving the graph. With several graphs, or attachments, each call also proves
// all that another seed could have picked.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> flow(const FlowOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/flow/flow.hpp"
#endif
