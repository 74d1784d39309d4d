// Walls that could be dug or bombed, with no lock any the worse.
#pragma once

#include <vector>

#include "warren/query/detail/zones.hpp"
#include "warren/query/link_map.hpp"
#include "warren/query/room_map.hpp"

namespace warren {

struct DiggableWall {
  Position at = {};         // Its tile on the side of `from`.
  Side faces = Side::east;  // The way to `to`: east or south.
  int thickness = 1;        // 1 or 2.
  RoomId from = no_room;
  RoomId to = no_room;

  friend bool operator==(const DiggableWall&, const DiggableWall&) = default;
};

// Each wall of one or two tiles between two rooms that the player can already walk between, by no
// lock, drop, forced room or goal. A door there keeps the dungeon sound and its verdict the same,
// but rules out the walls beside it. In reading order. The dungeon must be valid. Linear time, 9
// bytes a tile.
inline std::vector<DiggableWall> diggable_walls(const Dungeon& dungeon, int floor = 0) {
  using namespace detail;
  const Grid<RoomId> rooms = room_map(dungeon, floor);
  const Grid<LinkId> links = link_map(dungeon, floor);
  const Grid<Tile>& tiles = dungeon.floors[to_size(floor)];
  const List<RoomId> zones = free_zones(dungeon.graph, true);
  Grid<bool> in_use(tiles.size());
  for (const Marker& marker : dungeon.markers) {
    if (marker.at.floor == floor && (marker.blocks || !dungeon.walkable(marker.at)))
      in_use[marker.at.point()] = true;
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
  for (Point at; at.y < tiles.height(); ++at.y) {
    for (at.x = 0; at.x < tiles.width(); ++at.x) {
      if (rooms[at] == no_room || in_use[at]) continue;
      for (const Side faces : {Side::east, Side::south}) {
        int thickness = 0;
        Point beyond = at + direction(faces);
        for (; thickness < 2 && is_wall(beyond, faces); ++thickness)
          beyond = beyond + direction(faces);
        const RoomId to = thickness == 0 ? no_room : rooms.get(beyond, no_room);
        if (to != no_room && to != rooms[at] && zones[to] == zones[rooms[at]] && !in_use[beyond])
          found.push_back(
              {on_floor(at + direction(faces), floor), faces, thickness, rooms[at], to});
      }
    }
  }
  return found;
}

}  // namespace warren
