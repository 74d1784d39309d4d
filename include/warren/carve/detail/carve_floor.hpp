// Raises one floor of a layout that is known to be valid.
#pragma once

#include "warren/carve/carve.hpp"
#include "warren/carve/detail/boxes.hpp"
#include "warren/carve/detail/shapes.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

// A canvas that is known to hold nothing but rock.
struct FreshGrid {
  Grid<Tile>& grid;
  void set(Point at, Tile tile) { grid[at] = tile; }
};

// Walls come before floors, and doors last.
template <RandomEngine Engine, Canvas C>
void carve_floor(const Layout& layout, C& canvas, int floor, Seed seed) {
  const Graph& graph = layout.graph;
  bool all_boxes = true;
  const auto room_box = [&](const Room& room) {
    all_boxes &= is_box(room);
    return is_box(room) && room.at.floor == floor ? &room.bounds : nullptr;
  };
  const auto corridor_box = [&, one_floor = layout.floors == 1](const Corridor& corridor) {
    const bool here = one_floor || graph.rooms[graph.links[corridor.link].from].at.floor == floor;
    return here ? &corridor.area : nullptr;
  };
  if constexpr (std::same_as<C, FreshGrid>) {
    raise_boxes(canvas.grid, graph.rooms, room_box);
    raise_boxes(canvas.grid, layout.corridors, corridor_box);
    if (!all_boxes) {
      raise_boxes(canvas.grid, shaped_floors<Engine>(layout, floor, seed),
                  [](const Rect& box) { return &box; });
    }
  } else {
    const List<Rect> shaped = shaped_floors<Engine>(layout, floor, seed);
    for (const Tile tile : {Tile::wall, Tile::floor}) {
      const auto lay = [&](const Rect* box) {
        if (box != nullptr) paint(canvas, box->grown(tile == Tile::wall ? 1 : 0), tile);
      };
      for (const Room& room : graph.rooms) lay(room_box(room));
      for (const Corridor& corridor : layout.corridors) lay(corridor_box(corridor));
      for (const Rect& box : shaped) lay(&box);
    }
  }
  for (const Link& link : graph.links) {
    const bool stairs = link.kind == LinkKind::stairs;
    const Tile tile = threshold_of(link.kind);
    for (const Door& door : graph.doors_of(link)) {
      if (door.at.floor != floor) continue;
      canvas.set(door.at.point(), stairs ? threshold_of(graph, link, door) : tile);
    }
  }
}

}  // namespace detail

template <RandomEngine Engine, Canvas C>
Result<void> carve_onto(C& canvas, const Layout& layout, Seed seed, int floor) {
  if (auto ok = validate(layout); !ok) return ok;
  if (auto ok = detail::in_range({{"floor", floor, 0, layout.floors - 1}}); !ok) return ok;
  detail::carve_floor<Engine>(layout, canvas, floor, seed);
  return {};
}

}  // namespace warren
