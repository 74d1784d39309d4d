// A cell of a Tiled map holds only a picture. Where that is another tile's too, or is left empty,
// the map's property `shared_tiles` says what the cell is: import/detail/level/shared_tiles.hpp.
#pragma once

#include <map>
#include <set>

#include "warren/io/detail/json/text.hpp"
#include "warren/io/detail/tiled/map.hpp"

namespace warren::detail {

// Whether a door's object is enough to make `tile` again of a cell that reads as `shown`.
inline bool is_told_by_its_object(Tile tile, Tile shown) {
  return is_threshold(tile) && (is_walkable(shown) || tile == Tile::secret_door);
}

// Empty if each tile has pictures of its own.
inline std::string shared_tiles_json(const TiledMap& map) {
  const Dungeon& dungeon = *map.dungeon;
  std::map<int, Tile> shown = {{no_tile, Tile::edge}};  // By id.
  bool any = false;
  for (const TiledTile& tile : map.described) {
    shown[tile.id] = tile.tile;
    any = any || tile.shared;
  }
  for (std::size_t value = 1; value < map.ids.size(); ++value)
    any = any || is_among(no_tile, map.ids[value]);
  if (!any) return {};
  std::set<FloorTile> doors;
  for (const Link& link : dungeon.graph.links) {
    for (const Door& door : dungeon.graph.doors_of(link))
      doors.insert({door.at.x, door.at.y, door.at.floor});
  }
  std::map<int, std::uint32_t> stamps;  // By id. That of no_tile is of all the rest.
  std::map<std::pair<Tile, int>, std::vector<std::array<int, 4>>> runs;  // x, y, floor and length.
  for (std::size_t index = 0; index < dungeon.floors.size(); ++index) {
    const int floor = to_int(index);
    for (const Point at : points_in(dungeon.floors[index].size())) {
      const Tile tile = dungeon.floors[index][at];
      const int id = gid_at(map, index, at) - 1;
      if (id != no_tile) {
        stamps[id] += cell_stamp(at, floor);
        stamps[no_tile] += cell_stamp(at, floor);
      }
      if (tile == shown[id] || (id != no_tile && is_told_by_its_object(tile, shown[id]) &&
                                doors.contains({at.x, at.y, floor})))
        continue;
      std::vector<std::array<int, 4>>& own = runs[{tile, id}];
      if (own.empty() || own.back() != std::array{at.x - own.back()[3], at.y, floor, own.back()[3]})
        own.push_back({at.x, at.y, floor, 0});
      ++own.back()[3];
    }
  }
  const Legend& legend = dungeon.legend;
  const side::Stuffs stuffs(legend);
  return json_list(runs, [&](const auto& entry) {
    const auto [tile, id] = entry.first;
    const bool alike =
        map.stuffs[tile] == map.stuffs[shown[id]] &&
        (!dungeon.gravity || stuffs.is_unmodelled(tile) == stuffs.is_unmodelled(shown[id]));
    return fmt::format(
        R"({{"name":{},"symbol":{},"walkable":{},"transparent":{},"id":{},"alike":{},"stamp":{},"runs":{}}})",
        json_string(legend.name(tile)), json_string(std::string(1, legend.symbol(tile))),
        legend.walkable(tile), legend.transparent(tile), id, alike, stamps[id] >> 1,
        json_list(entry.second, [](auto run) { return fmt::format("[{}]", fmt::join(run, ",")); }));
  });
}

}  // namespace warren::detail
