#pragma once

#include <cstring>

#include "warren/query/distance_map.hpp"

namespace warren {

template <TileMap Map>
void distance_map(const Map& map, std::span<const Point> from, StepOptions steps,
                  DistanceMap& into) {
  const Size size = detail::size_of(map);
  steps = detail::priced(steps);
  into.size_ = size;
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

template <TileMap Map>
DistanceMap distance_map(const Map& map, std::span<const Point> from, StepOptions steps) {
  DistanceMap distances;
  distance_map(map, from, steps, distances);
  return distances;
}

template <TileMap Map>
DistanceMap distance_map(const Map& map, Point from, StepOptions steps) {
  return distance_map(map, std::span<const Point>(&from, 1), steps);
}

}  // namespace warren
