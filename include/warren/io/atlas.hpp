// Where a game's own image has each tile, for a Tiled map.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "warren/core/grid.hpp"

namespace warren {

inline constexpr int no_tile = -1;  // Leaves a cell of the map empty.

// Where the image has one kind of tile.
struct AtlasTile {
  std::string name = {};  // As the legend has it: "wall", "stairs_up", or one of the game's own.
  // Places in the image, from 0 in reading order, or no_tile. Either one, or one for each rank of
  // autotile_16 or of autotile_47.
  std::vector<int> ids = {};
};

// An image of tiles in rows and columns.
struct Atlas {
  std::string image = {};     // Its path, from the folder of the map; see TiledOptions::folder.
  Size image_size = {};       // Pixels; 1 to 32,768 a side.
  Size tile_size = {16, 16};  // Pixels; 1 to 1,024 a side.
  int margin = 0;             // Pixels round the tiles; 0 to 1,024.
  int spacing = 0;            // Pixels between them; 0 to 1,024.
  // Every tile that the dungeon uses, but for "edge", which is empty if it is left out.
  std::vector<AtlasTile> tiles = {};
};

// What a map calls the image that default_tileset() gives.
inline constexpr std::string_view default_tileset_name = "warren-tiles.png";

}  // namespace warren
