// The peer: a libtcod BSP dungeon, as its samples make one. A room in each leaf, and a bent
// corridor between the halves of each cut, filled row by row into a byte a tile. It has no walls,
// doors, graph, loops, start or goal, all of which Warren's side makes too.
#pragma once

#include <benchmark/benchmark.h>
#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include <warren/warren.hpp>

namespace bench {

class TcodBsp {
 public:
  TcodBsp(warren::Size size, std::uint64_t seed)
      : width_(size.width),
        tiles_(static_cast<std::size_t>(size.area())),
        random_(TCOD_random_new_from_seed(TCOD_RNG_CMWC, static_cast<std::uint32_t>(seed))) {
    TCOD_bsp_t* const root = TCOD_bsp_new_with_size(0, 0, size.width, size.height);
    TCOD_bsp_split_recursive(root, random_, 30, 8, 8, 1.5F, 1.5F);
    dig(root);
    TCOD_bsp_delete(root);
    TCOD_random_delete(random_);
    benchmark::DoNotOptimize(tiles_.data());
  }

  int rooms = 0;

 private:
  void fill(warren::Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
      std::memset(tiles_.data() + y * width_ + area.x, 1, static_cast<std::size_t>(area.width));
    }
  }

  // Returns the middle of one of the rooms below `node`.
  warren::Point dig(TCOD_bsp_t* node) {
    if (TCOD_bsp_is_leaf(node)) {
      warren::Rect room;
      room.width = TCOD_random_get_int(random_, 4, node->w - 2);
      room.height = TCOD_random_get_int(random_, 4, node->h - 2);
      room.x = node->x + TCOD_random_get_int(random_, 1, node->w - room.width - 1);
      room.y = node->y + TCOD_random_get_int(random_, 1, node->h - room.height - 1);
      fill(room);
      ++rooms;
      return room.center();
    }
    const warren::Point a = dig(TCOD_bsp_left(node));
    const warren::Point b = dig(TCOD_bsp_right(node));
    fill(rect_at(a).joined(warren::rect_at({b.x, a.y})));
    fill(rect_at(b).joined(warren::rect_at({b.x, a.y})));
    return rooms % 2 == 0 ? a : b;
  }

  int width_;
  std::vector<std::uint8_t> tiles_;
  TCOD_random_t random_;
};

// One map of 80x50: the yardstick for whole dungeons of other kinds.
inline int one_tcod_map(std::uint64_t seed) { return TcodBsp({80, 50}, seed).rooms > 0 ? 1 : 0; }

}  // namespace bench
