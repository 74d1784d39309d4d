#pragma once

#include "warren/carve/detail/zones/joining.hpp"
#include "warren/carve/detail/zones/merging.hpp"
#include "warren/carve/join_zones.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> join_zones(std::vector<MapZone> zones, int loops, Seed seed) {
  const Result<void> ok =
      detail::in_range({{"loops", loops, detail::range::percent},
                        {"the number of zones", detail::to_int(zones.size()), 2, max_rooms}});
  if (!ok) return ok.error();
  for (std::size_t i = 0; i < zones.size(); ++i) {
    const Result<void> valid = detail::validate_zone(zones[i]);
    if (!valid) return detail::fail(valid.error().code, {"zone ", i, ": ", valid.error().message});
  }
  return detail::join_valid<Engine>(zones, loops, seed);
}

}  // namespace warren
