// How a maze winds.
#pragma once

#include "warren/core/random.hpp"

namespace warren {

// The look of a maze.
struct MazeStyle {
  // Percent of steps at which a passage picks its way afresh, and does not simply run on.
  int winding = 60;
  int braid = 0;  // Percent of dead ends that are opened into loops. 0 is a perfect maze.
};

}  // namespace warren
