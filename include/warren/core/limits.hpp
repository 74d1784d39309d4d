// The most that Warren makes or reads. Each is checked before anything is allocated.
#pragma once

#include <cstdint>

namespace warren {

inline constexpr int max_side = 16'384;                      // Tiles along one side of a floor.
inline constexpr std::int64_t max_tiles = 64 * 1'048'576LL;  // Tiles over all floors.
inline constexpr int max_rooms = 1'000'000;
inline constexpr int max_floors = 256;
inline constexpr int max_corridor_width = 8;
inline constexpr int max_cost = 255;  // Keys that one door takes.

}  // namespace warren
