// The intensity of single tiles, which rises with the walk from the way in to their floor.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

class Danger {
 public:
  // From 0 at the start to 100 at the far end of the last floor. Each floor is walked on first use.
  int at(const Dungeon& dungeon, Position tile) {
    floors_.resize(dungeon.floors.size());
    Walk& walk = floors_[tile.floor];
    if (walk.steps.bounds().empty()) measure(dungeon, tile.floor, walk);
    const std::int64_t percent =
        100 * std::int64_t{greater(walk.steps[tile.point()], 0)} / walk.most;
    return (100 * tile.floor + to_int(percent)) / to_int(floors_.size());
  }

 private:
  struct Walk {
    Grid<int> steps;
    int most = 1;
  };

  static void measure(const Dungeon& dungeon, int floor, Walk& walk) {
    const Grid<Tile>& tiles = tiles_on(dungeon, floor);
    const Room* first = &dungeon.graph.rooms[dungeon.graph.start];
    for (const Room& room : dungeon.graph.rooms) {
      if (room.at.floor == floor && (first->at.floor != floor || room.depth < first->depth))
        first = &room;
    }
    walk.steps.reset(tiles.size(), -1);
    List<Point> pending(1, first->at.point());
    walk.steps[pending[0]] = 0;
    flood(pending, [&](Point next, Point from) {
      if (walk.steps.get(next) >= 0 || !dungeon.legend.walkable(tiles[next])) return false;
      walk.most = walk.steps[next] = walk.steps[from] + 1;
      return true;
    });
  }

  List<Walk> floors_;
};

}  // namespace warren::detail
