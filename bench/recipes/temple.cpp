#include <cstdint>

#include <warren/warren.hpp>

#include "support/ratio.hpp"
#include "support/spawns.hpp"
#include "support/tcod_bsp.hpp"

WARREN_BENCH {
  const auto temples_of = [](int rooms, int units) {
    return [=] {
      return [=, spawns = everyday_spawns()](std::uint64_t seed) {
        keep(warren::temple({.rooms = rooms, .content = {&spawns, 15}}, seed));
        return units;
      };
    };
  };
  compare({"temple with templates and spawns", "libtcod BSP 80x50", 1.0 / 15, 1.0 / 5},
          temples_of(30, 1), one_tcod_map);
  compare(
      {"temple of any story, with held items", "libtcod BSP 80x50", 1.0 / 10},
      [spawns = everyday_spawns()](std::uint64_t seed) {
        return keep(warren::temple(
            {.content = {spawns, 15}, .held = {"bombs", "bow"}, .stories = {"any"}}, seed));
      },
      one_tcod_map);
  scale({.name = "temple, 30 to 300 rooms", .must = 1.5, .unit = "room"}, temples_of(30, 30),
        temples_of(300, 300));
}
