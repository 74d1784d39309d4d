// The doors of an infinite slot grid, from the seed and the coordinates alone.
//
// The grid is cut into blocks of 4x4 slots. Each block has its own random spanning tree, and one
// door to each block beside it, so every room reaches every other, by a way no more than a few
// times as long as the straight one. Each further door is a coin toss keyed by its place.
#pragma once

#include "warren/core/random.hpp"
#include "warren/model/detail/pace_tree.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class EndlessGrid {
 public:
  EndlessGrid(Seed seed, int loops) : seed_(stream(seed, Stream::endless)), loops_(loops) {}

  // A seed for one purpose in one slot.
  enum class Use : std::uint8_t { block, loops, role, design, tiles, spawns };
  [[nodiscard]] Seed seed_of(Coordinates at, Use use) const {
    return seed_.split(at.x).split(at.y).split(to_u32(use));
  }

  // All of a room but its place on a map.
  [[nodiscard]] Room room(Coordinates at) const {
    const std::uint32_t mask = to_u32(doors(at)) | (doors(moved(at, {0, -1})) & 4U) >> 2 |
                               (doors(moved(at, {-1, 0})) & 2U) << 2;
    const auto away = [](std::int64_t a) {
      constexpr std::int64_t most = 1'000'000'000;
      return to_int(a < 0 ? -greater(a, -most) : lesser(a, most));
    };
    Dice dice(to_u32(seed_of(at, Use::role).value));
    Room room = {.depth = away(at.x) + away(at.y), .door_mask = static_cast<std::uint8_t>(mask)};
    room.intensity = intensity_at(lesser(room.depth, 25) * 4, dice.below(4));
    if ((mask & (mask - 1)) == 0) {  // A dead end.
      const int roll = dice.below(12);
      if (roll < 3) room.role = Name::treasure;
      if (roll == 3) room.role = Name::shop;
      if (roll == 4 && room.depth > 4) room.role = Name::boss;
    }
    if (room.depth == 0) room.role = Name::start;
    if (room.role == Name::start || room.role == Name::boss) {
      room.intensity = room.role == Name::boss ? 100 : 0;
    }
    return room;
  }

 private:
  // The doors that a slot decides: its east one and its south one.
  [[nodiscard]] std::uint8_t doors(Coordinates at) const {
    const std::uint32_t block = block_doors({at.x >> 2, at.y >> 2});
    const int cell = to_int(at.x & 3) + 4 * to_int(at.y & 3);
    Dice dice(to_u32(seed_of(at, Use::loops).value));
    const bool east = dice.below(100) < loops_ || (block >> 2 * cell & 1) != 0;
    const bool south = dice.below(100) < loops_ || (block >> 2 * cell & 2) != 0;
    return static_cast<std::uint8_t>((east ? 2 : 0) | (south ? 4 : 0));
  }

  // Two bits a slot, east then south. Kruskal's method over the block's inner sides.
  [[nodiscard]] std::uint32_t block_doors(Coordinates block) const {
    std::array<std::uint8_t, 24> sides = {0,  1,  2,  3,  4,  5,  7,  8,  9,  10, 11, 12,
                                          13, 15, 16, 17, 18, 19, 20, 21, 23, 24, 26, 28};
    Random<Engine> random(seed_of(block, Use::block));
    random.shuffle(sides);
    std::uint32_t open = 1U << (6 + 8 * random.below(4));
    open |= 1U << (25 + 2 * random.below(4));
    std::array<std::uint8_t, 16> group = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (const std::uint32_t side : sides) {
      const std::uint8_t a = group[side / 2];
      const std::uint8_t b = group[side / 2 + (side % 2 == 0 ? 1 : 4)];
      open |= a != b ? 1U << side : 0;
      for (std::uint8_t& each : group) each = each == b ? a : each;
    }
    return open;
  }

  Seed seed_;
  int loops_;
};

}  // namespace warren::detail
