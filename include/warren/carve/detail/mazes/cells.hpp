// A maze on its tiles. Cells are the tiles whose x and y are both odd; the tile between two cells
// is a wall, a passage or a door. Each cell has an owner: a room, or one stretch of passages.
#pragma once

#include <bit>

#include "warren/carve/maze_style.hpp"
#include "warren/model/tile.hpp"

namespace warren::detail {

class MazeCells {
 public:
  static constexpr std::uint32_t undug = UINT32_MAX;
  static constexpr std::uint32_t outside = UINT32_MAX - 1;

  explicit MazeCells(Size size)
      : tiles(size),
        area{1, 1, (size.width - 1) / 2 * 2 - 1, (size.height - 1) / 2 * 2 - 1},
        owners_({area.width / 2 + 3, area.height / 2 + 3}, outside) {
    tiles.fill(area.grown(1), Tile::wall);
    claim(area, undug);
  }

  static Point beyond(Point cell, Side side) { return cell + direction(side) * 2; }

  // Also for the ring of cells just off the map.
  std::uint32_t& owner(Point cell) { return owners_[{(cell.x + 1) >> 1, (cell.y + 1) >> 1}]; }
  Tile& between(Point cell, Side side) { return tiles[cell + direction(side)]; }

  void claim(Rect floor, std::uint32_t id) {
    owners_.fill({floor.x / 2 + 1, floor.y / 2 + 1, floor.width / 2 + 1, floor.height / 2 + 1}, id);
  }
  void dig(Point cell, std::uint32_t id) {
    owner(cell) = id;
    tiles[cell] = Tile::floor;
  }

  [[nodiscard]] std::size_t count() const {
    return to_size(area.width / 2 + 1) * to_size(area.height / 2 + 1);
  }
  template <class Visit>
  void each(Visit visit) const {
    for (int y = 1; y < area.bottom(); y += 2) {
      for (int x = 1; x < area.right(); x += 2) visit(Point{x, y});
    }
  }

  // The mask of the sides for which `test(side)` holds.
  template <class Test>
  static std::uint32_t sides(Test test) {
    return (test(Side::north) ? 1U : 0U) | (test(Side::east) ? 2U : 0U) |
           (test(Side::south) ? 4U : 0U) | (test(Side::west) ? 8U : 0U);
  }
  bool dead_end(Point cell) {
    return std::has_single_bit(sides([&](Side side) { return between(cell, side) != Tile::wall; }));
  }

  Grid<Tile> tiles;
  Rect area;  // From the first cell to the last.

 private:
  Grid<std::uint32_t> owners_;
};

// One of the sides in a mask that is not empty.
inline Side any_side(std::uint32_t mask, Dice& dice) {
  const int count = to_int((mask & 1U) + (mask >> 1 & 1U) + (mask >> 2 & 1U) + (mask >> 3));
  for (int skip = dice.below(count); skip > 0; --skip) mask &= mask - 1;
  return static_cast<Side>(std::countr_zero(mask));
}

// The recursive backtracker, from a cell that is dug. It steps into undug cells, and into any other
// whose owner `rooms.admits(owner, cell, side, depth)`. Then `rooms.enter(cell, side, trail)` takes
// the step, and may add to the trail a cell to go on from.
template <RandomEngine Engine, class Rooms>
void backtrack(MazeCells& maze, Point first, int winding, Rooms&& rooms, Random<Engine>& random) {
  List<Point> trail;
  trail.reserve(maze.count());
  trail.push_back(first);
  std::uint32_t heading = 0;  // As a mask.
  while (!trail.empty()) {
    const Point cell = trail.back();
    const std::uint32_t ways = MazeCells::sides([&](Side side) {
      const std::uint32_t owner = maze.owner(MazeCells::beyond(cell, side));
      return owner == MazeCells::undug || rooms.admits(owner, cell, side, trail.size());
    });
    if (ways == 0) {
      trail.pop_back();
      heading = 0;
      continue;
    }
    Dice dice(random.bits());
    const bool runs_on = dice.below(100) >= winding && (ways & heading) != 0;
    const Side side = any_side(runs_on ? heading : ways, dice);
    const Point next = MazeCells::beyond(cell, side);
    heading = side_bit(side);
    if (maze.owner(next) != MazeCells::undug) {
      rooms.enter(cell, side, trail);
      continue;
    }
    maze.between(cell, side) = Tile::floor;
    maze.dig(next, maze.owner(cell));
    trail.push_back(next);
  }
}

// A dead end opens only into its own stretch of passages, so that no lock gains a way round it. It
// prefers another dead end, which keeps the loops few and long.
template <RandomEngine Engine>
void braid_maze(MazeCells& maze, int percent, Random<Engine>& random) {
  if (percent == 0) return;
  maze.each([&](Point cell) {
    if (!maze.dead_end(cell)) return;
    Dice dice(random.bits());
    const std::uint32_t walls = MazeCells::sides([&](Side side) {
      return maze.between(cell, side) == Tile::wall &&
             maze.owner(MazeCells::beyond(cell, side)) == maze.owner(cell);
    });
    if (walls == 0 || dice.below(100) >= percent) return;
    const std::uint32_t ends = MazeCells::sides([&](Side side) {
      return (walls & side_bit(side)) != 0 && maze.dead_end(MazeCells::beyond(cell, side));
    });
    maze.between(cell, any_side(ends != 0 ? ends : walls, dice)) = Tile::floor;
  });
}

}  // namespace warren::detail
