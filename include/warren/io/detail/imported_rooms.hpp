// Rooms from an editor, as plain data.
//
//   Tiled, LDtk --import_rooms--> ImportedRooms --add_rooms--> TemplateBuilder
//                                    |     ^
//                        json_of_rooms     read_rooms
//                                    v     |
//                          a config, a saved dungeon
#pragma once

#include "warren/templates/detail/builder.hpp"

namespace warren::detail {

struct ImportedRoom {
  TemplateSketch sketch = {};
  bool gives_shape = false;
  bool gives_roles = false;
  std::vector<std::vector<PropertyValue>> properties = {};  // The designer's own, by spot.
  std::string file = {};
  Point origin = {};    // Where the editor has the sketch's corner.
  Size cell_size = {};  // Pixels; 0x0 if it has no layers.
  RoomArt art = {};     // Only its corner and layers.
};

// The rooms' tiles and pictures count by this legend and these tilesets.
struct ImportedRooms {
  int moves = 4;
  Legend legend = {};
  std::vector<ArtTileset> tilesets = {};
  std::vector<std::string> warnings = {};
  std::vector<ImportedRoom> rooms = {};
};

// `name` is for messages, and `shape` for the rooms that give none.
inline Result<void> add_rooms(TemplateBuilder& builder, ImportedRooms all, std::string_view name,
                              std::string_view shape) {
  TemplateData& set = builder.data;
  if (all.moves == 8) set.moves = 8;
  for (std::string& line : all.warnings) set.warnings.push_back({"", std::move(line)});
  List<Tile> own_tiles;  // These two lead from the rooms' numbers to the set's.
  List<std::size_t> tilesets;
  for (CustomTile& wanted : all.legend.custom) {
    const Result<Tile> tile = own_tile(set.legend, std::move(wanted));
    if (!tile) return malformed({name, ": ", tile.error().message});
    own_tiles.push_back(*tile);
  }
  for (ArtTileset& tileset : all.tilesets) {
    tilesets.push_back(add_tileset(set.art.tilesets, std::move(tileset)));
    if (set.art.tilesets.size() > max_tilesets)
      return malformed({name, ": a set has at most ", max_tilesets, " tilesets"});
  }
  for (ImportedRoom& room : all.rooms) {
    TemplateSketch& sketch = room.sketch;
    RoomArt& art = room.art;
    const std::string place = say({name, ": room \"", sketch.room.name, "\" "});
    if (!room.gives_shape) sketch.room.shape = shape;
    for (Tile& tile : sketch.tiles.cells()) {
      if (tile >= Tile::first_custom) tile = own_tiles[to_int(tile) - to_int(Tile::first_custom)];
    }
    if (set.art.cell_size == Size{}) set.art.cell_size = room.cell_size;
    if (room.cell_size != Size{} && room.cell_size != set.art.cell_size)
      return malformed({place, "has cells of ", room.cell_size,
                        " pixels, and an earlier room's are ", set.art.cell_size});
    for (ArtLayer& layer : art.layers) {
      for (ArtCell& cell : layer.cells.cells()) {
        if (!cell) continue;
        const std::size_t given = cell.tileset();
        if (given >= tilesets.size() || cell.id() >= set.art.tilesets[tilesets[given]].count)
          return malformed({place, "has a tile in \"", layer.name, "\" that no tileset has"});
        cell = ArtCell::of(tilesets[given], cell.id(), cell.turn());
      }
    }
    for (std::size_t spot = 0; spot < sketch.spots.size(); ++spot) {
      for (PropertyValue& value : room.properties[spot])
        art.properties.push_back({sketch.spots[spot].at[0], std::move(value)});
    }
    art.drawn = sketch.tiles;
    const SketchSource source = {
        .file = room.file, .origin = room.origin, .gives_roles = room.gives_roles};
    if (auto ok = builder.add(std::move(sketch), source); !ok) return ok;
    if (art.layers.empty() && art.properties.empty()) continue;
    set.art.rooms.resize(set.rooms.size());
    set.art.rooms.back() = std::move(art);
  }
  return {};
}

}  // namespace warren::detail
