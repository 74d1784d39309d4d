// The stages that add exactly so many of something to a dungeon that has its tiles.
#pragma once

#include "warren/carve/detail/feature_placer.hpp"
#include "warren/carve/detail/terrain/terrain.hpp"
#include "warren/carve/terrain.hpp"
#include "warren/core/detail/retry.hpp"
#include "warren/model/validate.hpp"
#include "warren/templates/detail/coverage.hpp"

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

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> add_terrain(Dungeon dungeon, const TerrainOptions& options, Seed seed) {
  using namespace detail;
  Result<void> ok = in_range(options);
  if (ok) ok = valid_and_unpopulated(dungeon);
  if (!ok) return ok.error();
  const Seed own = Random<Engine>(stream(seed, Stream::terrain)).bits64();
  TerrainOptions tried = options;
  return place_exactly(std::move(dungeon), "lakes", options.lakes, own,
                       [&](Dungeon& into, std::optional<int> lakes, Seed its_seed) {
                         tried.lakes = lakes;
                         return add_terrain_valid(into, tried, {}, its_seed);
                       });
}

template <RandomEngine Engine>
Result<Dungeon> add_features(Dungeon dungeon, const TemplateSet& set, int count, Seed seed) {
  using namespace detail;
  Result<void> ok = in_range({{"features", count, range::per_floor}});
  if (ok) ok = faultless(set);
  if (ok) ok = valid_and_unpopulated(dungeon);
  if (!ok) return ok.error();
  const Seed own = Random<Engine>(stream(seed, Stream::features)).bits64();
  return place_exactly(std::move(dungeon), "features", count, own,
                       [&](Dungeon& into, std::optional<int> so_many, Seed its_seed) {
                         return FeaturePlacer(into, data_of(set)).place(so_many, its_seed);
                       });
}

}  // namespace warren
