// Plain twins of the queries: slow, and short enough to be checked by eye.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "warren/query/detail/tile_search.hpp"

namespace plain {

// The cost of entering each tile, or 0 for a wall.
using Terrain = warren::Grid<int>;

inline std::vector<warren::Point> points_of(warren::Size size) {
  std::vector<warren::Point> points;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) points.push_back({x, y});
  }
  return points;
}

// Nothing if the step is not allowed.
inline std::optional<std::int64_t> step_cost(const Terrain& terrain, warren::Point from,
                                             warren::Point to, warren::StepOptions steps) {
  if (chebyshev(from, to) != 1 || terrain.get(from) == 0 || terrain.get(to) == 0) return {};
  if (manhattan(from, to) == 1) return std::int64_t{steps.straight} * terrain[to];
  const bool corner = terrain[{from.x, to.y}] == 0 || terrain[{to.x, from.y}] == 0;
  if (steps.neighbours == warren::Neighbours::four) return {};
  if (steps.neighbours == warren::Neighbours::eight_skirting && corner) return {};
  return std::int64_t{steps.diagonal} * terrain[to];
}

// Improves tiles until none can be.
inline warren::Grid<int> distances(const Terrain& terrain,
                                   const std::vector<warren::Point>& sources,
                                   warren::StepOptions steps) {
  warren::Grid<int> best(terrain.size(), warren::no_distance);
  std::vector<warren::Point> changed;
  for (const warren::Point source : sources) {
    if (terrain.get(source) == 0) continue;
    best[source] = 0;
    changed.push_back(source);
  }
  for (std::size_t i = 0; i < changed.size(); ++i) {
    const warren::Point from = changed[i];
    for (const warren::Point way : warren::all_directions) {
      const auto cost = step_cost(terrain, from, from + way, steps);
      if (!cost) continue;
      const auto total = std::min<std::int64_t>(best[from] + *cost, warren::max_distance);
      if (total >= best[from + way]) continue;
      best[from + way] = static_cast<int>(total);
      changed.push_back(from + way);
    }
  }
  return best;
}

inline warren::Grid<int> region_labels(const Terrain& terrain, warren::Neighbours neighbours) {
  warren::Grid<int> labels(terrain.size(), -1);
  const auto points = points_of(terrain.size());
  int count = 0;
  for (const warren::Point first : points) {
    if (terrain[first] == 0 || labels[first] >= 0) continue;
    const auto reached = distances(terrain, {first}, {neighbours});
    for (const warren::Point at : points) {
      if (reached[at] != warren::no_distance) labels[at] = count;
    }
    ++count;
  }
  return labels;
}

// Casts single rays, on maps of up to 16 tiles a side: at a floor tile one just to either side of
// its centre, and at a wall a fan too fine to miss any gap.
inline bool sees(const Terrain& terrain, warren::Point from, warren::Point to) {
  if (terrain.get(from) == 0) return false;
  const int rows = chebyshev(from, to);
  if (rows == 0) return true;
  constexpr int fine = 256;  // Aims across one tile. They are odd, so none grazes a shadow's edge.
  for (const warren::Side side : warren::all_sides) {
    const warren::Point ahead = direction(side);
    const warren::Point across = direction(clockwise(side));
    const warren::Point offset = to - from;
    if (offset.x * ahead.x + offset.y * ahead.y != rows) continue;
    const int column = offset.x * across.x + offset.y * across.y;
    const int spread = terrain[to] == 0 ? fine / 2 - 1 : 1;
    for (int aim = column * fine - spread; aim <= column * fine + spread; aim += 2) {
      bool clear = aim > -rows * fine && aim < rows * fine;
      for (int row = 1; clear && row < rows; ++row) {
        const int crossed =
            (2 * aim * row + (2 * rows + 1) * rows * fine) / (2 * rows * fine) - rows;
        clear = terrain.get(from + ahead * row + across * crossed) != 0;
      }
      if (clear) return true;
    }
  }
  return false;
}

inline std::optional<warren::Point> nearest_free(const Terrain& terrain, warren::Point from,
                                                 warren::Size body) {
  const auto squared = [&](warren::Point at) {
    return (at.x - from.x) * (at.x - from.x) + (at.y - from.y) * (at.y - from.y);
  };
  const auto parts = points_of(body);
  std::optional<warren::Point> best;
  for (const warren::Point at : points_of(terrain.size())) {
    const auto free = [&](warren::Point part) { return terrain.get(at + part) != 0; };
    if (!std::all_of(parts.begin(), parts.end(), free)) continue;
    if (!best || squared(at) < squared(*best)) best = at;
  }
  return best;
}

}  // namespace plain
