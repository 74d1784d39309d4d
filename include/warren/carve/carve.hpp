// Turns a layout into tiles. Carving never changes the graph.
#pragma once

#include <utility>
#include <vector>

#include "warren/carve/canvas.hpp"
#include "warren/carve/shapes.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

// The layout keeps a wall between any two floors, so only doors have to come last.
template <RandomEngine Engine, Canvas C>
void carve_floor(const Layout& layout, C& canvas, int floor, Seed seed) {
  const Graph& graph = layout.graph;
  bool all_boxes = true;
  for (const Room& room : graph.rooms) {
    if (!is_box(room)) {
      all_boxes = false;
    } else if (room.at.floor == floor) {
      carve_room(canvas, room.bounds);
    }
  }
  if (!all_boxes) carve_area(canvas, shaped_floors<Engine>(layout, floor, seed));

  const auto here = [&](const Corridor& corridor) {
    return layout.floors == 1 || graph.rooms[graph.links[corridor.link].from].at.floor == floor;
  };
  for (const Corridor& corridor : layout.corridors) {
    if (here(corridor)) paint(canvas, corridor.area.grown(1), Tile::wall);
  }
  for (const Corridor& corridor : layout.corridors) {
    if (here(corridor)) paint(canvas, corridor.area, Tile::floor);
  }
  for (const Link& link : graph.links) {
    for (const Door& door : graph.doors_of(link)) {
      if (door.at.floor == floor) canvas.set(door.at.point(), threshold_of(graph, link, door));
    }
  }
}

// The layout must be valid.
template <RandomEngine Engine>
Dungeon carve_valid(Layout&& layout, Seed seed) {
  Dungeon dungeon{.slot_size = layout.slot_size};
  dungeon.floors.reserve(to_size(layout.floors));
  for (int floor = 0; floor < layout.floors; ++floor) {
    TileCanvas canvas(dungeon.floors.emplace_back(layout.size));
    carve_floor<Engine>(layout, canvas, floor, seed);
  }
  dungeon.graph = std::move(layout.graph);
  return dungeon;
}

}  // namespace detail

// Writes one floor of a layout straight into a canvas of layout.size. The seed shapes cave rooms.
// Linear in the tiles written; allocates only for rooms that are not boxes.
template <RandomEngine Engine = DefaultEngine, Canvas C>
Result<void> carve_onto(C& canvas, const Layout& layout, Seed seed, int floor = 0) {
  if (auto ok = validate(layout); !ok) return ok;
  if (auto ok = detail::in_range({{"floor", floor, 0, layout.floors - 1}}); !ok) return ok;
  detail::carve_floor<Engine>(layout, canvas, floor, seed);
  return {};
}

// A dungeon with tiles but no markers yet: `populate` adds those. One byte a tile.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> carve(Layout layout, Seed seed) {
  if (auto ok = validate(layout); !ok) return ok.error();
  return detail::carve_valid<Engine>(std::move(layout), seed);
}

}  // namespace warren
