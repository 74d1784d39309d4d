// The floor of one room or corridor, and what has been put on it. Every change can be undone.
#pragma once

#include <bit>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail::furnishing {

// What is known of a tile, as bits.
namespace is {
inline constexpr std::uint32_t read = 1U << 0;
inline constexpr std::uint32_t open = 1U << 1;   // It can be walked to, and nothing blocks it.
inline constexpr std::uint32_t plain = 1U << 2;  // Tile::floor, in reach.
inline constexpr std::uint32_t wall = 1U << 3;
inline constexpr std::uint32_t door = 1U << 4;
inline constexpr std::uint32_t taken = 1U << 5;  // A marker is on it, or is to be.
inline constexpr std::uint32_t kept = 1U << 6;   // Nothing may block it.
inline constexpr std::uint32_t clear = 1U << 7;  // Nor lie on it, but a carpet.
inline constexpr std::uint32_t carpet = 1U << 8;
inline constexpr std::uint32_t route = 1U << 9;        // It has been on a walk between two doors.
inline constexpr std::uint32_t no_monster = 1U << 10;  // Near a door, or in the start's room.
inline constexpr int doorway_shift = 16;  // 8 bits: which doorway a door is part of, from 1.
inline constexpr int step_shift = 24;     // 8 bits: the last step that wanted a gap here.
}  // namespace is

enum class Habitat : std::uint8_t { room, cave, passage };

class Ground {
 public:
  // Floods from `first`, round the markers that block. Memory is kept from room to room.
  void survey(const Dungeon& dungeon, Rect box, Position first, View<const Marker> markers = {}) {
    bounds = box;
    area_ = box.grown(2);
    diagonal = dungeon.moves == 8;
    for (std::size_t way = 0; way < 8; ++way)
      steps[way] = all_directions[way].y * area_.width + all_directions[way].x;
    tiles_.assign(to_size(area_.size().area()), 0);
    changes_.clear();
    doors.clear();
    for (const Marker& marker : markers) {
      for (const Point at : points_in(marker.blocks ? marker.area().clipped(box) : Rect{}))
        tiles_[index(at)] = is::read | is::taken;
    }
    floor.clear();
    if (!box.contains(first.point()) || tiles_[index(first.point())] != 0) return;
    const Grid<Tile>& grid = tiles_on(dungeon, first.floor);
    floor.push_back(first.point());
    tiles_[index(floor[0])] = is::read | is::open | (grid[floor[0]] == Tile::floor ? is::plain : 0);
    const auto read = [&](Point at, std::uint32_t& flags) {
      const Tile tile = grid.get(at);
      const bool walkable = dungeon.legend.walkable(tile);
      if (walkable && !is_threshold(tile) && box.contains(at)) {
        flags = is::read | is::open | (tile == Tile::floor ? is::plain : 0);
        floor.push_back(at);
      } else if (walkable) {
        flags = is::read | is::door;  // Or an opening in the outer wall.
        doors.push_back(at);
      } else {
        flags = is::read | (tile == Tile::wall ? is::wall : 0);
      }
    };
    breadth_first(floor, [&](Point from) {
      std::uint32_t* const here = &tiles_[index(from)];
      const auto unread = [&](std::size_t way) { return (here[steps[way]] == 0 ? 1U : 0U) << way; };
      std::uint32_t ways = unread(0) | unread(2) | unread(4) | unread(6);
      if (diagonal) ways |= unread(1) | unread(3) | unread(5) | unread(7);
      for (; ways != 0; ways &= ways - 1) {
        const std::size_t way = to_size(std::countr_zero(ways));
        read(from + all_directions[way], here[steps[way]]);
      }
    });
  }

  // A passage is mostly one tile wide. A cave has a corner for every few tiles of wall.
  [[nodiscard]] Habitat habitat_of(const Room& room) const {
    if (room.template_name != Name::none) return Habitat::room;
    if (room.shape != RoomShape::box)
      return room.shape == RoomShape::cave ? Habitat::cave : Habitat::room;
    std::size_t squares = 0;
    std::size_t walls = 0;
    std::size_t corners = 0;
    for (const Point tile : floor) {
      const int at = index(tile);
      const auto has = [&](std::size_t way, std::uint32_t flag) {
        return (tiles_[at + steps[way % 8]] & flag) != 0;
      };
      squares += has(2, is::open) && has(3, is::open) && has(4, is::open) ? 1U : 0U;
      for (std::size_t way = 0; way < 8; way += 2) {
        walls += has(way, is::wall) ? 1U : 0U;
        corners += has(way, is::wall) && has(way + 2, is::wall) ? 1U : 0U;
      }
    }
    if (4 * squares < floor.size()) return Habitat::passage;
    return corners > 12 && 6 * corners > walls ? Habitat::cave : Habitat::room;
  }

  // A bit for each side of a tile, as side_bit, on which the next tile has this flag.
  [[nodiscard]] std::uint32_t sides_with(std::uint32_t flag, int at) const {
    const auto has = [&](int step) { return (tiles_[at + step] & flag) != 0 ? 1U : 0U; };
    return has(-area_.width) | has(1) << 1 | has(area_.width) << 2 | has(-1) << 3;
  }

  [[nodiscard]] bool holds(Point at) const {
    return to_u32(at.x - area_.x) < to_u32(area_.width) &&
           to_u32(at.y - area_.y) < to_u32(area_.height);
  }
  [[nodiscard]] int index(Point at) const {
    return (at.y - area_.y) * area_.width + at.x - area_.x;
  }
  [[nodiscard]] std::size_t size() const { return tiles_.size(); }
  [[nodiscard]] const std::uint32_t* flags() const { return tiles_.data(); }
  std::uint32_t operator[](int at) const { return tiles_[at]; }
  std::uint32_t operator[](Point at) const { return holds(at) ? tiles_[index(at)] : 0; }

  void change(int at, std::uint32_t add, std::uint32_t remove = 0) {
    changes_.push_back({at, tiles_[at]});
    tiles_[at] = (tiles_[at] & ~remove) | add;
  }
  void fill(Rect box, std::uint32_t add, std::uint32_t remove = 0) {
    box = box.clipped(area_);
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int at = index({box.x, y}), end = at + box.width; at < end; ++at)
        change(at, add, remove);
    }
  }

  [[nodiscard]] std::size_t mark() const { return changes_.size(); }
  void undo(std::size_t to) {
    for (; changes_.size() > to; changes_.pop_back())
      tiles_[changes_.back().at] = changes_.back().was;
  }

  Rect bounds;
  List<Point> floor;  // As it was surveyed.
  List<Point> doors;
  ById<int, 8> steps = {};  // From a tile's index to its neighbours', as all_directions.
  bool diagonal = false;

 private:
  struct Undo {
    int at;
    std::uint32_t was;
  };

  Rect area_;  // The bounds, with a margin.
  List<std::uint32_t> tiles_;
  List<Undo> changes_;
};

}  // namespace warren::detail::furnishing
