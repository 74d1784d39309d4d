// Makes a link of a wall.
#pragma once

#include "warren/core/result.hpp"
#include "warren/query/diggable.hpp"

namespace warren {

// Adds a door, an arch or a secret door, and returns its link. `wall` must be one that
// diggable_walls gives now; if not, nothing changes. It costs as much as that does.
WARREN_API Result<LinkId> dig_wall(Dungeon& dungeon, const DiggableWall& wall,
                                   LinkKind kind = LinkKind::secret);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/dig_wall.hpp"
#endif
