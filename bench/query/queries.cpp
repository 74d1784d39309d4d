// Distance maps, paths and sight beside libtcod's, on the same tiles and from the same points.
// Both sides reuse their objects. libtcod's copy of the map is made once, untimed; ours is read
// afresh in every call.
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <memory>
#include <string>
#include <vector>

#include "support/ratio.hpp"
#include "warren/warren.hpp"

namespace {

using namespace warren;

Grid<Tile> room_tiles(Size size) { return bsp({.size = size}, 1)->floors[0]; }
Grid<Tile> cavern_tiles(Size size) { return caves({.size = size}, 1)->floors[0]; }

struct Scene {
  Grid<Tile> tiles;
  std::shared_ptr<TCOD_Map> peer;
  std::vector<Point> points;  // Connected, and too many for a branch predictor to learn.

  explicit Scene(Grid<Tile> made)
      : tiles(std::move(made)), peer(TCOD_map_new(tiles.width(), tiles.height()), TCOD_map_delete) {
    const Regions regions = find_regions(tiles);
    const int largest = regions.largest();
    for (int i = 0; i < tiles.size().area(); ++i) {
      const Point at = {i % tiles.width(), i / tiles.width()};
      TCOD_map_set_properties(peer.get(), at.x, at.y, is_transparent(tiles[at]),
                              is_walkable(tiles[at]));
      if (regions[at] == largest) points.push_back(at);
    }
    Random<>(2).shuffle(points);
  }

  [[nodiscard]] Point point(std::uint64_t index) const { return points[index % points.size()]; }
};

struct Setting {
  std::string name;
  Grid<Tile> (*make)(Size);
  Size size;
};

// libtcod takes 0 for no diagonals.
float peer_diagonal(StepOptions steps) {
  if (steps.neighbours == Neighbours::four) return 0;
  return static_cast<float>(steps.diagonal) / static_cast<float>(steps.straight);
}

void compare_distances(const bench::Row& row, const Setting& setting, StepOptions steps) {
  bench::compare(
      row,
      [=] {
        return [steps, scene = Scene(setting.make(setting.size)),
                into = DistanceMap()](std::uint64_t i) mutable {
          distance_map(scene.tiles, scene.point(i), steps, into);
          return bench::keep(into);
        };
      },
      [=] {
        const Scene scene(setting.make(setting.size));
        const std::shared_ptr<TCOD_Dijkstra> into(
            TCOD_dijkstra_new(scene.peer.get(), peer_diagonal(steps)), TCOD_dijkstra_delete);
        return [scene, into](std::uint64_t i) {
          TCOD_dijkstra_compute(into.get(), scene.point(i).x, scene.point(i).y);
          return 1;
        };
      });
}

// Paths differ widely in length, so every iteration finds the same few.
void compare_paths(const bench::Row& row, const Setting& setting, StepOptions steps) {
  const int count = setting.size.width > 256 ? 4 : 32;
  const auto each_pair = [count](const Scene& scene, const auto& find) {
    int found = 0;
    for (std::size_t i = 0; i < detail::to_size(count); ++i) {
      found += find(scene.point(2 * i), scene.point(2 * i + 1)) ? 1 : 0;
    }
    return found;
  };
  bench::compare(
      row,
      [=] {
        return
            [=, scene = Scene(setting.make(setting.size)), into = Path()](std::uint64_t) mutable {
              return each_pair(scene, [&](Point from, Point to) {
                find_path(scene.tiles, from, to, steps, into);
                return into.found();
              });
            };
      },
      [=] {
        const Scene scene(setting.make(setting.size));
        const std::shared_ptr<TCOD_Path> into(
            TCOD_path_new_using_map(scene.peer.get(), peer_diagonal(steps)), TCOD_path_delete);
        return [=](std::uint64_t) {
          return each_pair(scene, [&](Point from, Point to) {
            return TCOD_path_compute(into.get(), from.x, from.y, to.x, to.y);
          });
        };
      });
}

// libtcod takes 0 for no radius.
void compare_sight(const bench::Row& row, const Setting& setting, int radius) {
  const SightOptions options = radius > 0 ? SightOptions{radius} : SightOptions{};
  bench::compare(
      row,
      [=] {
        return [options, scene = Scene(setting.make(setting.size)),
                into = FieldOfView()](std::uint64_t i) mutable {
          field_of_view(scene.tiles, scene.point(i), options, into);
          return bench::keep(into);
        };
      },
      [=] {
        return [radius, scene = Scene(setting.make(setting.size))](std::uint64_t i) {
          const Point at = scene.point(i);
          return bench::keep(TCOD_map_compute_fov(scene.peer.get(), at.x, at.y, radius, true,
                                                  FOV_SYMMETRIC_SHADOWCAST));
        };
      });
}

void compare_queries(const Setting& setting) {
  const std::string on = ", " + setting.name;
  const std::string dijkstra = "libtcod Dijkstra";
  const std::string shadows = "libtcod symmetric shadowcast";
  const StepOptions true_lengths = {Neighbours::eight, 5, 7};
  compare_distances({"distance map 4-way" + on, dijkstra, 12, 30}, setting, {});
  compare_distances({"distance map 8-way" + on, dijkstra, 12, 30}, setting, {Neighbours::eight});
  compare_distances({"distance map 5:7" + on, dijkstra, 1}, setting, true_lengths);
  compare_paths({"path 4-way" + on, "libtcod A*", 1, 0, "path"}, setting, {});
  compare_paths({"path 5:7" + on, "libtcod A*", 1, 0, "path"}, setting, true_lengths);
  compare_sight({"field of view" + on, shadows, 1}, setting, 0);
  compare_sight({"field of view radius 8" + on, shadows, 1}, setting, 8);
}

}  // namespace

WARREN_BENCH {
  for (const Size size : {Size{80, 50}, Size{256, 256}, Size{1024, 1024}}) {
    const std::string text = std::to_string(size.width) + "x" + std::to_string(size.height);
    compare_queries({"bsp " + text, room_tiles, size});
    compare_queries({"cave " + text, cavern_tiles, size});
  }
}
