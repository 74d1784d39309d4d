// Fits the rooms' art and their spots' properties to the file that is written.
#pragma once

#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/io/detail/rebase.hpp"
#include "warren/io/detail/tiled/map.hpp"
#include "warren/io/detail/tiled/tileset.hpp"
#include "warren/io/tiled_options.hpp"

namespace warren::detail {

// As the map must spell a path of the set's. LDtk takes none as absolute.
inline std::string path_in_map(const TiledMap& map, const TiledOptions& options,
                               const std::string& path) {
  if (path.empty()) return path;
  if (!options.folder.empty()) return way_to(path, options.folder);
  return path_within(options.art_folder,
                     map.for_ldtk && is_absolute(path) ? way_to(path, ".") : path);
}

// LDtk counts the sliver at an image's right or bottom as tiles, and Tiled does not.
inline void renumber_art(TiledMap& map) {
  std::vector<std::array<Size, 2>> grids;  // From and to.
  for (ArtTileset& art : map.art.tilesets) {
    const Size to = map.for_ldtk ? art.ldtk_grid() : art.tiled_grid();
    grids.push_back({art.ldtk_ids ? art.ldtk_grid() : art.tiled_grid(), to});
    if (art.ldtk_ids && !map.for_ldtk)
      art.count = to_int(lesser<std::int64_t>(to.area(), max_tileset_tiles));
  }
  for (MapArt::Layer& layer : map.art.layers) {
    for (Grid<ArtCell>& floor : layer.floors) {
      for (ArtCell& cell : floor.cells()) {
        if (!cell) continue;
        const ArtTileset& art = map.art.tilesets[cell.tileset()];
        if (!map.for_ldtk && !art.ldtk_ids) continue;
        const int id = id_in(cell.id(), grids[cell.tileset()][0], grids[cell.tileset()][1]);
        const bool kept = id >= 0 && id < max_tileset_tiles;
        if (!kept)
          map.lose({"the tileset ", in_quotes(art.name), " has tiles that ",
                    map.for_ldtk ? "LDtk" : "Tiled",
                    " cannot cut from one image; they are left out"});
        cell = kept ? ArtCell::of(cell.tileset(), id, cell.turn()) : ArtCell{};
      }
    }
  }
}

inline Result<void> add_art(TiledMap& map, const TiledOptions& options) {
  Result<MapArt> art = ArtPlacer(*map.dungeon, options.templates, map.size).place();
  if (!art) return art.error();
  map.art = std::move(*art);
  const Size cell = data_of(options.templates).art.cell_size;
  if (!map.art.layers.empty() && cell != map.atlas.tile_size) {
    return malformed({"the rooms are drawn in cells of ", cell, " pixels, and the atlas has ",
                      map.atlas.tile_size, "; give an atlas with the rooms' tile_size"});
  }
  if (const int past = map.art.cut_off; past > 0) {
    map.lose({"the rooms' art reaches ", counted(to_size(past), "tile"),
              " past the map's edge, and is cut off there; in a flow, a size well above ", map.size,
              " gives a margin, but may change the layout"});
  }
  renumber_art(map);
  int first = 1 + to_int(grid_of(map.atlas).area());
  for (ArtTileset& tileset : map.art.tilesets) {
    const int described = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1;
    map.first_gids.push_back(std::exchange(first, first + greater(tileset.count, described)));
    tileset.image = path_in_map(map, options, tileset.image);
    for (auto& tile : tileset.tiles)
      tile.second.image = path_in_map(map, options, tile.second.image);
  }
  for (MapArt::Layer& layer : map.art.layers) {
    const std::string word = folded(layer.name.substr(0, layer.name.find_first_of(" _")));
    const bool taken = word == "terrain" || is_among(word, object_layer_words);
    if (taken && !layer.beneath) layer.name.insert(0, "art ");
  }
  if (!map.for_ldtk) {
    std::string names;
    for (const MapArt::Layer& layer : map.art.layers)
      names.append(replaced(layer.name, "\n", newline_sign)).append("\n");
    if (!map.art.topped.empty()) names += top_layer;
    map.properties.text("art_layers", trimmed(names));
  }
  return {};
}

class SpotSettler {
 public:
  // Objects are numbered from 1, floor by floor and layer by layer.
  SpotSettler(TiledMap& map, const TiledOptions& options) : map_(map), options_(options) {
    const Graph& graph = map.dungeon->graph;
    std::size_t id = 0;
    for (std::size_t floor = 0; floor < map.objects.size(); ++floor) {
      id += map.objects[floor][0].size();
      for (const auto& [link, door] : map.objects[floor][1])
        ids_[key(graph.doors_of(graph.links[link])[door].at)] = ++id;
      for (const auto& entry : map.objects[floor][2]) {
        const Marker& marker = map.dungeon->markers[entry[0]];
        ++id;
        for (const Point at : points_in(marker.area())) ids_[{at.x, at.y, marker.at.floor}] = id;
      }
      id += map.count_of(floor, 3);
    }
  }

  void settle() {
    // pytmx refuses a property that has the name of one of its object's fields.
    constexpr auto reserved = words("id", "name", "type", "x", "y", "width", "height", "rotation",
                                    "gid", "visible", "template", "closed", "parent", "image",
                                    "properties", "points", "as_points", "custom_types", "class");
    for (auto& [at, values] : map_.art.properties) {
      for (PropertyValue& value : values) {
        settle(value, at[2]);
        if (map_.for_ldtk ? folded(value.name) != "name"
                          : !map_.portable || !is_among(value.name, reserved))
          continue;
        map_.lose({"the property ", in_quotes(value.name), " is written as ",
                   in_quotes("own_" + value.name), ", since loaders reserve its name"});
        value.name.insert(0, "own_");
      }
    }
  }

 private:
  static FloorTile key(Position at) { return {at.x, at.y, at.floor}; }

  void settle(PropertyValue& value, int floor) {
    for (PropertyValue& part : value.parts) settle(part, floor);
    if (value.type == "file") value.text = path_in_map(map_, options_, value.path);
    const Point to = value.target.value_or(Point{-1, -1});
    if (value.type == "object") {
      // Its spot may have been left empty, or its doorway sealed.
      const auto found = ids_.find({to.x, to.y, floor});
      value.text = std::to_string(found == ids_.end() ? 0 : found->second);
    }
    if (map_.for_ldtk) return;
    // Tiled has no points, nor lists before 1.12, and pytmx refuses a type that it does not know.
    if (value.type == "Point") value = {value.name, "string", {}, say({to.x, ",", to.y})};
    if (value.type == "list" && value.custom == ldtk_array) {
      std::string lines;
      for (const PropertyValue& part : value.parts)
        lines += "\n" + replaced(part.text, "\n", newline_sign);
      value = {value.name, "string", {}, lines.erase(0, 1)};
    }
  }

  TiledMap& map_;
  const TiledOptions& options_;
  std::map<FloorTile, std::size_t> ids_;
};

}  // namespace warren::detail
