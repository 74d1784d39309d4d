// A whole dungeon as one terrain, with its floors one under another and a gulf between them.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/query/detail/jumps/terrain.hpp"

namespace warren::detail::side {

class Stage {
 public:
  // Every door is open. A marker that blocks is solid.
  Stage(const Dungeon& dungeon, int height) : stuffs(dungeon.legend) {
    Size all;
    for (const Grid<Tile>& tiles : dungeon.floors) {
      tops_.push_back(all.height);
      all = {greater(all.width, tiles.width()), all.height + tiles.height() + between};
    }
    map.reset({all.width, all.height - between}, height);
    for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
      const Grid<Tile>& tiles = tiles_on(dungeon, floor);
      for (int y = 0; y < tiles.height(); ++y) {
        int at = cell({0, y, floor});
        for (const Tile tile : tiles.row(y)) map.draw(at++, stuffs[tile]);
      }
      for (int x = 0; x < tiles.width(); ++x)
        map.draw(cell({x, tiles.height(), floor}), Stuff::gulf);
    }
    for (const Marker& marker : dungeon.markers) {
      for (const Point at :
           points_in(marker.blocks && is_spawn(marker.kind) ? marker.area() : Rect{}))
        map.draw(cell(on_floor(at, marker.at.floor)), Stuff::solid);
    }
    map.settle();
  }

  // Whether the cells of such a dungeon can be counted in an int.
  static Result<void> takes(const Dungeon& dungeon) {
    std::int64_t width = 0;
    std::int64_t rows = 0;
    for (const Grid<Tile>& tiles : dungeon.floors) {
      width = greater<std::int64_t>(width, tiles.width() + 2);
      rows += tiles.height() + between + 1;
    }
    if (width * rows <= 2 * max_tiles) return {};
    return fail(ErrorCode::too_large,
                {"in side view, the floors at the width of the widest may have at most ",
                 2 * max_tiles, " tiles"});
  }

  [[nodiscard]] int cell(Position at) const { return map.cell({at.x, tops_[at.floor] + at.y}); }
  [[nodiscard]] Position position(int cell) const {
    const Point at = map.point(cell);
    int floor = to_int(tops_.size()) - 1;
    while (floor > 0 && tops_[floor] > at.y) --floor;
    return {at.x, at.y - tops_[floor], floor};
  }
  // Such as "3,4", or "3,4 on floor 1".
  [[nodiscard]] std::string words(Position at) const {
    return tops_.size() == 1 ? say({at.point()}) : say({at.point(), " on floor ", at.floor});
  }

  Stuffs stuffs;
  Terrain map;

 private:
  static constexpr int between = 1 + Terrain::roof;

  List<int> tops_;
};

}  // namespace warren::detail::side
