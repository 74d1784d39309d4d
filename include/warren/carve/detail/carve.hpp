#pragma once

#include "warren/carve/carve.hpp"
#include "warren/model/validate.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> carve(Layout layout, Seed seed) {
  if (auto ok = validate(layout); !ok) return ok.error();
  return detail::carve_valid<Engine>(std::move(layout), seed);
}

}  // namespace warren
