// What to ask of lay_out.
#pragma once

#include "warren/core/geometry.hpp"

namespace warren {

struct LayOutOptions {
  // Floor tiles between a link's two doors, 0 to 64; 0 is door to door. A link that cannot be so
  // gets another length. A wider range lets more loops close as asked.
  Interval corridor = {1, 5};
  int door_width = 1;  // Of doors between rooms that have `doors anywhere`; 1 to 8.
  // Whether links that cross, or that find no doors, become portals. If not, they are an error.
  bool portals = false;
};

}  // namespace warren
