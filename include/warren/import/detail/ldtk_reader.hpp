// Reads an LDtk project, with its levels' own files.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/import/detail/cell_data.hpp"
#include "warren/import/detail/mapping.hpp"

namespace warren::detail {

class LdtkReader {
 public:
  LdtkReader(Importing& importing, const Mapping& mapping)
      : importing_(importing), mapping_(mapping) {}

  EditorFile read(const std::string& path) {
    ParsedFile parsed(importing_, path);
    const Element root(parsed);
    file_.path = path;
    if (!root.has("jsonVersion") || !root.has("defs"))
      root.refuse({"this is not a project of LDtk's"});
    if (root.text("jsonVersion").starts_with("0."))
      root.refuse({"LDtk before 1.0 is not supported; save the project with a newer one"});
    root["defs"]["tilesets"].each("", [&](const Element& each) { read_tileset(each); });
    root["defs"]["layers"].each("", [&](const Element& each) { read_values(each); });
    if (grid_ == 0) grid_ = root.whole("defaultGridSize", 1, most_pixels);
    file_.cell_size = {grid_, grid_};
    read_world(root);
    root["worlds"].each("", [&](const Element& world) { read_world(world); });
    return std::move(file_);
  }

 private:
  static constexpr int most_pixels = 1 << 20;

  void add_tileset(const Element& definition, EditorTileset tileset) {
    if (file_.tilesets.size() == max_tilesets)
      return definition.refuse(
          {"a project has at most ", max_tilesets, " tilesets and IntGrid layers"});
    by_uid_[std::string(definition.text("uid"))] = file_.tilesets.size();
    file_.tilesets.push_back(std::move(tileset));
  }

  void read_tileset(const Element& each) {
    const std::string source(each.text("relPath"));
    const int side = each.whole("tileGridSize", 1, most_pixels);
    const Size tiles = {each.whole("__cWid", 0, most_pixels), each.whole("__cHei", 0, most_pixels)};
    add_tileset(each, {{std::string(each.text("identifier")),
                        source.empty() ? "" : path_within(folder_of(file_.path), source),
                        {each.whole("pxWid", 0, most_pixels), each.whole("pxHei", 0, most_pixels)},
                        {side, side},
                        each.whole("padding", 0, most_pixels),
                        each.whole("spacing", 0, most_pixels),
                        to_int(lesser<std::int64_t>(tiles.area(), max_tileset_tiles))}});
  }

  // The first IntGrid that counts sets the size of a cell.
  void read_values(const Element& layer) {
    const std::string name(layer.text("identifier"));
    if (layer.text("__type") != "IntGrid" || mapping_.ignores(name)) return;
    const int grid = layer.whole("gridSize", 1, most_pixels);
    if (grid_ != 0 && grid != grid_) {
      layer.refuse({"the IntGrid ", in_quotes(name), " has cells of ", grid,
                    " pixels, and another has ", grid_,
                    "; in the mapping's \"layers\", set one to \"ignore\""});
    }
    grid_ = grid;
    std::map<std::string_view, std::string> groups;
    layer["intGridValuesGroups"].each("", [&](const Element& group) {
      groups[group.text("uid")] = folded(group.text("identifier"));
    });
    EditorTileset values = {.art = {.name = name}, .values = true};
    layer["intGridValues"].each("", [&](const Element& each) {
      EditorTile& tile = values.tiles[each.whole("value", 1, max_tileset_tiles - 1)];
      tile.type = each.text("identifier");
      if (const auto own = tile_with_trait(tile.type, groups[each.text("groupUid")])) {
        set_property(tile.properties, "walkable", own->walkable ? "true" : "false");
        if (own->transparent)
          set_property(tile.properties, "transparent", *own->transparent ? "true" : "false");
      }
    });
    add_tileset(layer, std::move(values));
  }

  void read_world(const Element& world) {
    const std::string_view layout = world.text("worldLayout");
    Point next;
    world["levels"].each("", [&](const Element& level) {
      if (level.has("layerInstances")) {
        read_level(level);
      } else {
        ParsedFile own(
            importing_,
            path_within(folder_of(file_.path), std::string(level.text("externalRelPath"))),
            file_.path + ": a level's file is missing");
        read_level(Element(own));
      }
      if (importing_.error || !layout.starts_with("Linear")) return;
      EditorMap& map = file_.maps.back();
      map.in_world = next;
      next = next +
             (layout == "LinearVertical" ? Point{0, map.area.height} : Point{map.area.width, 0});
    });
  }

  // A list has an entry on each line.
  static void read_fields(const Element& owner, EditorProperties& into) {
    owner["fieldInstances"].each("", [&](const Element& field) {
      const Element value = field["__value"];
      std::string text(value.content());
      if (value.is(JsonType::list)) {
        value.each("", [&](const Element& entry) {
          text.append(text.empty() ? "" : "\n").append(entry.content());
        });
      }
      if (!text.empty())
        set_property(into, field.text("__identifier"), text,
                     value.is(JsonType::text) || value.is(JsonType::list));
    });
  }

