#pragma once

#include "warren/recipes/detail/temple/too_tight.hpp"
#include "warren/recipes/mission.hpp"

namespace warren {

template <RandomEngine Engine>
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
