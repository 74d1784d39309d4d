// The cheapest walk between two tiles, by A*.
#pragma once

#include <utility>
#include <vector>

#include "warren/query/detail/tile_search.hpp"

namespace warren {

// What find_path gives. Keep one and fill it again, to save allocating.
class Path {
 public:
  // Whether there is a path.
  [[nodiscard]] bool found() const { return !tiles_.empty(); }
  // In walking order, with both ends. Empty if there is no path.
  [[nodiscard]] const std::vector<Point>& tiles() const& { return tiles_; }
  [[nodiscard]] std::vector<Point> tiles() && { return std::move(tiles_); }  // Cannot dangle.
  // What a distance map from the first tile holds for the last; no_distance if there is no path.
  [[nodiscard]] int cost() const { return found() ? cost_ : no_distance; }

 private:
  template <TileMap Map>
  friend void find_path(const Map& map, Point from, Point to, StepOptions steps, Path& into);

  std::vector<Point> tiles_;
  int cost_ = no_distance;
  detail::TileSearch search_;
};

// There is no path if either end is on a wall or off the map. Of equally cheap paths the same one
// is found on every platform. Takes n log n in the tiles searched, which are all that can be
// reached when `to` cannot. Allocates only when `into` has not yet held a map this large.
template <TileMap Map>
void find_path(const Map& map, Point from, Point to, StepOptions steps, Path& into);

// The same, in new memory, which takes time linear in the map.
template <TileMap Map>
Path find_path(const Map& map, Point from, Point to, StepOptions steps = {});

}  // namespace warren

#include "warren/query/detail/path.hpp"
