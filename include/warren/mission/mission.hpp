// What the player will do in a temple, as a plain graph. docs/temple.md tells the story.
#pragma once

#include <utility>

#include "warren/mission/detail/write.hpp"
#include "warren/mission/options.hpp"

namespace warren {

// Rooms, links, keys and patterns, with no places or tiles. It is `safe`, and with one floor it can
// be drawn flat, so `flow` can lay it out. With the same options and seed, and the usual entrance
// and templates, it is the graph of `temple`. Time is about linear in the rooms.
template <RandomEngine Engine = DefaultEngine>
Result<Graph> mission(const MissionOptions& options, Seed seed) {
  const Result<detail::story::Outline> outline = detail::story::outline_of(options);
  if (!outline) return outline.error();
  const Mask none;
  return std::move(detail::story::write_mission<Engine>(*outline, {none}, seed)->graph);
}

}  // namespace warren
