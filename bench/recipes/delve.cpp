#include <cstdint>

#include <warren/warren.hpp>

#include "support/ratio.hpp"
#include "support/spawns.hpp"
#include "support/tcod_bsp.hpp"

WARREN_BENCH {
  const auto delves_of = [](warren::Size size, int units) {
    return [=] {
      return [=, spawns = everyday_spawns()](std::uint64_t seed) {
        keep(warren::delve({.size = size, .content = {&spawns, 15}}, seed));
        return units;
      };
    };
  };
  compare({"delve with lakes, a vault and spawns", "libtcod BSP 80x50", 1.0 / 25, 1.0 / 10},
          delves_of({80, 50}, 1), one_tcod_map);
  scale({.name = "delve, 256x256 to 2048x2048", .must = 1.5, .unit = "tile"},
        delves_of({256, 256}, 256 * 256), delves_of({2048, 2048}, 2048 * 2048));
}
