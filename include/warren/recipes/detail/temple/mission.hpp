#pragma once

#include "warren/recipes/detail/temple/too_tight.hpp"
#include "warren/recipes/mission.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Graph> mission(const MissionOptions& options, Seed seed) {
  using namespace detail::story;
  const auto outline = outlines_of(options);
  if (!outline && !wants_more_rooms(outline.error())) return outline.error();
  const Mask none;
  Result<Draft> draft = outline ? write_mission<Engine>(*outline, {none}, seed) : outline.error();
  if (!draft) return too_tight(options, 0, {none});
  return std::move(draft->graph);
}

}  // namespace warren
