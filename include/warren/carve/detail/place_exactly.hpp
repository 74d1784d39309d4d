// What the stages that furnish a finished map have in common.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/core/detail/retry.hpp"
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

// For a stage that must place exactly `count` of something, unless that is unset.
// `place(dungeon, count, seed)` gives -1, or how many it had space for.
template <class Place>
Result<Dungeon> place_exactly(Dungeon dungeon, const char* option, std::optional<int> count,
                              Seed seed, Place place) {
  if (count.value_or(0) == 0) {
    const Result<int> made = place(dungeon, count, seed);
    tell_floors_the_legend(dungeon);
    return made ? Result<Dungeon>(std::move(dungeon)) : made.error();
  }
  int most = -1;  // That a round which ran short had space for.
  const auto round = [&](Seed its_seed) -> Result<Dungeon> {
    Dungeon copy = dungeon;
    const Result<int> made = place(copy, count, its_seed);
    if (!made) return made.error();
    if (*made < 0) return copy;
    most = greater(most, *made);
    return fail(ErrorCode::does_not_fit, {"a floor has no space for so many ", option});
  };
  Result<Dungeon> sure = try_fixed_seeds(round, 2);
  if (!sure) {
    if (most < 0) return sure;
    do {
      count = lesser(std::exchange(most, -1), *count - 1 - *count / 16);
    } while (count > 0 && !try_fixed_seeds(round, 2));
    return fail(ErrorCode::does_not_fit, {sure.error(), set_to(option, *count)});
  }
  Retried<Dungeon> made = *try_own_seed<Dungeon>(seed, round, [&] { return std::move(sure); });
  made.value.graph.stand_in |= made.stand_in;
  tell_floors_the_legend(made.value);
  return std::move(made.value);
}

}  // namespace warren::detail
