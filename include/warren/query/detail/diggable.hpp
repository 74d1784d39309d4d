#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/query/detail/zones.hpp"
#include "warren/query/diggable.hpp"
#include "warren/query/link_map.hpp"
#include "warren/query/room_map.hpp"

namespace warren {

WARREN_API std::vector<DiggableWall> diggable_walls(const Dungeon& dungeon, int floor) {
  using namespace detail;
  const Grid<RoomId> rooms = room_map(dungeon, floor);
  const Grid<LinkId> links = link_map(dungeon, floor);
  const Grid<Tile>& tiles = tiles_on(dungeon, floor);
  const List<RoomId> zones = free_zones(dungeon.graph, true);
  Grid<bool> in_use(tiles.size());
  for (const Marker& marker : dungeon.markers) {
    for (const Point at : points_in(marker.at.floor == floor ? marker.area() : Rect{})) {
      if (marker.blocks || !dungeon.legend.walkable(tiles[at])) in_use[at] = true;
    }
  }
  const auto is_wall = [&](Point at, Side faces) {
    const Point aside = direction(clockwise(faces));
    bool plain = tiles.get(at) == Tile::wall && !in_use[at];
    for (const Point jamb : {at + aside, at - aside})
      plain = plain && tiles.get(jamb) != Tile::edge && !dungeon.legend.walkable(tiles[jamb]);
    for (const Point step : all_directions)
      plain = plain && links.get(at + step, no_link) == no_link;
    return plain;
  };
  std::vector<DiggableWall> found;
  for (const Point at : detail::points_in(tiles.size())) {
    if (rooms[at] == no_room || in_use[at]) continue;
    for (const Side faces : {Side::east, Side::south}) {
      int thickness = 0;
      Point beyond = at + direction(faces);
      for (; thickness < 2 && is_wall(beyond, faces); ++thickness)
        beyond = beyond + direction(faces);
      const RoomId to = thickness == 0 ? no_room : rooms.get(beyond, no_room);
      if (to != no_room && to != rooms[at] && zones[to] == zones[rooms[at]] && !in_use[beyond])
        found.push_back({on_floor(at + direction(faces), floor), faces, thickness, rooms[at], to});
    }
  }
  return found;
}

}  // namespace warren
