// A designer's own graph, laid out anew for each seed from their own rooms.
#pragma once

#include "warren/recipes/flow_options.hpp"

namespace warren {

// Grants the rooms' wishes, and then lay_out, place_locks, stamp_rooms and populate. It costs what
// lay_out does, and solving the graph. With several graphs, or attachments, each call also proves
// all that another seed could have picked.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> flow(const FlowOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/flow/flow.hpp"
#endif
