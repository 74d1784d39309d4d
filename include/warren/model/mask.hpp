// The shape that a map must keep within.
#pragma once

#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/result.hpp"

namespace warren {

// True where the map may be. With no cells, there is no mask.
using Mask = Grid<bool>;

// From rows of one length, in which `.` is free and `#` is out of bounds. Blank lines and spaces
// round the rows are ignored. An error begins with the line and column. Linear time.
WARREN_API Result<Mask> read_mask(std::string_view text);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/model/detail/mask.hpp"
#endif
