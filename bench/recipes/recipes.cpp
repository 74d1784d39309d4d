#include <string>

#include "support/ratio.hpp"
#include "support/recipes.hpp"
#include "support/spawns.hpp"
#include "support/tcod_bsp.hpp"

namespace {

std::size_t tiles_in(const warren::Dungeon& dungeon) { return dungeon.floors[0].cells().size(); }

}  // namespace

WARREN_BENCH {
  using namespace warren;
  for (const Size size : {Size{80, 50}, {256, 256}, {1024, 1024}}) {
    const std::string sides = std::to_string(size.width) + "x" + std::to_string(size.height);
    const auto peer = [size](std::uint64_t seed) { return TcodBsp(size, seed).rooms; };
    compare(
        {"bsp " + sides, "libtcod BSP", 2, 4, "room"},
        [size](std::uint64_t seed) { return bsp({.size = size}, seed)->graph.rooms.size(); }, peer);
    compare(
        {"bsp_into " + sides, "libtcod BSP", 2, 4, "room"},
        [size] {
          return [size, dungeon = Dungeon()](std::uint64_t seed) mutable {
            return bsp_into({.size = size}, seed, dungeon) ? dungeon.graph.rooms.size() : 0;
          };
        },
        peer);
  }
  compare(
      {"layout, locks and proof, 25 rooms", "libtcod BSP 80x50", 1, 3},
      [](std::uint64_t seed) {
        auto layout = place_slots({25, {8, 8}, 1, 50, 55, true}, seed);
        const auto locked = place_locks(*std::move(layout), {.locks = 4, .boss_key = true}, seed);
        return solve(locked->graph, {.steps = false})->verdict == Verdict::safe;
      },
      one_tcod_map);
  compare(
      {"zelda with templates and spawns", "libtcod BSP 80x50", 0.2, 0.5},
      [] {
        return [spawns = everyday_spawns(), &set = default_templates()](std::uint64_t seed) {
          return keep(zelda({.templates = &set, .content = {&spawns, 20}}, seed));
        };
      },
      one_tcod_map);

  // The larger of each pair is 4096x4096, or 100,000 rooms for zelda and about 50,000 for the
  // others.
  for (const support::Recipe& recipe : support::all_recipes()) {
    const std::string name = recipe.name;
    const auto make = [recipe](int n) {
      return [=](std::uint64_t seed) { return tiles_in(*recipe.make(n, seed)); };
    };
    scale({.name = name + ", small", .unit = "tile"}, make(10), make(100));
    scale({.name = name + ", large", .unit = "tile"}, make(409), make(4096));
  }
  // The control: how much of the growth above is the machine's, in merely touching a result.
  const auto copy_of = [](int side) {
    return [side] {
      return [dungeon = *bsp({.size = {side, side}}, 1)](std::uint64_t) {
        const Dungeon copy = dungeon;  // NOLINT(performance-unnecessary-copy-initialization)
        keep(copy);
        return tiles_in(copy);
      };
    };
  };
  scale({.name = "a plain copy of a bsp, large", .unit = "tile"}, copy_of(1295), copy_of(4096));
  const auto audit_of = [](int side) {
    return [side] {
      return [dungeon = *bsp({.size = {side, side}}, 1)](std::uint64_t) {
        return audit(dungeon).empty() ? tiles_in(dungeon) : 0;
      };
    };
  };
  scale({.name = "audit, large", .unit = "tile"}, audit_of(1295), audit_of(4096));
}
