// Joins caverns where the rock between them is thinnest: a least spanning tree of short tunnels.
#pragma once

#include <cstdint>
#include <vector>

#include "warren/carve/caverns.hpp"
#include "warren/core/disjoint_sets.hpp"
#include "warren/core/random.hpp"

namespace warren::detail {

// A way through rock between open tiles of two caverns.
struct Tunnel {
  Point from;
  Point to;
  std::uint32_t from_cavern;
  std::uint32_t to_cavern;
};

// From each run to the next in reading order, which alone would connect everything; and straight up
// and down from the middle of each run, except in the largest cavern, where most runs are.
inline std::vector<Tunnel> list_tunnels(const BitMap& map, const Caverns& found) {
  std::vector<Tunnel> tunnels;
  tunnels.reserve(found.cavern.size() / 2);
  Point last;
  std::uint32_t last_cavern = UINT32_MAX;
  found.each_run([&](std::uint32_t run, int y) {
    const std::uint32_t cavern = found.cavern[run];
    if (found.tiles[cavern] == 0) return;
    if (cavern != last_cavern && last_cavern != UINT32_MAX) {
      tunnels.push_back({last, {found.first(run), y}, last_cavern, cavern});
    }
    last = {found.end(run) - 1, y};
    last_cavern = cavern;
    if (cavern == found.largest) return;
    const Point from = {(found.first(run) + last.x) / 2, y};
    for (const int step : {-1, 1}) {
      const int border = step < 0 ? 0 : map.size().height - 1;
      Point to = {from.x, y + step};
      while (to.y != border && !map.is_open(to)) to.y += step;
      if (to.y == border || to.y == y + step) continue;
      const std::uint32_t other = found.cavern[found.run_at(to)];
      if (other != cavern) tunnels.push_back({from, to, cavern, other});
    }
  });
  return tunnels;
}

// Every step gains ground along the longer axis or the shorter. Some also sway aside, and the walls
// are chipped unevenly. Returns the tiles dug.
template <RandomEngine Engine>
int dig_tunnel(BitMap& map, Point at, Point to, Random<Engine>& random) {
  const Rect inner = map.inner();
  int dug = 0;
  const auto dig = [&](Point tile) {
    if (inner.contains(tile)) dug += map.dig(tile);
  };
  while (at != to) {
    Dice dice(random.bits());
    const bool along_x = dice.below(manhattan(at, to)) < gap(at.x, to.x);
    const Point ahead = along_x ? Point{at.x < to.x ? 1 : -1, 0} : Point{0, at.y < to.y ? 1 : -1};
    const Point aside = Point{ahead.y, ahead.x} * (2 * dice.below(2) - 1);
    dig(at = at + ahead);
    dig(at + aside);
    if (dice.below(3) == 0) dig(at - aside);
    if (manhattan(at, to) > 2 && dice.below(2) == 0 && inner.contains(at + aside)) at = at + aside;
  }
  return dug;
}

// Connects all the caverns that still have tiles. Returns the tiles dug.
template <RandomEngine Engine>
int join_caverns(BitMap& map, const Caverns& found, Random<Engine>& random) {
  const std::vector<Tunnel> tunnels = list_tunnels(map, found);
  // A counting sort by length keeps the time linear.
  const auto length = [](const Tunnel& each) { return to_size(manhattan(each.from, each.to)); };
  std::vector<std::uint32_t> before(to_size(map.size().width + map.size().height));
  for (const Tunnel& tunnel : tunnels) ++before[length(tunnel) + 1];
  for (std::size_t i = 1; i < before.size(); ++i) before[i] += before[i - 1];
  std::vector<std::uint32_t> order(tunnels.size());
  for (std::uint32_t i = 0; i < tunnels.size(); ++i) order[before[length(tunnels[i])]++] = i;

  DisjointSets joined(found.tiles.size());
  int dug = 0;
  for (const std::uint32_t i : order) {
    const Tunnel& tunnel = tunnels[i];
    if (!joined.join(tunnel.from_cavern, tunnel.to_cavern)) continue;
    dug += dig_tunnel(map, tunnel.from, tunnel.to, random);
  }
  return dug;
}

}  // namespace warren::detail
