// The sample monsters, loot and props of the command line, configs and bindings.
#pragma once

#include <cstdint>

#include "warren/populate/populate.hpp"

namespace warren {

// Each of these recipes has its samples by default outside C++.
enum class SamplesOf : std::uint8_t {
  zelda,     // For `zelda`.
  isaac,     // For `isaac`.
  endless,   // For `endless`.
  flow,      // For `flow`, seen from above.
  temple,    // For `temple`.
  delve,     // For `delve`.
  side_view  // For `platformer`, `metroidvania`, and `flow` with figures.
};

// Its tables and its share of shutters, so that
// temple({.content = sample_content(SamplesOf::temple)}, 7) is `warren generate temple --seed 7`.
// The tables are made on the first call, and then shared.
WARREN_API PopulateOptions sample_content(SamplesOf recipe);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/samples.hpp"
#endif
