// What to ask of `flow`.
#pragma once

#include <vector>

#include "warren/layout/lay_out_options.hpp"
#include "warren/locks/options.hpp"
#include "warren/populate/populate.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// A designer's graph and rooms, and how to lay them out.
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
  PopulateOptions content = {};  // Spawns, shutters and furniture.
  // In place of `graph`: the seed picks one by their weights, and Graph::picked says which.
  std::vector<Graph> graphs = {};
  // With any set, the level is in side view: rooms stay upright, and unset templates are
  // side_templates.
  Figures figures = {};
  // Whether a room that could then trap the player gets ladders, or is an error. Unset, it gets
  // them.
  std::optional<bool> mend = {};
};

}  // namespace warren
