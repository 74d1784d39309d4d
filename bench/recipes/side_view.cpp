#include <cstdint>

#include <warren/warren.hpp>

#include "support/ratio.hpp"
#include "support/tcod_bsp.hpp"

WARREN_BENCH {
  const auto content = [] { return warren::sample_content(warren::SamplesOf::side_view); };
  compare(
      {"platformer, 4x4 screens with spawns", "libtcod BSP 80x50", 1.0 / 100},
      [=](std::uint64_t seed) { return keep(warren::platformer({.content = content()}, seed)); },
      one_tcod_map);
  compare(
      {"metroidvania, 28 rooms with spawns", "libtcod BSP 80x50", 1.0 / 500},
      [=](std::uint64_t seed) { return keep(warren::metroidvania({.content = content()}, seed)); },
      one_tcod_map);
}
