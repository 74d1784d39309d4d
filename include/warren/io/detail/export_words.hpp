// What the writer and the reader of an export agree on, beyond its objects.
#pragma once

#include <cstdint>
#include <string_view>

#include "warren/core/geometry.hpp"

namespace warren::detail {

// Over the rooms' art: the ground where that gives way, and then the atlas's tiles there.
inline constexpr std::string_view ground_layer = "terrain_ground";
inline constexpr std::string_view top_layer = "terrain_top";

// The sum of these over some cells of the terrain tells whether they were edited.
constexpr std::uint32_t cell_stamp(Point at, int floor) {
  std::uint32_t bits =
      to_u32(at.x) * 0x9e3779b1U + to_u32(at.y) * 0x85ebca77U + to_u32(floor + 1) * 0xc2b2ae3dU;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  return bits ^ bits >> 13;
}

}  // namespace warren::detail
