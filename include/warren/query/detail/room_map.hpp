#pragma once

#include "warren/query/detail/unlabelled.hpp"
#include "warren/query/regions.hpp"
#include "warren/query/room_map.hpp"

namespace warren {

WARREN_API Grid<RoomId> room_map(const Dungeon& dungeon, int floor) {
  WARREN_ASSERT(detail::to_size(floor) < dungeon.floors.size());
  const Grid<Tile>& tiles = detail::tiles_on(dungeon, floor);
  detail::ById<bool, 256> in_rooms = {};
  const auto learn = [&](Tile tile) {
    const bool doorway = is_threshold(tile) && tile < Tile::stairs_up;
    in_rooms[tile] = !doorway && dungeon.legend.walkable(tile);
  };
  for (std::size_t value = 0; value < detail::tile_names.size(); ++value)
    learn(static_cast<Tile>(value));
  for (std::size_t i = 0; i < dungeon.legend.custom.size(); ++i) learn(custom_tile(i));
  detail::Unlabelled unclaimed(tiles.size(), [&](Point at) { return in_rooms[tiles[at]]; });
  for (const Link& link : dungeon.graph.links) {  // Doors that are tiles of the game's own.
    if (link.jumps() || dungeon.legend.custom.empty()) continue;
    for (const Door& door : dungeon.graph.doors_of(link)) {
      if (door.at.floor == floor) unclaimed.remove(door.at.point());
    }
  }
  Grid<RoomId> rooms(tiles.size(), no_room);
  for (RoomId room = 0; room < dungeon.graph.rooms.size(); ++room) {
    const Position start = dungeon.graph.rooms[room].at;
    if (start.floor == floor && tiles.contains(start.point()) && unclaimed.has(start.point()))
      unclaimed.fill(rooms, start.point(), room, dungeon.moves == 8 ? 1 : 0);
  }
  return rooms;
}

}  // namespace warren
