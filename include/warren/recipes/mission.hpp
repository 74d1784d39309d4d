// What the player will do in a temple, as a plain graph. docs/temple.md tells the story.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/model/graph.hpp"
#include "warren/recipes/mission_options.hpp"

namespace warren {

// Rooms, links, keys and patterns, with no places or tiles. It is `safe`, and with one floor it can
// be drawn flat, so `flow` can lay it out. With the same options and seed, and the usual entrance
// and templates, it is the graph of `temple`. Time is about linear in the rooms.
template <RandomEngine Engine = DefaultEngine>
Result<Graph> mission(const MissionOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/temple/mission.hpp"
#endif
