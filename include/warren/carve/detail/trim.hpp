#pragma once

#include "warren/carve/detail/mazes/trimmer.hpp"
#include "warren/carve/trim.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/model/validate.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> trim_dead_ends(Dungeon dungeon, int percent, Seed seed) {
  if (auto ok = detail::in_range({{"trim", percent, detail::range::percent}}); !ok)
    return ok.error();
  if (auto ok = validate(dungeon); !ok) return ok.error();
  detail::trim_valid<Engine>(dungeon, percent, seed);
  return dungeon;
}

}  // namespace warren
