// What to ask of lay_out.
#pragma once

#include <optional>

#include "warren/core/geometry.hpp"

namespace warren {

// The corridors, doors, walls and size of a graph that is laid out.
struct LayOutOptions {
  // Floor tiles between a link's two doors, 0 to 64; 0 is door to door. A wider range lets more
  // loops close. The links that no try could keep within it are in Graph::out_of_range.
  Interval corridor = {1, 5};
  int door_width = 1;  // Of doors between rooms that have `doors anywhere`; 1 to 8.
  // Whether links that cross, or that find no doors, become portals. If not, they are an error.
  bool portals = false;
  // The most layouts to try for one whose corridors are all as asked, 1 to 1,000. Only a seed that
  // needs them pays for them. With 1 the first is taken as it comes.
  int tries = 32;
  bool bends = true;  // Whether a corridor that turns a corner is as asked.
  bool deal =
      false;  // Whether the least used template goes first, so that none repeats needlessly.
  // Of each floor of the map, in tiles. Unset, the map is as large as the level comes out.
  std::optional<Size> size = {};
  int spacing = 0;  // The least tiles between the boxes round two rooms, 0 to 64.
  int wall = 1;     // The least thickness of every wall, 1 to 8.
};

}  // namespace warren
