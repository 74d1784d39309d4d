// The cells that a story is played out on. Every room takes one, beside those that it joins, so
// whatever is drawn here can be laid out. Cells go by number.
#pragma once

#include "warren/core/random.hpp"
#include "warren/model/mask.hpp"
#include "warren/model/records.hpp"

namespace warren::detail::story {

using Cell = int;

class Board {
 public:
  // With no mask it is open on all sides but the entrance's, and `cells` should fill a box on each
  // floor.
  Board(const Mask& mask, Side entrance, int cells, int floors, Random<>& random)
      : floors_(floors) {
    Rect area = mask.bounds();
    Rect box = area;
    if (area.empty()) {
      const int wanted = cells * 112 / 100;
      const int side = side_for(wanted) + random.between(0, side_for(wanted) / 4);
      const int margin = 4 + side / 2;
      box = {margin, margin, side, greater(4, divide_up(wanted, side))};
      area = box.grown(margin).clipped(rect_at(
          box.grown(margin).corner() - direction(entrance) * margin, box.grown(margin).size()));
    }
    // It has a border of barred cells.
    size_ = {area.width + 2, area.height + 2};
    steps = {-size_.width, 1, size_.width, -1};
    owners_.assign(to_size(size_.area() * floors), barred);
    prices_.resize(to_size(size_.area()));
    middle_ = box.center() - area.corner();
    for (Point at = area.corner(); at.y < area.bottom(); ++at.y) {
      for (at.x = area.x; at.x < area.right(); ++at.x) {
        if (!mask.get(at, true)) continue;
        const Cell cell = (at.y - area.y + 1) * size_.width + at.x - area.x + 1;
        const Point inside = {clamped(at.x, box.x, box.right() - 1),
                              clamped(at.y, box.y, box.bottom() - 1)};
        prices_[cell] = at == inside ? 0 : 6 + 6 * manhattan(at, inside);
        for (int floor = 0; floor < floors; ++floor) owners_[cell + floor * layer()] = no_room;
      }
    }
  }

  // No open board for so many is larger.
  static Size most_cells(int cells, int floors) {
    const int side = 8 + side_for(divide_up(cells, floors) * 112 / 100) * 5 / 2;
    return {side, side};
  }

  std::array<int, 4> steps;  // To the next cell, by Side.

  [[nodiscard]] int layer() const { return size_.width * size_.height; }
  [[nodiscard]] int step(Side side) const { return steps[to_size(side)]; }
  [[nodiscard]] Position place(Cell cell) const {
    return {cell % size_.width - 1, cell % layer() / size_.width - 1, cell / layer()};
  }
  [[nodiscard]] int distance(Cell a, Cell b) const {
    return manhattan(place(a).point(), place(b).point());
  }
  [[nodiscard]] Point middle() const { return middle_; }

  [[nodiscard]] bool is_free(Cell cell) const { return owners_[cell] == no_room; }
  // no_room if it has none.
  [[nodiscard]] RoomId room_in(Cell cell) const {
    return owners_[cell] == barred ? no_room : owners_[cell];
  }
  void give(Cell cell, RoomId room) { owners_[cell] = room; }
  void bar(Cell cell) { give(cell, barred); }

  // What it costs the map's outline to use a cell.
  [[nodiscard]] int price(Cell cell) const { return prices_[floors_ == 1 ? cell : cell % layer()]; }
  [[nodiscard]] int free_sides(Cell cell) const {
    int count = 0;
    for (const int each : steps) count += is_free(cell + each) ? 1 : 0;
    return count;
  }

 private:
  static constexpr RoomId barred = no_room - 1;

  static int side_for(int cells) {
    int side = 4;
    while (side * side < cells) ++side;
    return side;
  }

  Size size_;
  int floors_;
  Point middle_;
  List<RoomId> owners_;
  List<int> prices_;
};

}  // namespace warren::detail::story
