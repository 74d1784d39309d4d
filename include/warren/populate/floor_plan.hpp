// One room's floor, and which of its tiles can still take a marker.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "warren/core/random.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

class FloorPlan {
 public:
  // Floods the room from its `at`. Memory is kept from room to room.
  void survey(const Dungeon& dungeon, const Room& room) {
    area_ = room.bounds.grown(door_clearance + 1);
    stride_ = to_u32(area_.width);
    flags_.assign(to_size(area_.size().area()), 0);
    const Grid<Tile>& grid = dungeon.floors[to_size(room.at.floor)];
    const Rect walled = room.bounds.grown(1).clipped(grid.bounds());
    for (int y = walled.y; y < walled.bottom(); ++y) {
      const Tile* const row = &grid[{walled.x, y}];
      std::uint8_t* const out = &flags_[index({walled.x, y})];
      for (int x = 0; x < walled.width; ++x) {
        const Tile tile = row[x];
        out[x] = tile == Tile::floor ? unseen : 0;
        if (tile <= Tile::floor) continue;
        out[x] = is_threshold(tile) ? doorway : dungeon.legend.walkable(tile) ? unseen | odd : 0;
      }
    }
    flood(index(room.at.point()), to_size(room.bounds.size().area()));
  }

  [[nodiscard]] std::size_t floor_tiles() const { return tiles_.size(); }
  [[nodiscard]] Point farthest() const { return point(tiles_.back()); }

  // Records a marker. Nothing may block the way to one that the player has to walk up to.
  void take(Point at, bool blocks, bool approached) {
    if (!area_.grown(-1).contains(at)) return;
    const std::uint32_t cell = index(at);
    flags_[cell] = static_cast<std::uint8_t>((flags_[cell] | taken) & ~(blocks ? open : 0));
    if (!blocks || !approached) return;
    for (const std::uint32_t next : {cell - stride_, cell + 1, cell + stride_, cell - 1}) {
      flags_[next] |= passage;
    }
  }

  void keep_clear(Point at, int radius) {
    const Rect clear = rect_at(at).grown(radius).clipped(area_);
    for (int y = clear.y; y < clear.bottom(); ++y) {
      std::uint8_t* const row = &flags_[index({clear.x, y})];
      for (int x = 0; x < clear.width; ++x) row[x] |= reserved;
    }
  }
  void keep_open(Point at) { flags_[index(at)] |= passage; }

  // For something that must be placed: the free tile nearest the middle, away from doors and other
  // markers if it can be. A room with no free tile stacks them.
  [[nodiscard]] Point nearest_free() const {
    for (const int shun : {taken | reserved | odd, int{taken}}) {
      for (const std::uint32_t cell : tiles_) {
        if ((flags_[cell] & (shun | open)) == open) return point(cell);
      }
    }
    return point(tiles_.front());
  }

  // Whether a spawn may go on this tile.
  [[nodiscard]] bool takes(Point at, bool blocks) const {
    return area_.contains(at) && takes(index(at), blocks);
  }

  // A random tile that takes a spawn. Props look best against a wall, so they get a few tries at
  // it.
  template <RandomEngine Engine>
  std::optional<Point> draw(bool blocks, bool by_wall, Random<Engine>& random) {
    if (!listed_) {
      free_.clear();
      for (const std::uint32_t cell : tiles_) {
        if (takes(cell, false)) free_.push_back(cell);
      }
      listed_ = true;
    }
    for (int tries = 0; tries < 12 && !free_.empty(); ++tries) {
      std::uint32_t& pick = random.pick(free_);
      const std::uint32_t cell = pick;
      if (by_wall && tries < 4 && open_ring(cell) == 0xff) continue;
      if (takes(cell, false) && !takes(cell, blocks)) continue;
      pick = free_.back();
      free_.pop_back();
      if (takes(cell, false)) return point(cell);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint8_t unseen = 1;  // Walkable, but not yet reached by the flood.
  static constexpr std::uint8_t doorway = 2;
  static constexpr std::uint8_t open = 4;  // This room's floor, and not blocked.
  static constexpr std::uint8_t taken = 8;
  static constexpr std::uint8_t reserved = 16;  // Near a doorway or the start.
  static constexpr std::uint8_t passage = 32;   // Takes no spawn that blocks.
  static constexpr std::uint8_t odd = 64;  // One of the game's own tiles, which may be a hazard.

  [[nodiscard]] std::uint32_t index(Point at) const {
    return to_u32(at.y - area_.y) * stride_ + to_u32(at.x - area_.x);
  }
  [[nodiscard]] Point point(std::uint32_t cell) const {
    return area_.corner() + Point{to_int(cell % stride_), to_int(cell / stride_)};
  }

  void flood(std::uint32_t first, std::size_t area) {
    tiles_.resize(area + 2 * to_size(area_.width + area_.height));
    std::uint32_t* const tiles = tiles_.data();
    std::uint8_t* const flags = flags_.data();
    const std::uint32_t stride = stride_;
    std::size_t count = 1;
    tiles[0] = first;
    flags[first] = static_cast<std::uint8_t>((flags[first] & odd) | open);
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t cell = tiles[i];
      for (const std::uint32_t next : {cell - stride, cell + 1, cell + stride, cell - 1}) {
        const std::uint32_t seen = flags[next];
        tiles[count] = next;  // Without a branch: it stays only if it is new.
        count += seen & unseen;
        flags[next] = static_cast<std::uint8_t>(seen + (seen & unseen) * (open - unseen));
        if ((seen & doorway) != 0) keep_clear(point(next), door_clearance);
      }
    }
    tiles_.resize(count);
    listed_ = false;
  }

  // One bit for each open neighbour, clockwise from north.
  [[nodiscard]] std::uint32_t open_ring(std::uint32_t cell) const {
    const std::uint32_t up = cell - stride_;
    const std::uint32_t down = cell + stride_;
    std::uint32_t ring = 0;
    for (const auto next : {up - 1, cell - 1, down - 1, down, down + 1, cell + 1, up + 1, up}) {
      ring = ring << 1 | ((flags_[next] & open) != 0 ? 1U : 0U);
    }
    return ring;
  }

  // Blocking a tile cuts no route if the open tiles beside it still meet round its rim: that is, if
  // just one of them fails to lead on, clockwise, to the next.
  [[nodiscard]] bool takes(std::uint32_t cell, bool blocks) const {
    if ((flags_[cell] & (open | taken | reserved | odd | (blocks ? passage : 0))) != open) {
      return false;
    }
    if (!blocks) return true;
    const std::uint32_t ring = open_ring(cell) * 0x101;
    const std::uint32_t ends = ring & ~(ring >> 1 & ring >> 2) & 0x55;
    return (ends & (ends - 1)) == 0;
  }

  Rect area_;
  std::uint32_t stride_ = 0;
  std::vector<std::uint8_t> flags_;
  std::vector<std::uint32_t> tiles_;  // Nearest to the room's `at` first.
  std::vector<std::uint32_t> free_;
  bool listed_ = false;
};

}  // namespace warren::detail
