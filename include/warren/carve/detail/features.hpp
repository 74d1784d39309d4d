#pragma once

#include "warren/carve/detail/feature_placer.hpp"
#include "warren/carve/detail/place_exactly.hpp"
#include "warren/carve/features.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/read_templates.hpp"

namespace warren {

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
