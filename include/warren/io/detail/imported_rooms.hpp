// Rooms from an editor, as plain data.
//
//   Tiled, LDtk --import_rooms--> ImportedRooms --add_rooms--> TemplateBuilder
//                                    |     ^
//                        json_of_rooms     read_rooms
//                                    v     |
//                          a config, a saved dungeon
#pragma once

#include "warren/io/detail/bad_rooms.hpp"
#include "warren/io/document.hpp"
#include "warren/model/detail/body.hpp"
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
  // Without its properties, and without `drawn` if the walls are thin and are as they were drawn.
  RoomArt art = {};
};

// Of all that is not Tile::edge.
inline Rect box_round(const Grid<Tile>& tiles) {
  Rect box;
  for (const Point at : points_in(tiles.size())) {
    if (tiles[at] != Tile::edge) box = box.empty() ? rect_at(at) : box.joined(rect_at(at));
  }
  return box;
}

// It may reach past the grid.
template <class T>
Grid<T> cut_out(const Grid<T>& whole, Rect area) {
  Grid<T> part(area.size());
  for (const Point at : points_in(area.size())) part[at] = whole.get(area.corner() + at);
  return part;
}

inline void move_targets(PropertyValue& value, Point corner) {
  if (value.target) value.target = *value.target - corner;
  for (PropertyValue& part : value.parts) move_targets(part, corner);
}

// So that they count from `corner`.
inline void move_spots(ImportedRoom& room, Point corner) {
  for (TemplateSpots& spot : room.sketch.spots) spot.at[0] = spot.at[0] - corner;
  for (std::vector<PropertyValue>& values : room.properties) {
    for (PropertyValue& value : values) move_targets(value, corner);
  }
}

// What the mappings and the maps of a set say of side view.
struct RoomGravity {
  std::optional<Figures> figures = {};
  std::string place = {};   // That gave them.
  bool from_above = false;  // Some file was read before side view was known of.

  [[nodiscard]] bool came_late() const { return figures && from_above; }
  [[nodiscard]] std::optional<Figures> overridden_by(const Figures& given) const {
    return figures ? std::optional(side::overridden(*figures, given)) : std::nullopt;
  }
};

// Any figure has rooms read so, whatever its value.
inline ImportOptions in_side_view(ImportOptions options) {
  options.figures.jump = options.figures.jump.value_or(1);
  return options;
}

// The rooms' tiles and pictures count by this legend and these tilesets.
struct ImportedRooms {
  int moves = 4;
  Legend legend = {};
  std::vector<ArtTileset> tilesets = {};
  std::vector<std::string> warnings = {};
  std::vector<ImportedRoom> rooms = {};
};

// A room on the slot grid keeps the size that it was drawn at. So a wall that was built round it,
// beyond a pit on its edge, moves in and takes the place of the pit's last row. False if it has
// none.
inline bool keep_drawn_size(ImportedRoom& room) {
  TemplateSketch& sketch = room.sketch;
  const Rect box = box_round(room.art.drawn);
  if (box.empty() || box == sketch.tiles.bounds()) return false;
  const auto move_in = [&](Point at) {
    return Point{clamped(at.x - box.x, 0, box.width - 1), clamped(at.y - box.y, 0, box.height - 1)};
  };
  Grid<Tile> tiles = cut_out(sketch.tiles, box);
  for (const Point at : points_in(sketch.tiles.size())) {
    if (!box.contains(at) && sketch.tiles[at] != Tile::edge) tiles[move_in(at)] = sketch.tiles[at];
  }
  sketch.tiles = std::move(tiles);
  for (TemplateDoorways& way : sketch.doorways) {
    for (Point& at : way.at) at = move_in(at);
  }
  move_spots(room, box.corner());
  room.art.drawn = cut_out(room.art.drawn, box);
  room.art.corner = room.art.corner - box.corner();
  room.origin = room.origin + box.corner();
  return true;
}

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
  BadRooms bad;
  for (ImportedRoom& room : all.rooms) {
    TemplateSketch& sketch = room.sketch;
    RoomArt& art = room.art;
    const std::string place = say({name, ": room \"", sketch.room.name, "\" "});
    const bool corridor = sketch.room.corridor;
    if (!room.gives_shape) sketch.room.shape = corridor ? "free" : shape;
    if (sketch.room.shape != "free" && keep_drawn_size(room)) {
      set.warnings.push_back(
          {sketch.room.name,
           place +
               "must be walled within its slot, so wall takes the place of what lies on its edge"});
    }
    if (art.drawn.width() == 0) art.drawn = sketch.tiles;
    for (Grid<Tile>* tiles : {&sketch.tiles, &art.drawn}) {
      for (Tile& tile : tiles->cells()) {
        if (tile >= Tile::first_custom) tile = own_tiles[to_int(tile) - to_int(Tile::first_custom)];
      }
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
        art.properties.push_back(
            {sketch.spots[spot].at[0], std::move(value), sketch.spots[spot].size});
    }
    const std::string level = sketch.room.name;
    const SketchSource source = {.file = room.file,
                                 .origin = room.origin,
                                 .gives_roles = room.gives_roles,
                                 .way_out = "; to leave the room out, " + skip_line({&level, 1})};
    const Result<void> ok = builder.add(std::move(sketch), source);
    if (!ok) bad.add(level, ok.error().message);
    if (!ok || (art.layers.empty() && art.properties.empty())) continue;
    if (!corridor) set.art.rooms.resize(set.rooms.size());
    (corridor ? set.pieces.back().art : set.art.rooms.back()) = std::move(art);
  }
  return bad.any() ? bad.error() : Result<void>();
}

}  // namespace warren::detail
