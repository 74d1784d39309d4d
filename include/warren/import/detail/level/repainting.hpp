// Notices a wall that was changed in an export's art and not in its terrain, or the other way
// round.
#pragma once

#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/level/drawn.hpp"

namespace warren::detail {

// Art that lies mostly over wall and here over floor is out of step, and so is the reverse.
inline void find_repainting(Importing& importing, DrawnLevel& level, const EditorMap& map,
                            const std::vector<const EditorLayer*>& art, int floor, Point shift) {
  struct Uses {
    std::size_t walls = 0;
    Point first_wall = {};
    std::vector<Point> floors = {};
  };
  std::map<std::vector<std::uint32_t>, Uses> by_pictures;
  const Dungeon& dungeon = level.document.dungeon;
  const Rect area = rect_at(map.area.corner() + shift, map.area.size());
  const Grid<Tile>& tiles = tiles_on(dungeon, floor);
  if (art.empty() || art.size() > max_art_layers) return;
  std::vector<std::uint32_t> pictures;
  for (const Point at : points_in(area)) {
    if (tiles[at] != Tile::floor && tiles[at] != Tile::wall) continue;
    pictures.clear();
    for (const EditorLayer* layer : art) {
      if (const ArtCell cell = layer->cells.get(at - shift - layer->corner))
        pictures.push_back(cell.bits >> 3);
    }
    if (pictures.empty()) continue;
    Uses& uses = by_pictures[pictures];
    if (tiles[at] == Tile::floor) uses.floors.push_back(at);
    if (tiles[at] == Tile::wall && uses.walls++ == 0) uses.first_wall = at;
  }
  for (const auto& entry : by_pictures) {
    const auto& [walls, first_wall, floors] = entry.second;
    if (walls == 0 || floors.empty()) continue;
    const bool like_wall = floors.size() < walls;
    importing.warn({level.path, ": the art at ", like_wall ? floors[0] : first_wall, " on floor ",
                    floor, " looks like ", like_wall ? "wall" : "floor",
                    ", but the layer \"terrain\" has ", like_wall ? "floor" : "wall",
                    ", and only that counts"});
    if (!like_wall) continue;
    const std::uint32_t cause = level.add_cause({"art that looks like wall bars the way"},
                                                "; paint the wall in the layer \"terrain\" too");
    for (const Point at : floors) level.suspect(on_floor(at, floor), cause);
  }
}

}  // namespace warren::detail
