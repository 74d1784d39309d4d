// Copies a zone's tiles, graph and markers into a larger dungeon.
#pragma once

#include <cstring>

#include "warren/carve/detail/zones/bridges.hpp"
#include "warren/carve/map_zone.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/templates/detail/named_spots.hpp"

namespace warren::detail {

inline Result<void> validate_zone(MapZone& zone) {
  Dungeon& dungeon = zone.dungeon;
  if (dungeon.graph.goals.empty()) dungeon.graph.goals.push_back(0);  // A template has none.
  if (auto ok = validate(dungeon); !ok) return ok;
  if (dungeon.floors.size() != 1) return malformed({"it has more than one floor"});
  if (dungeon.find(MarkerKind::start) != nullptr) {
    return malformed({"it is populated already; join the zones first"});
  }
  bool locked = !dungeon.graph.things.empty();
  for (const Link& link : dungeon.graph.links) locked = locked || link.locked() || link.one_way;
  if (locked) return malformed({"it is locked already; join the zones first"});
  const Grid<Tile>& tiles = dungeon.floors[0];
  for (int y = 0; y < tiles.height(); ++y) {
    const int step = y == 0 || y == tiles.height() - 1 ? 1 : greater(1, tiles.width() - 1);
    for (int x = 0; x < tiles.width(); x += step) {
      if (!is_rock(tiles[{x, y}])) return malformed({"its border is open at ", Point{x, y}});
    }
  }
  for (const Doorway& way : zone.doorways) {
    if (way.side <= Side::west && tiles.get(way.at) == Tile::wall &&
        tiles.get(way.at + direction(clockwise(way.side))) == Tile::wall &&
        tiles.get(way.at - direction(clockwise(way.side))) == Tile::wall &&
        dungeon.walkable(on_floor(behind_wall(tiles, way), 0))) {
      continue;
    }
    return malformed({"the doorway at ", way.at, " is not in a wall with floor behind it"});
  }
  return {};
}

// Gives each zone its cell, and the size of the whole. A short row is centred, and so is a zone
// that is lower than its row.
inline Result<Size> arrange(View<const MapZone> zones, List<Plot>& plots) {
  Size map = {0, -1};
  for (std::size_t first = 0, end = 0; first < zones.size(); first = end) {
    Rect row = {0, map.height + 1, -1, 0};
    for (; end < zones.size() && zones[end].row == zones[first].row; ++end) {
      const Size size = zones[end].dungeon.floors[0].size();
      const int margin = zones[end].doorways.empty() ? 0 : pin_margin;
      const Rect cell = {row.width + 1, row.y, size.width + 2 * margin, size.height + 2 * margin};
      plots.push_back({cell, rect_at({}, size), {}, 0, zones[end].doorways});
      row = {0, row.y, cell.right(), greater(row.height, cell.height)};
      map = {greater(map.width, row.width), row.bottom()};
      if (auto ok = size_in_range(map, {}); !ok) return ok.error();
    }
    for (std::size_t i = first; i < end; ++i) {
      plots[i].cell.height = row.height;
      plots[i].tiles.x = row.width;  // Until the map's width is known.
    }
  }
  for (Plot& plot : plots) {
    plot.cell.x += (map.width - plot.tiles.x) / 2;
    plot.tiles.x = plot.cell.x + (plot.cell.width - plot.tiles.width) / 2;
    plot.tiles.y = plot.cell.y + (plot.cell.height - plot.tiles.height) / 2;
  }
  return map;
}

// Tiles, rooms and links. A zone's own start and boss become normal rooms, unless it is pinned.
inline void copy_zone(const Dungeon& zone, Plot& plot, Dungeon& map) {
  const Point corner = plot.tiles.corner();
  for (int y = 0; y < plot.tiles.height; ++y) {
    std::memcpy(&map.floors[0][corner + Point{0, y}], &zone.floors[0][{0, y}],
                to_size(plot.tiles.width));
  }
  Graph& graph = map.graph;
  const auto renamed = [&](Name name) {
    return name <= Name::crystal ? name : graph.names.intern(zone.graph.names[name]);
  };
  const auto carried = [&](FieldsId id) {
    const std::span<const OwnField> own = zone.graph.fields_of(id);
    return graph.add_fields({own.begin(), own.end()});
  };
  plot.first_room = to_u32(graph.rooms.size());
  for (Room room : zone.graph.rooms) {
    const bool end = room.role == Name::start || room.role == Name::boss;
    room.role = end && !plot.pinned() ? Name::normal : renamed(room.role);
    room.template_name = renamed(room.template_name);
    room.theme = renamed(room.theme);
    room.id = Name::none;  // Two zones could have the same.
    room.id_is_number = false;
    room.slots = {};
    room.fields = carried(room.fields);
    room.bounds = rect_at(room.bounds.corner() + corner, room.bounds.size());
    room.at = on_floor(room.at.point() + corner, 0);
    plot.floor = plot.floor.empty() ? room.bounds : plot.floor.joined(room.bounds);
    graph.add_room(room);
  }
  for (const Link& link : zone.graph.links) {
    graph.links.push_back({.from = link.from + plot.first_room,
                           .to = link.to + plot.first_room,
                           .doors = {to_u32(graph.doors.size()), link.doors.count},
                           .kind = link.kind,
                           .fields = carried(link.fields)});
    for (const Door& door : zone.graph.doors_of(link)) {
      graph.doors.push_back({on_floor(door.at.point() + corner, 0), door.faces});
    }
  }
}

// Once the zone has its doors. Spots beside them are left out, but a monster that has a name steps
// back. A cave or a maze has two ends, and the one farther from its
// doors becomes its `at`, so that a key or the goal there takes a walk.
inline void copy_markers(const Dungeon& zone, const Plot& plot, Dungeon& map) {
  const auto from_doors = [&](Position at) {
    int least = INT32_MAX;
    for (const std::optional<Point>& door : plot.doors) {
      if (door) least = lesser(least, chebyshev(*door, at.point()));
    }
    return least;
  };
  bool anywhere = false;
  for (const Doorway& way : plot.doorways) anywhere |= way.anywhere;
  const auto is_promised = [&](const Marker& marker) {  // See Glyph::promised.
    return marker.name != Name::none && (marker.kind == MarkerKind::monster || anywhere);
  };
  const auto bars_a_door = [&](const Marker& marker) {
    bool bars = false;
    for (const Point at : points_in(marker.blocks ? marker.area() : Rect{})) {
      for (const Door& door : map.graph.doors) bars |= manhattan(door.at.point(), at) <= 1;
    }
    return bars;
  };
  const auto roomy = [&](Point at) { return from_doors(on_floor(at, 0)) > door_clearance; };
  const std::size_t first = map.markers.size();
  for (Marker marker : zone.markers) {
    marker.room += plot.first_room;
    marker.at = on_floor(marker.at.point() + plot.tiles.corner(), 0);
    marker.name = map.graph.names.intern(zone.graph.names[marker.name]);
    marker.own_kind = map.graph.names.intern(zone.graph.names[marker.own_kind]);
    if (marker.kind == MarkerKind::goal) {
      Position& at = map.graph.rooms[marker.room].at;
      if (from_doors(marker.at) > from_doors(at)) at = marker.at;
    } else if (!is_spawn(marker.kind) || marker.own_kind != Name::none ||
               (is_promised(marker) && !bars_a_door(marker)) || !map.walkable(marker.at) ||
               all_over(marker.area(), roomy)) {
      map.markers.push_back(marker);
    }
  }
  for (std::size_t i = first; i < map.markers.size(); ++i) {
    Marker& marker = map.markers[i];
    if (marker.kind == MarkerKind::monster && !all_over(marker.area(), roomy))
      step_aside(map, first, marker, roomy);
  }
}

}  // namespace warren::detail
