// One room's floor, and which of its tiles can still take a marker.
#pragma once

#include <bit>
#include <cstring>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/random.hpp"
#include "warren/populate/detail/floor_bits.hpp"

namespace warren::detail {

class FloorPlan {
 public:
  // Floods the room from its `at`, round those of `markers` that block. Memory is kept from room to
  // room. In side view its floor is just `ground`.
  void survey(const Dungeon& dungeon, RoomId id, View<const Marker> markers,
              View<const Point> ground = {}) {
    const Room& room = dungeon.graph.rooms[id];
    bounds_ = room.bounds;
    middle_ = room.at.point();
    area_ = bounds_.grown(door_clearance + 1);
    wide_ = to_u32(divide_up(area_.width, 64));
    count_ = wide_ * to_u32(area_.height);
    if (words_.size() < count_) words_ = List<FloorWord>(count_);
    std::memset(words_.data(), 0, count_ * sizeof(FloorWord));

    const Grid<Tile>& grid = tiles_on(dungeon, room.at.floor);
    const Tile* const end = grid.cells().data() + grid.cells().size();
    const Rect walled = bounds_.grown(1).clipped(grid.bounds());
    for (Point at = walled.corner(); at.y < walled.bottom(); ++at.y) {
      for (at.x = walled.x; at.x < walled.right(); at.x += 64 - shift(at)) {
        const int count = lesser(64 - shift(at), walled.right() - at.x);
        read_tiles(words_[index(at)], shift(at), &grid[at], count, end, dungeon.legend);
      }
    }
    for (const Marker& marker : markers) {
      if (!marker.blocks || marker.room != id) continue;
      for (const Point at : points_in(marker.area().clipped(bounds_)))
        word(at).walkable &= ~bit(at);
    }
    for (std::uint32_t i = 0; !ground.empty() && i < count_; ++i) words_[i].walkable = 0;
    word(middle_).walkable |= bit(middle_);
    word(middle_).open = bit(middle_);
    flood(words_.data(), wide_, index(middle_), stack_);
    for (const Point at : ground) word(at).open = word(at).walkable |= bit(at);
    diagonal_ = dungeon.moves == 8;
    if (diagonal_) flood_diagonally();
    for (std::uint32_t i = 0; i < count_; ++i) {
      for (std::uint64_t doors = words_[i].doorway; doors != 0; doors &= doors - 1) {
        const Point door = point(i, doors);
        if ((open_ring(door) & 0x55) != 0) keep_clear(door, door_clearance);
      }
    }
  }

  [[nodiscard]] int floor_tiles() const {
    int count = 0;
    for (std::uint32_t i = 0; i < count_; ++i) count += std::popcount(words_[i].open);
    return count;
  }

  // From the room's `at`, as the crow flies.
  [[nodiscard]] Point farthest() const {
    return best(middle_, -1, [](const FloorWord& word) { return word.open; }).value_or(middle_);
  }

  // For something that must be placed: the free tile nearest `to`, away from doors and other
  // markers if it can be. A room with no free tile stacks them.
  [[nodiscard]] Point nearest_free(Point to) const {
    if (takes(to, false)) return to;
    auto at = best(to, 1, [](const FloorWord& word) { return word.vacant(); });
    if (!at) at = best(to, 1, [](const FloorWord& word) { return word.open & ~word.taken; });
    return at.value_or(to);
  }

  // Records a marker. Nothing may block the way to one that the player has to walk up to.
  void take(Point at, bool blocks, bool approached) {
    if (!area_.grown(-1).contains(at)) return;
    word(at).taken |= bit(at);
    if (!blocks) return;
    word(at).open &= ~bit(at);
    if (!approached) return;
    for (const Side side : all_sides) keep_open(at + direction(side));
  }

  // For a spawn on a tile that had nothing else.
  void give_back(Point at) {
    word(at).taken &= ~bit(at);
    word(at).open |= bit(at);
  }

  void keep_clear(Point at, int radius) {
    const Rect clear = rect_at(at).grown(radius).clipped(area_);
    const Point last = {clear.right() - 1, clear.y};
    const std::uint32_t left = index(clear.corner());
    const std::uint32_t right = index(last);  // The same word, or the next.
    const std::uint64_t from = ~(bit(clear.corner()) - 1);
    const std::uint64_t to = bit(last) * 2 - 1;
    for (std::uint32_t row = 0; row < wide_ * to_u32(clear.height); row += wide_) {
      words_[left + row].shunned |= left == right ? from & to : from;
      if (left != right) words_[right + row].shunned |= to;
    }
  }
  void keep_open(Point at) { word(at).passage |= bit(at); }

