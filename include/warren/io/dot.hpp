// Any graph as Graphviz's DOT, with the solver's verdict and the steps of a trap marked.
#pragma once

#include <string>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/picture_options.hpp"

namespace warren {

// Node rN is room N. The steps into a trap are numbered in orange; with options.solution, the steps
// that win are numbered in green instead. Sends nothing unless the graph is well formed. Costs a
// solve, and linear time and memory besides.
WARREN_API Result<void> write_dot(const Document& document, const Sink& sink,
                                  const PictureOptions& options = {});

// The same, as one string.
WARREN_API Result<std::string> to_dot(const Document& document, const PictureOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/dot.hpp"
#endif
