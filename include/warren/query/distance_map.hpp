// How far every tile is from the nearest of some sources, and which way leads there.
#pragma once

#include <cstring>
#include <optional>
#include <span>

#include "warren/core/detail/left_empty.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/query/detail/priced_wave.hpp"
#include "warren/query/detail/tile_search.hpp"
#include "warren/query/detail/wave.hpp"

namespace warren {

class DistanceMap;

template <TileMap Map>
void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                  DistanceMap& into);

class DistanceMap {
 public:
  [[nodiscard]] Size size() const { return {width_, height_}; }

  // The cost of the cheapest walk from a source to `at`, or no_distance. Any point may be asked.
  [[nodiscard]] int operator[](Point at) const {
    if (!size().contains(at)) return no_distance;
    return detail::to_int(cells_[detail::padded_index(size(), at)] & INT32_MAX);
  }
  [[nodiscard]] bool reaches(Point at) const { return (*this)[at] != no_distance; }

  // The next tile back along that walk; nothing on a source or a tile that was not reached.
  // Constant time.
  [[nodiscard]] std::optional<Point> downhill(Point from) const {
    const int here = (*this)[from];
    if (here == 0 || here == no_distance) return std::nullopt;
    if (searched_) return search_.before(from);
    for (const std::uint8_t way : detail::sides_first) {
      const Point to = from + all_directions[way];
      // With four neighbours a side always answers before the diagonals are tried.
      const bool clear = reaches({from.x, to.y}) && reaches({to.x, from.y});
      const int price = way % 2 == 0 ? steps_.straight : steps_.diagonal;
      if ((*this)[to] == here - price && (clear || steps_.neighbours == Neighbours::eight))
        return to;
    }
    return std::nullopt;
  }

  // The first tile in reading order of the greatest distance, if any was reached. Linear time.
  [[nodiscard]] std::optional<Point> farthest() const {
    std::optional<Point> best;
    int most = -1;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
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

  detail::LeftEmpty<int> width_;
  detail::LeftEmpty<int> height_;
  StepOptions steps_;
  bool searched_ = false;
  detail::List<std::uint32_t> cells_;  // Padded. All bits are set where not reached.
  detail::Wave wave_;
  detail::PricedWave priced_wave_;
  detail::TileSearch search_;
};

// Sources on walls or off the map are left out; with none left, no tile is reached.
// Linear time; n log n if the map has costs, a diagonal is cheaper than a straight step, or sums
// might reach max_distance. Allocates only when `into` has not yet held a map this large with
// these costs.
template <TileMap Map>
void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                  DistanceMap& into) {
  const Size size = detail::size_of(map);
  steps = detail::priced(steps);
  into.width_ = size.width;
  into.height_ = size.height;
  if (steps.neighbours == Neighbours::four) steps.diagonal = steps.straight;
  into.steps_ = steps;
  into.searched_ = detail::HasCosts<Map> || !detail::PricedWave::suits(size, steps);
  into.cells_.resize(detail::padded_area(size));
  std::uint32_t* const cells = into.cells_.data();
  std::memset(cells, 0xff, into.cells_.size() * sizeof *cells);

  if (into.searched_) {
    const auto no_estimate = [](Point) { return 0; };
    into.search_.begin(size);
    for (const Point source : from) {
      if (detail::can_stand(map, source)) into.search_.offer(source, 0, 0, no_estimate);
    }
    into.search_.run(map, steps, no_estimate, [&](Point at, int cost) {
      cells[detail::padded_index(size, at)] = detail::to_u32(cost);
      return false;
    });
    return;
  }
  detail::Wave& wave = into.wave_;
  wave.begin(map, size, steps.neighbours);
  for (const Point source : from) wave.add_source(source);
  if (steps.diagonal > 1) return into.priced_wave_.spread(wave, steps, cells);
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
