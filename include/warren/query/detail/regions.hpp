#pragma once

#include "warren/query/regions.hpp"

namespace warren {
namespace detail {

inline constexpr int unlabelled = -2;

// `reach` is 1 if runs that touch only at a corner join, and otherwise 0.
template <class Label>
TileRegion flood_runs(Grid<Label>& labels, Point first, Label blank, Label label, int reach,
                      List<Rect>& runs) {
  TileRegion region = {first, rect_at(first), 0};
  const auto take_run = [&](Point at) {
    Label* const row = &labels[{0, at.y}];
    int left = at.x;
    int right = at.x;
    while (left > 0 && row[left - 1] == blank) row[--left] = label;
    while (right < labels.width() && row[right] == blank) row[right++] = label;
    runs.push_back({left, at.y, right - left, 1});
  };
  take_run(first);
  while (!runs.empty()) {
    const Rect run = runs.back();
    runs.pop_back();
    region.tiles += run.width;
    region.bounds = region.bounds.joined(run);
    const int end = lesser(run.right() + reach, labels.width());
    for (const int y : {run.y - 1, run.y + 1}) {
      if (y < 0 || y >= labels.height()) continue;
      const Label* const row = &labels[{0, y}];
      for (int x = greater(run.x - reach, 0); x < end; ++x) {
        if (row[x] == blank) take_run({x, y});
      }
    }
  }
  return region;
}

}  // namespace detail

template <TileMap Map>
Regions find_regions(const Map& map, RegionOptions options) {
  const Size size = detail::size_of(map);
  Regions regions = {Grid<int>(size)};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      regions.labels[{x, y}] = detail::walkable_at(map, {x, y}) ? detail::unlabelled : no_region;
    }
  }
  const int reach = options.neighbours == Neighbours::eight ? 1 : 0;
  detail::List<Rect> runs;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (regions.labels[{x, y}] != detail::unlabelled) continue;
      const int label = detail::to_int(regions.list.size());
      regions.list.push_back(
          detail::flood_runs(regions.labels, {x, y}, detail::unlabelled, label, reach, runs));
    }
  }
  return regions;
}

}  // namespace warren
