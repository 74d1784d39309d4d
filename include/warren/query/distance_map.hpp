// How far every tile is from the nearest of some sources, and which way leads there.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "warren/core/detail/points.hpp"
#include "warren/query/detail/priced_wave.hpp"

namespace warren {

// What distance_map gives. Keep one and fill it again, to save allocating.
class DistanceMap {
 public:
  // That of the map it was made from; 0x0 until it is filled.
  [[nodiscard]] Size size() const { return cells_.empty() ? Size{} : size_; }

  // The cost of the cheapest walk from a source to `at`, or no_distance. Any point may be asked.
  [[nodiscard]] int operator[](Point at) const {
    if (!size().contains(at)) return no_distance;
    return detail::to_int(cells_[detail::padded_index(size_, at)] & INT32_MAX);
  }
  // Whether any walk leads from a source to `at`.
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
    for (const Point at : detail::points_in(size())) {
      const int distance = (*this)[at];
      if (distance == no_distance || distance <= most) continue;
      most = distance;
      best = at;
    }
    return best;
  }

 private:
  template <TileMap Map>
  friend void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                           DistanceMap& into);

  Size size_;  // It counts only while there are cells, which a move takes away.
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
                  DistanceMap& into);

// The same, from one source.
template <TileMap Map>
void distance_map(const Map& map, Point from, StepOptions steps, DistanceMap& into);

// The same, in new memory.
template <TileMap Map>
DistanceMap distance_map(const Map& map, std::span<const Point> from, StepOptions steps = {});

// From one source, in new memory.
template <TileMap Map>
DistanceMap distance_map(const Map& map, Point from, StepOptions steps = {});

}  // namespace warren

#include "warren/query/detail/distance_map.hpp"