  void read_level(const Element& level) {
    EditorMap map = {
        .name = std::string(level.text("identifier")),
        .area = {0, 0, divide_up(level.whole("pxWid", 1, most_pixels), grid_),
                 divide_up(level.whole("pxHei", 1, most_pixels), grid_)},
        .in_world = {cell_at(level.real("worldX"), grid_), cell_at(level.real("worldY"), grid_)},
        .depth = level.whole("worldDepth", -most_pixels, most_pixels)};
    read_fields(level, map.properties);
    std::vector<Element> layers;
    level["layerInstances"].each("", [&](const Element& layer) { layers.push_back(layer); });
    std::reverse(layers.begin(), layers.end());
    for (const Element& layer : layers) {
      if (layer.text("__type") == "IntGrid") read_grid(layer, map);
      read_tiles(layer, map);
      layer["entityInstances"].each(
          "", [&](const Element& entity) { read_entity(entity, layer, map); });
    }
    if (importing_.spend_cells(file_.path, map.area.size())) file_.maps.push_back(std::move(map));
  }

  void read_grid(const Element& layer, EditorMap& map) {
    const std::string name(layer.text("__identifier"));
    if (mapping_.ignores(name) || !importing_.spend_cells(file_.path, map.area.size())) return;
    const auto values = by_uid_.find(layer.text("layerDefUid"));
    if (values == by_uid_.end() || !file_.tilesets[values->second].values)
      return layer.refuse({"the project does not define this layer"});
    const Size size = {layer.whole("__cWid", 1, max_side), layer.whole("__cHei", 1, max_side)};
    if (size != map.area.size())
      return layer.refuse({"the layer's size is ", size, ", but the level's is ", map.area.size()});
    CellData data(layer, size);
    data.read_list(layer["intGridCsv"]);
    EditorLayer grid = {
        .name = name,
        .cells = Grid<ArtCell>(size),
        .visible = false,
        .off_grid = layer.real("__pxTotalOffsetX") != 0 || layer.real("__pxTotalOffsetY") != 0,
        .values = true};
    std::size_t index = 0;
    for (const std::uint32_t value : data.finish()) {
      if (value >= to_u32(max_tileset_tiles))
        return layer.refuse({"the value ", value, " is too large"});
      grid.cells.cells()[index++] =
          value == 0 ? ArtCell{} : ArtCell::of(values->second, to_int(value));
    }
    map.layers.push_back(std::move(grid));
  }

  // Tiles may lie on each other in one cell. Each further one goes into a further layer.
  void read_tiles(const Element& layer, EditorMap& map) {
    const auto tileset = by_uid_.find(layer.text("__tilesetDefUid"));
    const std::size_t first = map.layers.size();
    const double x = layer.real("__pxTotalOffsetX");
    const double y = layer.real("__pxTotalOffsetY");
    const auto add = [&](const Element& tile) {
      if (tileset == by_uid_.end())
        return layer.refuse({"the project does not define this layer's tileset"});
      const auto [left, top] = tile.pair("px");
      const Point at = {cell_at(x + left + grid_ / 2.0, grid_),
                        cell_at(y + top + grid_ / 2.0, grid_)};
      if (!map.area.contains(at)) return;
      std::size_t index = first;
      while (index < map.layers.size() && map.layers[index].cells[at]) ++index;
      if (index == map.layers.size()) {
        if (index - first == max_art_layers)
          return layer.refuse({"more than ", max_art_layers, " tiles lie in one cell"});
        if (!importing_.spend_cells(file_.path, map.area.size())) return;
        map.layers.push_back(
            {say({layer.text("__identifier"), index == first ? "" : say({" +", index - first})}),
             {},
             Grid<ArtCell>(map.area.size()),
             layer.flag("visible", true),
             opacity_percent(layer.real("__opacity", 1))});
      }
      const int id = tile.whole("t", 0, greater(0, file_.tilesets[tileset->second].art.count - 1));
      map.layers[index].cells[at] = ArtCell::of(tileset->second, id, to_u32(tile.whole("f", 0, 3)));
      map.layers[index].off_grid |= x + left != 1.0 * at.x * grid_ || y + top != 1.0 * at.y * grid_;
    };
    layer["autoLayerTiles"].each("", add);
    layer["gridTiles"].each("", add);
  }

  void read_entity(const Element& entity, const Element& layer, EditorMap& map) {
    EditorObject object = {.layer = std::string(layer.text("__identifier")),
                           .type = std::string(entity.text("__identifier"))};
    read_fields(entity, object.properties);
    if (auto name = object.properties.extract("name")) object.name = name.mapped().value;
    const auto [x, y] = entity.pair("px");
    const auto [across, down] = entity.pair("__pivot");
    const double width = entity.real("width");
    const double height = entity.real("height");
    place_object(object,
                 {layer.real("__pxTotalOffsetX") + x - across * width,
                  layer.real("__pxTotalOffsetY") + y - down * height, width, height},
                 file_.cell_size);
    if (importing_.spend_bytes(file_.path, object.layer.size()))
      map.objects.push_back(std::move(object));
  }

  Importing& importing_;
  const Mapping& mapping_;
  EditorFile file_;
  int grid_ = 0;
  std::map<std::string, std::size_t, std::less<>> by_uid_;  // Tilesets and IntGrid layers.
};

}  // namespace warren::detail
