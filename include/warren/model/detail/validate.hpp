#pragma once

#include "warren/model/detail/body.hpp"
#include "warren/model/detail/validate_records.hpp"
#include "warren/model/validate.hpp"

namespace warren {

WARREN_API Result<void> validate(const Graph& graph) {
  if (auto ok = detail::validate_records(graph); !ok) return ok;
  if (graph.goals.empty()) return detail::malformed({"the graph has no goal"});
  return {};
}

WARREN_API Result<void> validate(const Layout& layout) {
  using detail::malformed;
  const Graph& graph = layout.graph;
  if (auto ok = detail::in_range({{"floors", layout.floors, detail::range::floors}}); !ok)
    return ok;
  if (auto ok = detail::size_in_range(layout.size, {3, 3}, "room", layout.floors); !ok) return ok;
  if (auto ok = detail::validate_records(graph); !ok) return ok;
  const auto on_map = [&](Position at) {
    return at.floor >= 0 && at.floor < layout.floors && layout.size.contains(at.point());
  };
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!detail::inside(room.bounds, layout.size, 1) || !on_map(room.at) ||
        !room.bounds.contains(room.at.point())) {
      return malformed({"room ", id, " and its walls do not fit on the ", layout.size, " map"});
    }
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (graph.links[id].doors.count == 0) return malformed({"link ", id, " has no door"});
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (!on_map(door.at)) return malformed({"link ", id, " has a door off the map"});
    }
  }
  if (auto ok = detail::in_range({{"wall", layout.wall, detail::range::wall}}); !ok) return ok;
  for (const Position at : layout.openings) {
    if (!on_map(at)) return malformed({"the opening at ", at.point(), " lies off the map"});
  }
  for (const Corridor& corridor : layout.corridors) {
    if (corridor.link >= graph.links.size() || !detail::inside(corridor.area, layout.size, 1)) {
      return malformed({"a corridor of link ", corridor.link, " is off the map or has no link"});
    }
  }
  return {};
}

WARREN_API Result<void> validate(const Dungeon& dungeon) {
  using detail::malformed;
  const Graph& graph = dungeon.graph;
  if (dungeon.floors.empty()) return malformed({"the dungeon has no floors"});
  if (auto ok = dungeon.window ? detail::validate_records(graph) : validate(graph); !ok) return ok;
  for (const Grid<Tile>& floor : dungeon.floors) {
    if (floor.bounds().empty())
      return malformed({"floor ", &floor - dungeon.floors.data(), " has no tiles"});
    for (const Tile tile : floor.cells()) {
      if (dungeon.legend.describes(tile)) continue;
      return malformed({"tile value ", detail::to_int(tile), " is not in the legend"});
    }
  }
  const auto on_map = [&](Position at) { return detail::is_on_map(dungeon, at); };
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!on_map(room.at) ||
        !detail::inside(room.bounds, detail::tiles_on(dungeon, room.at.floor).size(), 0)) {
      return malformed({"room ", graph.label(id), " lies off the map"});
    }
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (!on_map(door.at)) return malformed({"link ", id, " has a door off the map"});
    }
  }
  for (const Position at : dungeon.openings) {
    if (!on_map(at)) return malformed({"the opening at ", at.point(), " lies off the map"});
  }
  if (dungeon.moves != 4 && dungeon.moves != 8)
    return malformed({"moves is ", dungeon.moves, "; it must be 4 or 8"});
  if (dungeon.gravity) {
    if (auto ok = detail::side::validate_gravity(*dungeon.gravity); !ok) return ok;
    for (const OwnMove& move : dungeon.gravity->moves) {
      if (!on_map(move.from) || !on_map(move.to))
        return malformed(
            {"the own move from ", move.from.point(), " to ", move.to.point(), " is off the map"});
    }
  }
  std::int64_t covered = 0;
  for (std::size_t i = 0; i < dungeon.markers.size(); ++i) {
    const Marker& marker = dungeon.markers[i];
    if (!on_map(marker.at)) return malformed({"marker ", i, " lies off the map"});
    const Size size = marker.size;
    const Size map = detail::tiles_on(dungeon, marker.at.floor).size();
    if (size.width < 1 || size.width > map.width - marker.at.x || size.height < 1 ||
        size.height > map.height - marker.at.y)
      return malformed({"marker ", i, " has a size of ", size, ", which is not on the map"});
    if (size != Size{1, 1} && !detail::is_spawn(marker.kind))
      return malformed({"marker ", i, " has a size, which only a monster, loot or a prop may"});
    if (marker.facing > Side::west) return malformed({"marker ", i, " faces no side"});
    covered += size.area();
    if (covered > max_tiles + std::int64_t{detail::to_u32(i)})
      return malformed({"the markers cover more than ", max_tiles, " tiles in all"});
    if (marker.room >= graph.rooms.size() || !graph.names.contains(marker.name) ||
        !graph.names.contains(marker.own_kind) || marker.kind > MarkerKind::floor_switch) {
      return malformed({"marker ", i, " has a room, a name or a kind that the graph lacks"});
    }
  }
  return {};
}

}  // namespace warren
