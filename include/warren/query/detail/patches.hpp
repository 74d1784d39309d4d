// Merges like tiles into rectangles.
#pragma once

#include "warren/core/geometry.hpp"

namespace warren::detail {

struct Patch {
  std::uint32_t key = 0;
  Rect area = {};
};

// Covers `area` with rectangles over which `key_of(point)` is the same, leaving out key 0. A run
// along a row lengthens the rectangle above it, if that is just as wide. Linear time.
template <class KeyOf>
std::vector<Patch> patches_of(Rect area, KeyOf key_of) {
  std::vector<Patch> patches;
  List<std::size_t> last_from(to_size(area.width), SIZE_MAX);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x, end = x; x < area.right(); x = end) {
      const std::uint32_t key = key_of(Point{x, y});
      while (++end < area.right() && key_of(Point{end, y}) == key) {
      }
      if (key == 0) continue;
      std::size_t& last = last_from[x - area.x];
      if (last != SIZE_MAX && patches[last].key == key && patches[last].area.right() == end &&
          patches[last].area.bottom() == y) {
        ++patches[last].area.height;
      } else {
        last = patches.size();
        patches.push_back({key, {x, y, end - x, 1}});
      }
    }
  }
  return patches;
}

}  // namespace warren::detail
