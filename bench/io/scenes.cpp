// A level in 3D: its pieces, and its .glb in the plain kit.
#include "support/ratio.hpp"
#include "support/tcod_bsp.hpp"
#include "warren/io/document.hpp"
#include "warren/recipes/temple.hpp"
#include "warren/scene/pieces.hpp"

#ifdef WARREN_WITH_GLTF
#include "warren/io/glb.hpp"
#endif

namespace {

// Each counts `units`, or with 0 the tiles that are open, which is what a scene is made of.
template <class Work>
auto on_a_temple(const warren::TempleOptions& options, int units, Work work) {
  return [=] {
    const warren::Document level = {.dungeon = *warren::temple(options, 1)};
    int open = 0;
    for (const auto& floor : level.dungeon.floors) {
      for (const warren::Tile tile : floor.cells())
        open += level.dungeon.legend.walkable(tile) ? 1 : 0;
    }
    return [=](std::uint64_t) { return work(level) ? (units > 0 ? units : open) : 0; };
  };
}

}  // namespace

WARREN_BENCH {
  const auto rows = [](const std::string& name, double yardsticks, auto work) {
    compare({name + " of a temple", "libtcod BSP 80x50", 1 / yardsticks}, on_a_temple({}, 1, work),
            one_tcod_map);
    scale({.name = name + ", 30 to 300 rooms", .must = 1.2, .unit = "open tile"},
          on_a_temple({.rooms = 30}, 0, work), on_a_temple({.rooms = 300}, 0, work));
  };
  rows("pieces", 10,
       [](const warren::Document& level) { return warren::pieces_of(level.dungeon); });
#ifdef WARREN_WITH_GLTF
  rows("glb", 3'000, [](const warren::Document& level) {
    return write_glb(level, {}, [](std::string_view piece) { bench::keep(piece); });
  });
#endif
}
