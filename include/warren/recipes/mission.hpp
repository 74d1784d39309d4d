// What the player will do in a temple, as a plain graph. docs/temple.md tells the story.
#pragma once

#include <utility>

#include "warren/recipes/detail/temple/too_tight.hpp"
#include "warren/recipes/mission_options.hpp"

namespace warren {

// Rooms, links, keys and patterns, with no places or tiles. It is `safe`, and with one floor it can
// be drawn flat, so `flow` can lay it out. With the same options and seed, and the usual entrance
// and templates, it is the graph of `temple`. Time is about linear in the rooms.
template <RandomEngine Engine = DefaultEngine>
Result<Graph> mission(const MissionOptions& options, Seed seed) {
  using namespace detail::story;
  const Result<Outline> outline = outline_of(options);
  if (!outline && outline.error().code != ErrorCode::does_not_fit) return outline.error();
  const Mask none;
  Result<Draft> draft = outline ? write_mission<Engine>(*outline, {none}, seed) : outline.error();
  if (!draft) return too_tight(options, 0, {none});
  return std::move(draft->graph);
}

}  // namespace warren
