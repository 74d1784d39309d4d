// Lays out a designer's graph with their templates.
#pragma once

#include <utility>

#include "warren/layout/detail/lay_out/lay_out.hpp"

namespace warren {

// Gives each room a template and a place, and each link its doors and corridor, on one floor. Rooms
// and links keep their order and all that they hold. `stamp_rooms` then makes the tiles.
//
// Whether it succeeds does not depend on the seed. A room takes one of the templates that its wish
// lists, or else one of its role, or else a normal one; `repeat` and `chance` are left to `flow`.
// Time is about linear in the rooms of a tree, and the links times the loops otherwise. The limits
// are max_flow_rooms and max_flow_links.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> lay_out(Graph graph, const TemplateSet& set, const LayOutOptions& options,
                       Seed seed) {
  if (auto ok = detail::can_lay_out(graph, set, options); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::flow));
  const Seed own = random.bits64();
  return detail::lay_out_valid(std::move(graph), data_of(set), options, own);
}

}  // namespace warren
