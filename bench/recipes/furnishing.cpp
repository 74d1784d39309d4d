#include <cstdint>

#include <warren/warren.hpp>

#include "support/ratio.hpp"
#include "support/tcod_bsp.hpp"

WARREN_BENCH {
  const auto bsp_of = [](int side) {
    return [=](std::uint64_t seed) {
      keep(warren::bsp({.size = {side, side}, .content = {.furnish = true}}, seed));
      return side * side;
    };
  };
  const auto cave_of = [](int side) {
    return [=](std::uint64_t seed) {
      keep(warren::caves({.size = {side, side}, .content = {.furnish = true}}, seed));
      return side * side;
    };
  };
  compare(
      {"furnished bsp", "libtcod BSP 80x50", 1.0 / 60, 1.0 / 15},
      [](std::uint64_t seed) { return keep(warren::bsp({.content = {.furnish = true}}, seed)); },
      one_tcod_map);
  scale({.name = "furnished bsp, 160x160 to 512x512", .must = 1.5, .unit = "tile"}, bsp_of(160),
        bsp_of(512));
  scale({.name = "furnished cave, 160x160 to 512x512", .must = 1.5, .unit = "tile"}, cave_of(160),
        cave_of(512));
}
