// The sample monsters, loot and props of the command line, configs and bindings.
#pragma once

#include <array>
#include <cstdint>

#include "warren/populate/detail/sample_spawns.hpp"
#include "warren/populate/populate.hpp"

namespace warren {

// Each of these recipes has its samples by default outside C++.
enum class SamplesOf : std::uint8_t { zelda, isaac, endless, flow, temple, delve };

// Its tables and its share of shutters, so that
// temple({.content = sample_content(SamplesOf::temple)}, 7) is `warren generate temple --seed 7`.
// The tables are made on the first call, and then shared.
inline PopulateOptions sample_content(SamplesOf recipe) {
  using namespace detail::sample_tables;
  static const std::array<SpawnTables, 6> all = {*SpawnTables::make(screen_spawns()),
                                                 *SpawnTables::make(screen_spawns_with_gold_keys()),
                                                 *SpawnTables::make(screen_spawns()),
                                                 *SpawnTables::make(with_miniboss(area_spawns())),
                                                 *SpawnTables::make(with_miniboss(screen_spawns())),
                                                 *SpawnTables::make(delve_spawns())};
  WARREN_ASSERT(recipe <= SamplesOf::delve);
  return {all[detail::to_size(recipe)], recipe == SamplesOf::delve ? 0 : 15};
}

}  // namespace warren
