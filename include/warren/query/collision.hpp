// The tiles that cannot be walked on, as shapes for a physics engine. Both are in tiles, and take
// linear time. What is off the map is not solid.
#pragma once

#include <vector>

#include "warren/query/map.hpp"

namespace warren {

// They cover each such tile once, and are in the reading order of their corners.
template <TileMap Map>
std::vector<Rect> solid_rects(const Map& map);

// Closed loops, as the corners at which they turn; the first is not repeated. A point is a tile's
// top left corner. What is solid lies to the right: a pillar's loop is clockwise, a room's is not.
template <TileMap Map>
std::vector<std::vector<Point>> solid_outlines(const Map& map);

}  // namespace warren

#include "warren/query/detail/collision.hpp"
