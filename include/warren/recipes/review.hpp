// Finds the slips in a recipe's options that the recipe itself lets pass.
#pragma once

#include "warren/core/result.hpp"

namespace warren {

// Takes the options of any recipe, such as BspOptions. It gives the error with which Generator
// refuses them before any seed, such as a misspelt role in a spawn table; or else its warnings,
// such as of a template that will never appear. Ranges are left to the recipe. For a flow with
// templates of its own, it costs one lay_out.
template <class Options>
Result<std::vector<std::string>> review(const Options& options);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/recipes/detail/review.hpp"
#endif
