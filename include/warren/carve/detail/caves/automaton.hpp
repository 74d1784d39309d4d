// The cellular automaton, 64 cells to a word.
#pragma once

#include <bit>
#include <cstring>

#include "warren/carve/automaton.hpp"
#include "warren/carve/detail/caves/bit_map.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/random.hpp"

namespace warren {
namespace detail {

inline Result<void> in_range(CaveRule rule, int steps) {
  return in_range({{"birth", rule.birth, range::rock_neighbours},
                   {"survival", rule.survival, range::rock_neighbours},
                   {"steps", steps, range::cave_steps}});
}

// Each tile compares a random number of seven bits with the share of floor, a digit at a time from
// the lowest. One draw is stretched to the seven words that this takes.
template <RandomEngine Engine>
void scatter_noise(BitMap& map, int fill, Random<Engine>& random) {
  const std::uint64_t share = to_u32(((100 - fill) * 128 + 50) / 100);
  const auto draw = [&] {
    std::uint64_t key = scramble(random.bits());
    std::uint64_t open = key;
    for (int digit = std::countr_zero(share) + 1; digit < 7; ++digit) {
      key = (key ^ key >> 29) * golden_ratio;
      const std::uint64_t coins = key ^ key >> 32;
      open = (share >> digit & 1U) != 0 ? open | coins : open & coins;
    }
    return share == 128 ? UINT64_MAX : share == 0 ? 0 : open;
  };
  // Rows whose last word has only a few tiles share one draw for it.
  const int tail = (map.size().width - 1) % 64;
  std::uint64_t spare = 0;
  for (int y = 1, spare_bits = 0; y < map.size().height - 1; ++y, spare_bits -= tail) {
    std::uint64_t* word = map.row(y);
    for (const auto* last = word + map.stride() - 1; word != last; ++word) *word = draw();
    if (spare_bits < tail) {
      spare = draw();
      spare_bits = 64;
    }
    *word = spare;
    spare >>= tail;
  }
  map.seal();
}

// A number from 0 to 9 for each of 64 tiles, lowest digit first.
using Digits = std::array<std::uint64_t, 4>;

constexpr std::uint64_t majority(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
  return (a & b) | ((a ^ b) & c);
}

// `opens(self, count)` gives the next word from the open tiles in each 3x3 block. Words go two at a
// time, read before either is written, which lets a compiler put the pair in one vector register.
template <class Opens>
void step_automaton(BitMap& map, int steps, Opens opens) {
  const std::size_t stride = map.stride();
  const std::size_t count = stride * to_size(map.size().height - 2);
  const std::size_t plane = count + 2 * stride + 2;
  List<std::uint64_t> sums(2 * plane);  // Of each three tiles in a row, as two digits.
  std::uint64_t* const words = map.row(1);
  std::uint64_t* const ones = sums.data();
  std::uint64_t* const twos = ones + plane;
  const auto across = [&](std::size_t i) {
    std::array<std::array<std::uint64_t, 2>, 3> read;
    std::memcpy(&read[0], words + i - 1, sizeof read[0]);
    std::memcpy(&read[1], words + i, sizeof read[1]);
    std::memcpy(&read[2], words + i + 1, sizeof read[2]);
    std::array<std::array<std::uint64_t, 2>, 2> sum;
    for (std::size_t k = 0; k < 2; ++k) {
      const std::uint64_t west = read[1][k] << 1 | read[0][k] >> 63;
      const std::uint64_t east = read[1][k] >> 1 | read[2][k] << 63;
      sum[0][k] = west ^ east ^ read[1][k];
      sum[1][k] = majority(west, east, read[1][k]);
    }
    std::memcpy(ones + stride + i, &sum[0], sizeof sum[0]);
    std::memcpy(twos + stride + i, &sum[1], sizeof sum[1]);
  };
  const auto down = [&](std::size_t i) {
    const std::size_t j = i + stride;
    const std::size_t k = j + stride;
    const std::uint64_t carry = majority(ones[i], ones[j], ones[k]);
    const std::uint64_t two = twos[i] ^ twos[j] ^ twos[k];
    const std::uint64_t four = majority(twos[i], twos[j], twos[k]);
    return opens(words[i], Digits{ones[i] ^ ones[j] ^ ones[k], two ^ carry, four ^ (two & carry),
                                  four & two & carry});
  };
  for (int step = 0; step < steps; ++step) {
    for (std::size_t i = 0; i < count; i += 2) across(i);
    for (std::size_t i = 0; i < count; i += 2) {
      const std::uint64_t first = down(i);
      const std::uint64_t second = down(i + 1);
      words[i] = first;
      words[i + 1] = second;
    }
    map.seal();
  }
}

inline void run_automaton(BitMap& map, CaveRule rule, int steps) {
  if (rule.birth == 5 && rule.survival == 4) {  // The usual rule is a vote of the nine.
    return step_automaton(map, steps, [](std::uint64_t, const Digits& count) {
      return count[3] | (count[2] & (count[1] | count[0]));
    });
  }
  const auto digits = [](int number) {
    Digits all = {};
    for (std::size_t i = 0; i < 4; ++i) all[i] = (number >> i & 1) != 0 ? UINT64_MAX : 0;
    return all;
  };
  const Digits to_stay = digits(10 - rule.birth);
  const Digits to_open = digits(9 - rule.survival);
  step_automaton(map, steps, [&](std::uint64_t self, const Digits& count) {
    std::uint64_t enough = UINT64_MAX;
    for (std::size_t i = 0; i < 4; ++i) {
      enough = majority(count[i], ~((self & to_stay[i]) | (~self & to_open[i])), enough);
    }
    return enough;
  });
}

template <RandomEngine Engine>
BitMap grow_caverns(const AutomatonOptions& options, Random<Engine>& random) {
  BitMap map(options.size);
  scatter_noise(map, options.fill, random);
  run_automaton(map, options.rule, options.steps);
  return map;
}

}  // namespace detail

template <RandomEngine Engine>
Result<Grid<Tile>> automaton(const AutomatonOptions& options, Seed seed) {
  Result<void> ok = detail::size_in_range(options.size, {3, 3}, "cave");
  if (ok) ok = detail::in_range({{"fill", options.fill, detail::range::percent}});
  if (ok) ok = detail::in_range(options.rule, options.steps);
  if (!ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::caves));
  return detail::tiles_of(detail::grow_caverns(options, random));
}

template <std::same_as<Tile> T>
Result<Grid<Tile>> smooth(const Grid<T>& sketch, CaveRule rule, int steps) {
  Result<void> ok = detail::size_in_range(sketch.size(), {3, 3}, "cave");
  if (ok) ok = detail::in_range(rule, steps);
  if (!ok) return ok.error();
  detail::BitMap map(sketch.size());
  for (const Point at : detail::points_in(map.inner())) {
    if (sketch[at] == Tile::floor) map.dig(at);
  }
  detail::run_automaton(map, rule, steps);
  return detail::tiles_of(map);
}

}  // namespace warren
