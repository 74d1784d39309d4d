// The sample monsters, loot and props of the command line, configs and bindings.
#pragma once

#include <cstdint>

#include "warren/populate/populate.hpp"

namespace warren {

// Each of these recipes has its samples by default outside C++. The last are those of
// `platformer`, of `metroidvania`, and of `flow` with figures.
enum class SamplesOf : std::uint8_t { zelda, isaac, endless, flow, temple, delve, side_view };

// Its tables and its share of shutters, so that
// temple({.content = sample_content(SamplesOf::temple)}, 7) is `warren generate temple --seed 7`.
// The tables are made on the first call, and then shared.
WARREN_API PopulateOptions sample_content(SamplesOf recipe);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/samples.hpp"
#endif
