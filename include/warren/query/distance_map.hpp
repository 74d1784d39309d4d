// How far every tile is from the nearest of some sources, and which way leads there.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "warren/query/search.hpp"
#include "warren/query/wave.hpp"

namespace warren {

class DistanceMap;

template <TileMap Map>
void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                  DistanceMap& into);

class DistanceMap {
 public:
  [[nodiscard]] Size size() const { return size_; }

  // The cost of the cheapest walk from a source to `at`, or no_distance. Any point may be asked.
  [[nodiscard]] int operator[](Point at) const {
    return size_.contains(at) ? cells_[detail::padded_index(size_, at)] : no_distance;
  }
  [[nodiscard]] bool reaches(Point at) const { return (*this)[at] != no_distance; }

  // The next tile back along that walk; nothing on a source or a tile that was not reached.
  // Constant time.
  [[nodiscard]] std::optional<Point> downhill(Point from) const {
    const int here = (*this)[from];
    if (here == 0 || here == no_distance) return std::nullopt;
    if (weighted_) return search_.before(from);
    for (const std::uint8_t way : detail::sides_first) {
      const Point to = from + all_directions[way];
      // With four neighbours a side always answers before the diagonals are tried.
      const bool clear = reaches({from.x, to.y}) && reaches({to.x, from.y});
      if ((*this)[to] < here && (clear || neighbours_ == Neighbours::eight)) return to;
    }
    return std::nullopt;
  }

  // The first tile in reading order of the greatest distance, if any was reached. Linear time.
  [[nodiscard]] std::optional<Point> farthest() const {
    std::optional<Point> best;
    int most = -1;
    for (int y = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x) {
        const int distance = (*this)[{x, y}];
        if (distance == no_distance || distance <= most) continue;
        most = distance;
        best = Point{x, y};
      }
    }
    return best;
  }

 private:
  template <TileMap Map>
  friend void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                           DistanceMap& into);

  Size size_;
  Neighbours neighbours_ = Neighbours::four;
  bool weighted_ = false;
  std::vector<int> cells_;  // Padded.
  detail::Wave wave_;
  detail::TileSearch search_;
};

// Sources on walls or off the map are left out; with none left, no tile is reached.
// Linear time when every step costs 1, and otherwise n log n. Allocates only when `into` has not
// yet held a map this large with that kind of costs.
template <TileMap Map>
void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                  DistanceMap& into) {
  const Size size = detail::size_of(map);
  steps = detail::priced(steps);
  into.size_ = size;
  into.neighbours_ = steps.neighbours;
  into.weighted_ = detail::HasCosts<Map> || steps.straight > 1 ||
                   (steps.diagonal > 1 && steps.neighbours != Neighbours::four);
  into.cells_.assign(detail::padded_area(size), no_distance);
  int* const cells = into.cells_.data();

  if (into.weighted_) {
    const auto no_estimate = [](Point) { return 0; };
    into.search_.begin(size);
    for (const Point source : from) {
      if (detail::can_stand(map, source)) into.search_.offer(source, 0, 0, no_estimate);
    }
    into.search_.run(map, steps, no_estimate, [&](Point at, int cost) {
      cells[detail::padded_index(size, at)] = cost;
      return false;
    });
    return;
  }
  detail::Wave& wave = into.wave_;
  wave.begin(map, size, steps.neighbours);
  for (const Point source : from) wave.add_source(source);
  switch (steps.neighbours) {
    case Neighbours::four: return wave.spread<Neighbours::four>(cells);
    case Neighbours::eight: return wave.spread<Neighbours::eight>(cells);
    case Neighbours::eight_skirting: return wave.spread<Neighbours::eight_skirting>(cells);
  }
}

template <TileMap Map>
void distance_map(const Map& map, Point from, StepOptions steps, DistanceMap& into) {
  distance_map(map, std::span<const Point>(&from, 1), steps, into);
}

// The same, in new memory.
template <TileMap Map>
DistanceMap distance_map(const Map& map, std::span<const Point> from, StepOptions steps = {}) {
  DistanceMap distances;
  distance_map(map, from, steps, distances);
  return distances;
}

template <TileMap Map>
DistanceMap distance_map(const Map& map, Point from, StepOptions steps = {}) {
  return distance_map(map, std::span<const Point>(&from, 1), steps);
}

}  // namespace warren
