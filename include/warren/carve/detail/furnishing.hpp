// What the stages that furnish a finished map have in common.
#pragma once

#include <utility>

#include "warren/core/random.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

inline Result<void> valid_and_unpopulated(const Dungeon& dungeon) {
  if (auto ok = validate(dungeon); !ok) return ok;
  if (dungeon.window)
    return malformed(
        {"a window onto an endless dungeon must match its neighbours, and cannot be changed"});
  if (dungeon.find(MarkerKind::start) == nullptr) return {};
  return malformed({"the dungeon is populated already; do that last"});
}

// For a stage that must place exactly so many of something. `place(dungeon, seed)` gives -1, or how
// many it had space for. One fixed seed decides for all, and stands in for any that runs short.
template <class Place>
Result<Dungeon> place_exactly(Dungeon dungeon, const char* option, bool exact, Seed seed,
                              Place place) {
  Dungeon sure = exact ? dungeon : Dungeon();
  const Result<int> fixed = exact ? place(sure, Seed(0)) : Result<int>(-1);
  if (!fixed) return fixed.error();
  if (*fixed >= 0)
    return fail(ErrorCode::does_not_fit, {"a floor has space for only ", *fixed, " ", option,
                                          "; set ", option, " to ", *fixed});
  const Result<int> made = place(dungeon, seed);
  if (!made) return made.error();
  return *made < 0 ? std::move(dungeon) : std::move(sure);
}

}  // namespace warren::detail
