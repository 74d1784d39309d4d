// Lays out a designer's graph with their templates.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/layout/lay_out_options.hpp"
#include "warren/model/layout.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// Gives each room a template and a place, and each link its doors and corridor. Rooms and
// links keep their order and all that they hold. `stamp_rooms` then makes the tiles.
//
// Whether it succeeds does not depend on the seed. A room takes one of the templates that its wish
// lists, or else one of its role, or else a normal one; `repeat` and `chance` are left to `flow`.
// A try's time is about linear in the rooms of a tree, and the links times the loops otherwise. The
// limits are max_flow_rooms and max_flow_links.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> lay_out(Graph graph, const TemplateSet& set, const LayOutOptions& options,
                       Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/layout/detail/lay_out/lay_out.hpp"
#endif
