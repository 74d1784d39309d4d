// Grows a cave by either method, and finds its two ends.
#pragma once

#include <bit>

#include "warren/carve/cave.hpp"
#include "warren/carve/detail/caves/automaton.hpp"
#include "warren/carve/detail/caves/tunnels.hpp"
#include "warren/carve/detail/caves/walk.hpp"
#include "warren/carve/detail/lone_room.hpp"

namespace warren {
namespace detail {

// Tried on one fixed sample, so that the answer does not depend on the caller's seed.
template <RandomEngine Engine>
bool leaves_a_cave(int fill, CaveRule rule, int steps) {
  // Such a rule opens all that the usual one does, and that one passes at any number of steps.
  if (fill <= 52 && rule.birth >= 5 && rule.survival >= 4) return true;
  Random<Engine> random(0);
  const BitMap sample = grow_caverns({{128, 128}, fill, rule, steps}, random);
  int open = 0;
  for (const auto* word = sample.row(0); word != sample.row(127); ++word) {
    open += std::popcount(*word);
  }
  return open >= 126 * 126 / 10;
}

template <RandomEngine Engine>
Result<void> cave_in_range(const CaveStyle& style) {
  if (const Bounded method = {"method", to_int(style.method), 0, 1}; !method.holds())
    return method.refusal("method", "walk");
  Result<void> ok = in_range({{"fill", style.fill, range::percent},
                              {"least_cavern", style.least_cavern, range::least_cavern},
                              {"dig", style.dig, range::dig}});
  if (ok) ok = in_range(style.rule, style.steps);
  if (!ok || style.method == CaveMethod::walk) return ok;
  int fill = style.fill;
  while (fill >= 0 && !leaves_a_cave<Engine>(fill, style.rule, style.steps)) --fill;
  if (fill == style.fill) return {};
  const Advice usual = {"fill 47 with birth 5 and survival 4",
                        {{"fill", "47"}, {"birth", "5"}, {"survival", "4"}}};
  return fail(ErrorCode::does_not_fit,
              {"fill ", style.fill, " with birth ", style.rule.birth, ", survival ",
               style.rule.survival, " and ", style.steps, " steps leaves no cave; ",
               fill < 0 ? usual : meaning({"a fill of ", fill}, "fill", fill), " works"});
}

// The two open tiles that are farthest apart as a rook moves, and so at least as far on foot; and
// the box round all of them. Each is extreme along a diagonal, so only the ends of rows count.
struct CaveEnds {
  std::array<Point, 2> tiles;
  Rect bounds;
};

inline CaveEnds find_ends(const BitMap& map) {
  // How far a tile is along a diagonal, then its row, in one number of which the greatest wins.
  const auto rank = [](int how_far, int y) { return (how_far + 2 * max_side) * max_side + y; };
  std::array<int, 4> best = {};
  Point least = {max_side, max_side};
  Point most;
  for (int y = 1; y < map.size().height - 1; ++y) {
    const std::uint64_t* const row = map.row(y);
    int first = 0;
    int last = to_int(map.stride()) - 1;
    while (first < last && row[first] == 0) ++first;
    if (row[first] == 0) continue;
    last -= row[last] == 0 ? 1 : 0;  // A short last word is empty too often to be a branch.
    while (row[last] == 0) --last;
    const int west = 64 * first + std::countr_zero(row[first]);
    const int east = 64 * last + 63 - std::countl_zero(row[last]);
    best = {greater(best[0], rank(-west - y, y)), greater(best[1], rank(east + y, y)),
            greater(best[2], rank(y - west, y)), greater(best[3], rank(east - y, y))};
    least = {lesser(least.x, west), lesser(least.y, y)};
    most = {greater(most.x, east), y};
  }
  const auto reach = [&](std::size_t i) { return best[i] / max_side - 2 * max_side; };
  const auto y = [&](std::size_t i) { return best[i] % max_side; };
  const Rect bounds = rect_at(least).joined(rect_at(most));
  if (reach(0) + reach(1) >= reach(2) + reach(3)) {
    return {{{{-reach(0) - y(0), y(0)}, {reach(1) - y(1), y(1)}}}, bounds};
  }
  return {{{{y(2) - reach(2), y(2)}, {reach(3) + y(3), y(3)}}}, bounds};
}

template <RandomEngine Engine>
BitMap dig_cave(Size size, const CaveStyle& style, Random<Engine>& random) {
  const std::int64_t area = Size{size.width - 2, size.height - 2}.area();
  const Point middle = rect_at({}, size).center();
  if (style.method == CaveMethod::walk) {
    BitMap map(size);
    Drunkards<Engine>(map, random).dig(middle, greater(4, to_int(area * style.dig / 100)));
    return map;
  }
  BitMap map = grow_caverns({size, style.fill, style.rule, style.steps}, random);
  Caverns found = find_caverns(map);
  int open = fill_pockets(map, found, style.tunnels ? style.least_cavern : INT32_MAX);
  if (open > 0 && open > found.tiles[found.largest]) open += join_caverns(map, found, random);
  // A thin map or an unlucky seed may leave little or nothing. A walk makes up the difference.
  if (const int least = greater(4, to_int(area / 8)); open < least) {
    Drunkards<Engine>(map, random).dig(open > 0 ? find_ends(map).tiles[0] : middle, least - open);
  }
  return map;
}

template <RandomEngine Engine>
Result<void> cave_in_range(Size size, const CaveStyle& style) {
  const Result<void> ok = size_in_range(size, {5, 5}, "cave");
  return ok ? cave_in_range<Engine>(style) : ok;
}

// The dungeon must be empty but for its grids.
template <RandomEngine Engine>
void fill_cave(Dungeon& dungeon, Size size, const CaveStyle& style, Seed seed) {
  Random<Engine> random(stream(seed, Stream::caves));
  const BitMap map = dig_cave(size, style, random);
  const CaveEnds ends = find_ends(map);
  const std::uint32_t start = random.below(2);
  dungeon.floors.resize(1);
  draw_tiles(dungeon.floors[0], map);
  add_lone_room(dungeon, ends.bounds, ends.tiles[start], ends.tiles[1 - start]);
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> carve_cave(Size size, const CaveStyle& style, Seed seed) {
  if (auto ok = detail::cave_in_range<Engine>(size, style); !ok) return ok.error();
  Dungeon dungeon;
  detail::fill_cave<Engine>(dungeon, size, style, seed);
  return dungeon;
}

}  // namespace warren
