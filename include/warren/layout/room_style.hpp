// The size and shape of the rooms that `bsp` and `rooms` make.
#pragma once

#include "warren/core/random.hpp"
#include "warren/core/result.hpp"

namespace warren {

// The bounds that each room is drawn within.
struct RoomStyle {
  // These two bound the floor tiles along a side. A wall needs room for a door and a tile to each
  // side of it, so wide corridors raise the least.
  int least_side = 3;
  int most_side = 12;
  int aspect = 200;  // The longer side over the shorter, at most, in percent.
  int round = 0;     // Percent of rooms that are round.
  int caves = 0;     // Percent of rooms that are cave-shaped; 0 to 100 less `round`.
};

}  // namespace warren
