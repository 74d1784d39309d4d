// How routes and distances take their steps.
#pragma once

#include <cstdint>

#include "warren/query/map.hpp"

namespace warren {

inline constexpr int no_distance = INT32_MAX;       // Not walkable, cut off, or off the map.
inline constexpr int max_distance = INT32_MAX - 1;  // Sums of costs stop growing here.

// A step costs `straight` or `diagonal`, times the map's cost for the tile that it enters.
struct StepOptions {
  Neighbours neighbours = Neighbours::four;
  int straight = 1;  // 1 or more; less counts as 1.
  int diagonal = 1;  // The same. 5 straight and 7 diagonal is close to the true lengths.
};

}  // namespace warren
