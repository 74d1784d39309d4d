// The outlines of lakes, rivers and patches.
#pragma once

#include <bit>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/random.hpp"

namespace warren::detail {

// A shape drawn round a tile, in a window onto the map.
struct Blob {
  Rect window;
  Grid<bool> inside;

  [[nodiscard]] bool has(Point at) const { return inside.get(at - window.corner()); }

  // A bit for each side of a tile of the window, as side_bit, on which it has the next tile.
  [[nodiscard]] std::uint32_t sides_of(Point at) const {
    at = at - window.corner();
    const bool* const middle = &inside[at];
    const auto bit = [&](bool within, int step) { return within ? to_u32(middle[step]) : 0; };
    return bit(at.y > 0, -window.width) | bit(at.x + 1 < window.width, 1) << 1 |
           bit(at.y + 1 < window.height, window.width) << 2 | bit(at.x > 0, -1) << 3;
  }

  void add_oval(Point middle, int across, int down) {
    const int wide = across * (across + 1);
    const int tall = down * (down + 1);
    for (Point at = {0, -down}; at.y <= down; ++at.y) {
      int half = across;
      while (half > 0 && half * half * tall + at.y * at.y * wide > wide * tall) --half;
      inside.fill(rect_at(middle - window.corner() + Point{-half, at.y}, {2 * half + 1, 1}), true);
    }
  }
};

// Several ovals that overlap. It reaches at most twice `size` from `middle`.
inline void draw_pool(Blob& blob, Point middle, int size, Random<>& random) {
  blob.window = rect_at(middle).grown(2 * size);
  blob.inside.reset(blob.window.size());
  const int flat = random.between(60, 90);
  blob.add_oval(middle, greater(1, size * 2 / 3), greater(1, size * flat / 150));
  for (int lobes = 3 + size / 3; lobes > 0; --lobes) {
    Dice dice(random.bits());
    const int across = dice.between(1 + size / 5, 1 + size / 2);
    const int x = dice.between(-size, size) * 4 / 5;
    const int y = dice.between(-size, size) * flat / 140;
    blob.add_oval(middle + Point{x, y}, across, greater(1, across - dice.below(2)));
  }
}

// It winds through `middle`, and runs `reach` tiles each way.
inline void draw_river(Blob& blob, Point middle, int reach, Random<>& random) {
  const Point along = random.chance(65) ? Point{1, 0} : Point{0, 1};
  const Point across = {along.y, along.x};
  const int sway = reach / 2;
  const Point half = along * (reach + 2) + across * (sway + 2);
  blob.window = rect_at(middle - half, {2 * half.x + 1, 2 * half.y + 1});
  blob.inside.reset(blob.window.size());
  const int lean = random.between(-6, 6);
  for (const int way : {-1, 1}) {
    int slope = lean * way;  // These two are in tenths of a tile.
    int off = 0;
    for (int step = 0; step <= reach; ++step) {
      slope = clamped(slope + random.between(-3, 3), -10, 10);
      off = clamped(off + slope, -10 * sway, 10 * sway);
      const Point at = middle + along * (way * step) + across * (off / 10);
      blob.inside.fill(rect_at(at - blob.window.corner() - Point{1, 1}, {3, 3}), true);
    }
  }
}

// The tiles of a blob that are joined to `first` by others that are `allowed`. The blob loses them.
template <class Allowed>
void take_part(Blob& blob, Point first, Allowed allowed, List<Point>& tiles) {
  const auto take = [&](Point at) {
    blob.inside[at - blob.window.corner()] = false;
    if (allowed(at)) tiles.push_back(at);
  };
  tiles.clear();
  if (blob.has(first)) take(first);
  breadth_first(tiles, [&](Point from) {
    for (std::uint32_t sides = blob.sides_of(from); sides != 0; sides &= sides - 1)
      take(from + direction(static_cast<Side>(std::countr_zero(sides))));
  });
}

}  // namespace warren::detail