  // Whether a spawn may go on this tile, and cut no route.
  [[nodiscard]] bool takes(Point at, bool blocks) const {
    if (!area_.contains(at) || (words_[index(at)].vacant() & bit(at)) == 0) return false;
    if (!blocks) return true;
    return is_one_arc(open_ring(at), diagonal_) && (words_[index(at)].passage & bit(at)) == 0;
  }

  // Whether it is free floor that cannot be walked to.
  [[nodiscard]] bool in_pocket(Point at) const {
    if (!area_.contains(at)) return false;
    const FloorWord& word = words_[index(at)];
    return (word.walkable & ~(word.open | word.taken) & bit(at)) != 0;
  }

  // A random tile that takes a spawn. Props look best by a wall, so they get a few tries at it.
  template <RandomEngine Engine>
  std::optional<Point> draw(bool blocks, bool by_wall, Random<Engine>& random) const {
    for (int tries = 0; tries < 24; ++tries) {
      Dice dice(random.bits());
      const int x = dice.below(bounds_.width);
      Point at = bounds_.corner() + Point{x, dice.below(bounds_.height)};
      if (tries >= 16) {  // The room is sparse or nearly full: go on to the next free tile.
        std::uint32_t i = index(at);
        std::uint64_t vacant = words_[i].vacant() & ~(bit(at) - 1);
        for (std::uint32_t left = count_; vacant == 0; --left, vacant = words_[i].vacant()) {
          if (left == 0) return std::nullopt;
          if (++i == count_) i = 0;
        }
        at = point(i, vacant);
      }
      if ((words_[index(at)].vacant() & bit(at)) == 0) continue;  // As most tries end.
      if (takes(at, blocks) && (!by_wall || tries >= 10 || open_ring(at) != 0xff)) return at;
    }
    return std::nullopt;
  }

 private:
  void flood_diagonally() {
    List<Point> pending;
    for (std::uint32_t i = 0; i < count_; ++i) {
      for (std::uint64_t bits = words_[i].open; bits != 0; bits &= bits - 1)
        pending.push_back(point(i, bits));
    }
    breadth_first(pending, [&](Point at) {
      for (const Point step : all_directions) {
        if (!in_pocket(at + step)) continue;
        word(at + step).open |= bit(at + step);
        pending.push_back(at + step);
      }
    });
  }

  [[nodiscard]] std::uint32_t index(Point at) const {
    return to_u32(at.y - area_.y) * wide_ + to_u32(at.x - area_.x) / 64;
  }
  [[nodiscard]] int shift(Point at) const { return (at.x - area_.x) & 63; }
  [[nodiscard]] std::uint64_t bit(Point at) const { return std::uint64_t{1} << shift(at); }
  FloorWord& word(Point at) { return words_[index(at)]; }

  // The tile of the lowest of `bits` in word `i`.
  [[nodiscard]] Point point(std::uint32_t i, std::uint64_t bits) const {
    const std::uint32_t row = wide_ == 1 ? i : i / wide_;
    return area_.corner() +
           Point{to_int(i - row * wide_) * 64 + std::countr_zero(bits), to_int(row)};
  }

  // Of the tiles that `among` picks out, the first whose distance from `from`, times `sign`, is
  // least.
  std::optional<Point> best(Point from, int sign, std::uint64_t (*among)(const FloorWord&)) const {
    std::optional<Point> found;
    int least = INT32_MAX;
    for (std::uint32_t i = 0; i < count_; ++i) {
      for (std::uint64_t bits = among(words_[i]); bits != 0; bits &= bits - 1) {
        const Point at = point(i, bits);
        if (sign * manhattan(at, from) >= least) continue;
        least = sign * manhattan(at, from);
        found = at;
      }
    }
    return found;
  }

  // One bit for each open neighbour, clockwise from north.
  [[nodiscard]] std::uint32_t open_ring(Point at) const {
    const Point west = {at.x - 1, at.y};
    const int by = shift(west);
    const auto three = [&](std::uint32_t i) {
      return to_u32(words_[i].open >> by | (by > 61 ? words_[i + 1].open << (64 - by) : 0)) & 7;
    };
    const std::uint32_t up = three(index(west) - wide_);
    const std::uint32_t level = three(index(west));
    const std::uint32_t down = three(index(west) + wide_);
    return up >> 1 | (level & 4) | (down & 4) << 1 | (down & 2) << 3 | (down & 1) << 5 |
           (level & 1) << 6 | (up & 1) << 7;
  }

  Rect bounds_;
  Point middle_;
  bool diagonal_ = false;
  Rect area_;  // The bounds, with a margin.
  std::uint32_t wide_ = 0;
  std::uint32_t count_ = 0;
  List<FloorWord> words_;
  List<std::uint32_t> stack_;
};

}  // namespace warren::detail
