// Whether hand-made or loaded data holds together: every id, name and range points at something.
// It says nothing of how the dungeon plays; that is for `solve` and `audit`.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// Linear time. Allocates only if rooms have names.
WARREN_API Result<void> validate(const Graph& graph);

// Also that rooms, doors and corridors lie on the map, with their walls. A layout needs no goal.
WARREN_API Result<void> validate(const Layout& layout);

// Also that tiles are in the legend, and that rooms, doors and markers lie on a floor.
WARREN_API Result<void> validate(const Dungeon& dungeon);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/model/detail/validate.hpp"
#endif
