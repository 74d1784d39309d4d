#pragma once

#include "warren/carve/detail/mending/room_trials.hpp"
#include "warren/carve/room_traps.hpp"

namespace warren {

WARREN_API Result<std::vector<RoomTrap>> find_room_traps(const TemplateSet& set,
                                                         const Figures& figures, bool drops) {
  using namespace detail::side;
  const Result<Body> body = body_of(figures);
  if (!body) return body.error();
  RoomTrials trials(data_of(set), *body, drops);
  std::vector<RoomTrap> all;
  for (std::size_t design = 0; design < set.rooms().size(); ++design) {
    std::optional<RoomTrap> trap = trials.find_misfit(design);
    if (!trap) trap = trials.find_trap(design);
    if (trap) all.push_back(std::move(*trap));
  }
  return all;
}

}  // namespace warren
