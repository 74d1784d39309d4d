#pragma once

#include "warren/query/regions.hpp"
#include "warren/query/room_map.hpp"

namespace warren {

WARREN_API Grid<RoomId> room_map(const Dungeon& dungeon, int floor) {
  WARREN_ASSERT(detail::to_size(floor) < dungeon.floors.size());
  const Grid<Tile>& tiles = detail::tiles_on(dungeon, floor);
  constexpr RoomId unclaimed = no_room - 1;
  detail::ById<RoomId, 256> at_first = {};
  for (std::size_t value = 0; value < at_first.size(); ++value) {
    const auto tile = static_cast<Tile>(value);
    const bool doorway = is_threshold(tile) && tile < Tile::stairs_up;
    at_first[value] = !doorway && dungeon.legend.walkable(tile) ? unclaimed : no_room;
  }
  Grid<RoomId> rooms(tiles.size());
  for (std::size_t i = 0; i < tiles.cells().size(); ++i)
    rooms.cells()[i] = at_first[tiles.cells()[i]];
  for (const Link& link : dungeon.graph.links) {  // Doors that are tiles of the game's own.
    if (link.jumps() || dungeon.legend.custom.empty()) continue;
    for (const Door& door : dungeon.graph.doors_of(link)) {
      if (door.at.floor == floor) rooms[door.at.point()] = no_room;
    }
  }
  detail::List<Rect> runs;
  runs.reserve(64);
  for (RoomId room = 0; room < dungeon.graph.rooms.size(); ++room) {
    const Position start = dungeon.graph.rooms[room].at;
    if (start.floor == floor && rooms.get(start.point(), no_room) == unclaimed)
      detail::flood_runs(rooms, start.point(), unclaimed, room, dungeon.moves == 8 ? 1 : 0, runs);
  }
  for (RoomId& room : rooms.cells()) room = room == unclaimed ? no_room : room;
  return rooms;
}

}  // namespace warren
