// Notices a wall that was changed in an export's art and not in its terrain, or the other way
// round.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "warren/import/detail/terrain.hpp"

namespace warren::detail {

// Art that lies mostly over wall and here over floor is out of step, and so is the reverse.
inline void warn_of_repainting(Importing& importing, const std::string& path,
                               const std::vector<const EditorLayer*>& art, const Dungeon& dungeon,
                               int floor, Point shift) {
  struct Uses {
    std::array<int, 2> count = {};  // Over wall, and over floor.
    std::array<Point, 2> first = {};
  };
  std::map<std::vector<std::uint32_t>, Uses> by_pictures;
  const Grid<Tile>& tiles = dungeon.floors[to_size(floor)];
  if (art.empty() || art.size() > max_art_layers) return;
  std::vector<std::uint32_t> pictures;
  for (Point at; at.y < tiles.height(); ++at.y) {
    for (at.x = 0; at.x < tiles.width(); ++at.x) {
      const bool walkable = dungeon.legend.walkable(tiles[at]);
      if (!walkable && tiles[at] != Tile::wall) continue;
      pictures.clear();
      for (const EditorLayer* layer : art) {
        if (const ArtCell cell = layer->cells.get(at - shift - layer->corner))
          pictures.push_back(cell.bits >> 3);
      }
      if (pictures.empty()) continue;
      Uses& uses = by_pictures[pictures];
      if (uses.count[walkable ? 1 : 0]++ == 0) uses.first[walkable ? 1 : 0] = at;
    }
  }
  for (const auto& entry : by_pictures) {
    const Uses& uses = entry.second;
    const std::size_t rare = uses.count[1] < uses.count[0] ? 1 : 0;
    if (uses.count[rare] == 0) continue;
    importing.warn({path, ": the art at ", uses.first[rare], " on floor ", floor, " looks like ",
                    rare == 0 ? "floor" : "wall", ", but the layer \"terrain\" has ",
                    rare == 0 ? "wall" : "floor", ", and only that counts"});
  }
}

}  // namespace warren::detail
