// Where a body can stand. A body is a rectangle of tiles, placed by its top left corner.
#pragma once

#include <optional>

#include "warren/query/map.hpp"

namespace warren {

// The body that a query is about.
struct BodyOptions {
  Size body = {1, 1};  // Tiles, each 1 or more. A body with no tiles fits nowhere.
};

// Whether every tile under the body is walkable. Linear in the body; allocates nothing.
template <TileMap Map>
bool body_fits(const Map& map, Point at, BodyOptions options = {});

// The place nearest to `from` in a straight line, walls or not, where the body fits; of equals,
// the first in reading order. `from` may be any point. Takes the area searched, which grows with
// the distance to the answer, times the body's height. Allocates nothing.
template <TileMap Map>
std::optional<Point> nearest_free(const Map& map, Point from, BodyOptions options = {});

// Slides the body along the straight line from `from` to `to`, which may be any point, and gives
// the last place where it fits; nothing if it does not fit at `from`. It brushes past one corner
// but never slips between two. Takes the tiles moved times the body's; allocates nothing.
template <TileMap Map>
std::optional<Point> last_free(const Map& map, Point from, Point to, BodyOptions options = {});

}  // namespace warren

#include "warren/query/detail/free_spot.hpp"
