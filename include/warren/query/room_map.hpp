// Which room holds each tile.
#pragma once

#include "warren/core/detail/list.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// The room of each walkable tile on one floor of a valid dungeon, stairs and pads included; no_room
// for doors, corridors and all that is solid. Build it once and keep it: linear time, 4 bytes a
// tile.
inline Grid<RoomId> room_map(const Dungeon& dungeon, int floor = 0) {
  WARREN_ASSERT(detail::to_size(floor) < dungeon.floors.size());
  const Grid<Tile>& tiles = dungeon.floors[detail::to_size(floor)];
  Grid<RoomId> rooms(tiles.size(), no_room);
  detail::List<Point> pending;
  pending.reserve(1024);
  const auto mark_gates = [&](RoomId value) {  // Doors that are tiles of the game's own.
    for (const Link& link : dungeon.graph.links) {
      if (link.jumps() || dungeon.legend.custom.empty()) continue;
      for (const Door& door : dungeon.graph.doors_of(link)) {
        if (door.at.floor == floor) rooms[door.at.point()] = value;
      }
    }
  };
  mark_gates(0);
  for (RoomId room = 0; room < dungeon.graph.rooms.size(); ++room) {
    const auto spread = [&](Point at) {
      const Tile tile = tiles.get(at);
      const bool doorway = is_threshold(tile) && tile < Tile::stairs_up;
      if (doorway || !dungeon.legend.walkable(tile) || rooms[at] != no_room) return;
      rooms[at] = room;
      pending.push_back(at);
    };
    const Position start = dungeon.graph.rooms[room].at;
    if (start.floor == floor) spread(start.point());
    while (!pending.empty()) {
      const Point at = pending.back();
      pending.pop_back();
      for (const Side side : all_sides) spread(at + direction(side));
      for (std::size_t way = 1; way < 8 && dungeon.moves == 8; way += 2)
        spread(at + all_directions[way]);
    }
  }
  mark_gates(no_room);
  return rooms;
}

}  // namespace warren
