// Joins caverns where the rock between them is thinnest: a least spanning tree of short tunnels.
#pragma once

#include "warren/carve/detail/caves/caverns.hpp"
#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/scratch.hpp"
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
// or down from the middle of each run. Only runs outside the largest cavern need be looked at.
inline List<Tunnel> list_tunnels(const BitMap& map, Caverns& found) {
  const std::uint32_t* const cavern = found.cavern.data();
  const int* const tiles = found.tiles.data();
  const std::uint32_t runs = found.runs();
  const std::uint32_t largest = found.largest;
  const auto middle = [&](std::uint32_t run) {
    return found.point((found.ends[2 * to_size(run)] + found.ends[2 * to_size(run) + 1] - 1) / 2);
  };
  const Scratch<std::array<std::uint32_t, 2>> gaps(2 * found.picked.size());
  std::uint32_t* const probes = found.picked.data();  // Written over the runs that they come from.
  std::size_t gap_count = 0;
  std::size_t probe_count = 0;
  for (const std::uint32_t run : found.picked) {
    std::uint32_t before = run - 1;  // It wraps round to past the last.
    std::uint32_t after = run + 1;
    while (before < runs && tiles[cavern[before]] == 0) --before;
    while (after < runs && tiles[cavern[after]] == 0) ++after;
    gaps[gap_count] = {before, run};
    if (before < runs) gap_count += to_size(cavern[before] != cavern[run]);
    gaps[gap_count] = {run, after};
    if (after < runs) gap_count += to_size(cavern[after] == largest);
    // A run with rock on both sides is probed upward only.
    const bool up = !map.is_open(middle(run) + Point{0, -1});
    const bool down = !map.is_open(middle(run) + Point{0, 1});
    probes[probe_count] = 2 * run + to_u32(up);
    probe_count += to_u32(up) | to_u32(down);
  }

  List<Tunnel> tunnels;
  tunnels.reserve(gap_count + probe_count);
  for (const auto [from, to] : View(gaps.data(), gap_count)) {
    tunnels.push_back({found.last(from), found.first(to), cavern[from], cavern[to]});
  }
  for (const std::uint32_t probe : View(probes, probe_count)) {
    const Point from = middle(probe / 2);
    const int step = 1 - 2 * to_int(probe % 2);
    const int border = to_int(1 - probe % 2) * (map.size().height - 1);
    Point to = {from.x, from.y + step};
    while (to.y != border && !map.is_open(to)) to.y += step;
    if (to.y == border) continue;
    const std::uint32_t other = cavern[found.run_at(to)];
    if (other != cavern[probe / 2]) tunnels.push_back({from, to, cavern[probe / 2], other});
  }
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
int join_caverns(BitMap& map, Caverns& found, Random<Engine>& random) {
  const List<Tunnel> tunnels = list_tunnels(map, found);
  // A counting sort by length keeps the time linear.
  const auto length = [](const Tunnel& each) { return to_size(manhattan(each.from, each.to)); };
  List<std::uint32_t> before(to_size(map.size().width + map.size().height));
  for (const Tunnel& tunnel : tunnels) ++before[length(tunnel) + 1];
  for (std::size_t i = 1; i < before.size(); ++i) before[i] += before[i - 1];
  List<std::uint32_t>& order = found.picked;
  order.resize(tunnels.size());
  for (std::uint32_t i = 0; i < tunnels.size(); ++i) order[before[length(tunnels[i])]++] = i;

  DisjointSets joined(found.tiles.size());
  int dug = 0;
  int apart = 0;
  for (const int tiles : found.tiles) apart += tiles > 0 ? 1 : 0;
  for (const std::uint32_t i : order) {
    const Tunnel& tunnel = tunnels[i];
    if (!joined.join(tunnel.from_cavern, tunnel.to_cavern)) continue;
    dug += dig_tunnel(map, tunnel.from, tunnel.to, random);
    if (--apart == 1) break;
  }
  return dug;
}

}  // namespace warren::detail
