// Gates that are terrain: a chasm or deep water in place of a door.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/model/detail/own_tiles.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

// An entry of `items`, such as "hookshot:chasm".
struct Crossing {
  std::string item;
  CustomTile terrain;  // Nameless if the item's gates are doors.
};

inline Result<Crossing> crossing_of(const std::string& entry, const std::vector<std::string>& items,
                                    const char* option) {
  const std::size_t cut = entry.find(':');
  const std::string item = entry.substr(0, cut);
  const std::string usual = item == "hookshot"   ? "chasm"
                            : item == "flippers" ? "water"
                            : item == "bombs"    ? "wall"
                                                 : "door";
  const std::string name = cut == entry.npos ? usual : entry.substr(cut + 1);
  const std::string plain = lower_case(name);
  if (plain == "door") return Crossing{item, {}};
  if (plain == "chasm" || plain == "pit") return Crossing{item, {"chasm", 'X', true}};
  if (plain == "water" || plain == "deep_water") return Crossing{item, {"deep_water", 'W', true}};
  if (plain == "wall" || plain == "cracked_wall")
    return Crossing{item, {"cracked_wall", 'C', true, false}};
  if (!name.empty() && !is_among(plain, tile_names)) return Crossing{item, {name, 'G', true}};
  return fail(ErrorCode::bad_option, {"the item \"", item, "\" cannot cross '", name,
                                      "', only a chasm, water, a wall or a tile of your own",
                                      take_out(option, items, entry)});
}

inline bool has_door_at(const Dungeon& dungeon, Position at) {
  if (dungeon.tile(at) == Tile::floor || !dungeon.walkable(at)) return false;
  for (const Link& link : dungeon.graph.links) {
    for (const Door& door : dungeon.graph.doors_of(link)) {
      if (door.at == at) return true;
    }
  }
  return false;
}

// Whether a gate's two thresholds can each take in the wall tile that is `aside` of `door`.
inline bool can_widen(const Dungeon& dungeon, const Door& door, Point aside) {
  const Point ahead = direction(door.faces);
  const auto is = [&](Point offset, Tile tile) {
    return dungeon.tile(on_floor(door.at.point() + offset, door.at.floor)) == tile;
  };
  for (const Point corner : {aside * 2 - ahead, aside * 2 + ahead * 2}) {  // Doors must not touch.
    if (has_door_at(dungeon, on_floor(door.at.point() + corner, door.at.floor))) return false;
  }
  return is(aside - ahead, Tile::floor) && is(aside + ahead * 2, Tile::floor) &&
         is(aside, Tile::wall) && is(aside + ahead, Tile::wall) && is(aside * 2, Tile::wall) &&
         is(aside * 2 + ahead, Tile::wall);
}

// A gate one tile wide becomes three where the rooms allow, so that it does not look like a
// doorway.
inline void widen(Dungeon& dungeon, Link& link, View<const Position> furniture) {
  std::vector<Door>& doors = dungeon.graph.doors;
  if (link.doors.count != 2) return;
  const Door first = doors[link.doors.first];
  const Point aside = direction(clockwise(first.faces));
  if (!can_widen(dungeon, first, aside) || !can_widen(dungeon, first, aside * -1)) return;
  for (const Position at : furniture) {
    if (at.floor == first.at.floor && chebyshev(at.point(), first.at.point()) <= 3) return;
  }
  link.doors = {to_u32(doors.size()), 6};
  for (int i = 0; i < 6; ++i)
    doors.push_back(
        {on_floor(first.at.point() + aside * (i % 3 - 1) + direction(first.faces) * (i / 3),
                  first.at.floor),
         first.faces});
}

// The dungeon is stamped, but not yet populated.
inline Result<void> draw_crossings(Dungeon& dungeon, View<const Crossing> crossings) {
  Graph& graph = dungeon.graph;
  List<Position> furniture;  // What stands on walls, or in the way.
  for (const Marker& marker : dungeon.markers) {
    for (const Point tile : points_in(marker.area())) {
      const Position at = on_floor(tile, marker.at.floor);
      if (marker.blocks || !dungeon.walkable(at)) furniture.push_back(at);
    }
  }
  for (const Crossing& crossing : crossings) {
    if (crossing.terrain.name.empty()) continue;
    const Result<Tile> tile = own_tile(dungeon.legend, crossing.terrain);
    if (!tile) return tile.error();
    const Name item = graph.names.find(crossing.item);
    for (Link& link : graph.links) {
      // Of several items, the first is the one that the player sees. A lock of another kind is a
      // door.
      if (link.needs.count == 0 || graph.needs[link.needs.first] != item ||
          link.key != Name::none || link.kind != LinkKind::door)
        continue;
      if (dungeon.legend.transparent(*tile)) widen(dungeon, link, furniture);
      for (const Door& door : graph.doors_of(link)) cell_at(dungeon.floors, door.at) = *tile;
    }
  }
  return {};
}

}  // namespace warren::detail
