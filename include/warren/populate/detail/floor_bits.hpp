// One room's tiles at a bit each, and the flood that finds which of them its `at` can walk to.
#pragma once

#include <bit>

#include "warren/model/dungeon.hpp"

namespace warren::detail {

// 64 tiles of a row.
struct FloorWord {
  std::uint64_t walkable;  // Not counting doorways.
  std::uint64_t doorway;
  std::uint64_t open;  // This room's floor, and not blocked.
  std::uint64_t taken;
  // Near a doorway or the start, or one of the game's own tiles, which may be a hazard.
  std::uint64_t shunned;
  std::uint64_t passage;  // Takes no spawn that blocks.

  [[nodiscard]] std::uint64_t vacant() const { return open & ~(taken | shunned); }
};

// Sets the bits for `count` tiles, from bit `first` on, eight at a time. `end` is the grid's.
inline void read_tiles(FloorWord& word, int first, const Tile* tiles, int count, const Tile* end,
                       const Legend& legend) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const auto gather = [](std::uint64_t tops) {
    return (tops >> 7 & ones) * 0x0102040810204080 >> 56;
  };
  std::uint64_t floors = 0;
  std::uint64_t doorways = 0;
  std::uint64_t customs = 0;
  for (int x = 0; x < count; x += 8) {
    const Tile* const at = tiles + x;
    const auto byte = [at](int i) { return std::uint64_t{to_u32(at[i])} << 8 * i; };
    std::uint64_t bytes = 0;
    if (end - at >= 8) {
      bytes = byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
    } else {
      for (int i = 0; i < end - at; ++i) bytes |= byte(i);
    }
    // The top bit of each byte that is a built-in tile of at least this value.
    const auto from = [bytes](Tile tile) {
      return ((bytes | ones << 7) - ones * to_u32(tile)) & ~bytes;
    };
    floors |= gather(from(Tile::floor) ^ from(Tile::door)) << x;
    doorways |= gather(from(Tile::door) ^ from(Tile::pit)) << x;
    customs |= gather(bytes) << x;
  }
  const std::uint64_t wanted = UINT64_MAX >> (64 - count);
  word.walkable = (floors & wanted) << first;
  word.doorway = (doorways & wanted) << first;
  for (customs &= wanted; customs != 0; customs &= customs - 1) {
    const int x = std::countr_zero(customs);
    if (!legend.walkable(tiles[x])) continue;
    word.walkable |= std::uint64_t{1} << (first + x);
    word.shunned |= std::uint64_t{1} << (first + x);
  }
}

// `open` has a bit for each open neighbour of a tile, clockwise from north. Those beside it still
// meet round its rim if just one of them fails to lead on, clockwise, to the next.
constexpr bool is_one_arc(std::uint32_t open, bool diagonal) {
  const std::uint32_t ring = open * 0x101;
  const std::uint32_t ends = ring & ~(ring >> 1 & ring >> 2) & 0x55;
  const bool corner_alone = diagonal && (ring & ~(ring >> 1) & ~(ring << 1) & 0xaa) != 0;
  return (ends & (ends - 1)) == 0 && !corner_alone;
}

// The runs of `within` that hold a bit of `seeds`, which lie within it.
constexpr std::uint64_t runs_holding(std::uint64_t seeds, std::uint64_t within) {
  seeds |= ((within + seeds) ^ within) & within;  // The carry runs upward.
  if ((seeds >> 1 & within & ~seeds) == 0) return seeds;
  for (int step = 1; step < 64; step *= 2) {
    seeds |= seeds >> step & within;
    within &= within >> step;
  }
  return seeds;
}

// Spreads `open` from word `first` through all that is walkable. Rows are `wide` words, and have
// nothing walkable at their ends or in the outermost rows. `stack` is memory to reuse.
inline void flood(FloorWord* words, std::uint32_t wide, std::uint32_t first,
                  List<std::uint32_t>& stack) {
  stack.clear();
  for (std::uint32_t at = first;;) {
    const std::uint64_t open = words[at].open = runs_holding(words[at].open, words[at].walkable);
    const auto spread = [&](std::uint32_t next, std::uint64_t seeds) {
      seeds &= words[next].walkable & ~words[next].open;
      if (seeds == 0) return;
      words[next].open |= seeds;
      stack.push_back(next);
    };
    spread(at - wide, open);
    spread(at + wide, open);
    if (wide > 1) {
      spread(at - 1, open << 63);
      spread(at + 1, open >> 63);
    }
    if (stack.empty()) return;
    at = stack.back();
    stack.pop_back();
  }
}

}  // namespace warren::detail
