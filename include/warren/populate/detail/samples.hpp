#pragma once

#include "warren/populate/detail/sample_spawns.hpp"
#include "warren/populate/samples.hpp"

namespace warren {

WARREN_API PopulateOptions sample_content(SamplesOf recipe) {
  using namespace detail::sample_tables;
  static const std::array<SpawnTables, 7> all = {*SpawnTables::make(screen_spawns()),
                                                 *SpawnTables::make(screen_spawns_with_gold_keys()),
                                                 *SpawnTables::make(screen_spawns()),
                                                 *SpawnTables::make(with_miniboss(area_spawns())),
                                                 *SpawnTables::make(with_miniboss(screen_spawns())),
                                                 *SpawnTables::make(delve_spawns()),
                                                 *SpawnTables::make(side_spawns())};
  WARREN_ASSERT(recipe <= SamplesOf::side_view);
  return {all[detail::to_size(recipe)], recipe >= SamplesOf::delve ? 0 : 15};
}

}  // namespace warren
