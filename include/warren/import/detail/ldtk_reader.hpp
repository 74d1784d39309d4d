// Reads an LDtk project, with its levels' own files.
#pragma once

#include <algorithm>
#include <map>
#include <memory>

#include "warren/import/detail/cell_data.hpp"
#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/property_values.hpp"

namespace warren::detail {

class LdtkReader {
 public:
  LdtkReader(Importing& importing, const Mapping& mapping)
      : importing_(importing), mapping_(mapping) {}

  EditorFile read(const Element& root) {
    const std::string& path = root.file();
    file_.path = path;
    if (!root.has("jsonVersion") || !root.has("defs"))
      root.refuse({"this is not a project of LDtk's"});
    if (root.text("jsonVersion").starts_with("0."))
      root.refuse({"LDtk before 1.0 is not supported; save the project with a newer one"});
    root["defs"]["tilesets"].each("", [&](const Element& each) { read_tileset(each); });
    if (importing_.takes_any_grids) pick_grid(root["defs"]["layers"]);
    root["defs"]["layers"].each("", [&](const Element& each) { read_values(each); });
    root["defs"]["externalEnums"].each(
        "", [&](const Element& each) { importing_.named_by(path, each.text("externalRelPath")); });
    read_names(root["defs"]);
    if (grid_ == 0) grid_ = root.whole("defaultGridSize", 1, most_pixels);
    file_.cell_size = {grid_, grid_};
    read_world(root);
    root["worlds"].each("", [&](const Element& world) { read_world(world); });
    if (worlds_ == 1) {
      for (EditorMap& map : file_.maps) map.world.clear();
    }
    file_.has_several_maps = file_.maps.size() > 1;
    resolve_fields();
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
    const int side = each.whole("tileGridSize", 1, most_pixels);
    EditorTileset tileset = {
        {std::string(each.text("identifier")),
         importing_.named_by(file_.path, each.text("relPath")),
         {each.whole("pxWid", 0, most_pixels), each.whole("pxHei", 0, most_pixels)},
         {side, side},
         each.whole("padding", 0, most_pixels),
         each.whole("spacing", 0, most_pixels)}};
    const Size saved = {each.whole("__cWid", 0, most_pixels), each.whole("__cHei", 0, most_pixels)};
    ArtTileset& art = tileset.art;
    art.count = to_int(
        lesser<std::int64_t>(greater(saved.area(), art.ldtk_grid().area()), max_tileset_tiles));
    art.ldtk_ids = art.ldtk_grid() != art.tiled_grid();
    each["enumTags"].each("", [&](const Element& tag) {
      tag["tileIds"].each("", [&](const Element& id) {
        const std::string_view name = tag.text("enumValueId");
        if (importing_.spend_bytes(file_.path, 2 * name.size()))
          set_property(tileset.tiles[id.as_whole("a tile's id", 0, INT32_MAX)].properties, name,
                       "true");
      });
    });
    each["customData"].each("", [&](const Element& note) {
      set_property(tileset.tiles[note.whole("tileId", 0, INT32_MAX)].properties, "customData",
                   note.text("data"));
    });
    add_tileset(each, std::move(tileset));
  }

  // With no IntGrid, the first layer of tiles that counts sets the size of a cell.
  void read_names(const Element& definitions) {
    const auto add_fields = [&](const Element& list) {
      list.each("", [&](const Element& field) { file_.fields.emplace(field.text("identifier")); });
    };
    add_fields(definitions["levelFields"]);
    definitions["entities"].each("", [&](const Element& entity) {
      file_.classes.emplace(entity.text("identifier"));
      add_fields(entity["fieldDefs"]);
    });
    definitions["layers"].each("", [&](const Element& layer) {
      file_.layers.emplace(layer.text("identifier"));
      file_.layer_numbers.emplace(layer.text("identifier"),
                                  number_after(layer.text("uid"), "").value_or(0));
      if (grid_ == 0 && layer.text("__type") == "Tiles" &&
          !mapping_.ignores(layer.text("identifier")))
        grid_ = layer.whole("gridSize", 1, most_pixels);
    });
  }

  // That of the first IntGrid that is called like walls, or else of the first.
  void pick_grid(const Element& layers) {
    for (const bool any : {false, true}) {
      layers.each("", [&](const Element& layer) {
        if (layer.text("__type") != "IntGrid") return;
        const int grid = layer.whole("gridSize", 1, most_pixels);
        if (grid_ == 0 && (any || has_clue(layer.text("identifier"), wall_clues))) grid_ = grid;
        if (any && grid != grid_) file_.odd_grids.emplace(layer.text("identifier"));
      });
    }
  }

  [[nodiscard]] bool ignores(const std::string& layer) const {
    return mapping_.ignores(layer) || file_.odd_grids.contains(layer);
  }

  // The first IntGrid that counts sets the size of a cell.
  void read_values(const Element& layer) {
    const std::string name(layer.text("identifier"));
    if (layer.text("__type") != "IntGrid" || ignores(name)) return;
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
    const std::size_t first = file_.maps.size();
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
    if (file_.maps.size() > first) ++worlds_;
    const std::string name = world.text("identifier").empty()
                                 ? say({"World_", worlds_})
                                 : std::string(world.text("identifier"));
    for (std::size_t i = first; i < file_.maps.size(); ++i) {
      if (importing_.spend_bytes(file_.path, name.size())) file_.maps[i].world = name;
    }
  }

  // `type` is LDtk's, without "Array<" and ">". A point counts in cells of `grid` pixels.
  [[nodiscard]] PropertyValue read_value(std::string_view type, const Element& json,
                                         double grid) const {
    PropertyValue value = {.type = "string", .text = std::string(json.content())};
    if (json.is(JsonType::list)) {
      value.type = "list";
      value.custom = ldtk_array;
      json.each("", [&](const Element& entry) {
        if (entry) value.parts.push_back(read_value(type, entry, grid));
      });
    } else if (json.has("entityIid")) {
      value = {.type = "object", .text = std::string(json.text("entityIid"))};
    } else if (json.has("cx")) {
      const auto cell = [&](const char* name) {
        return cell_at((json.real(name) + 0.5) * grid, grid_);
      };
      value = {.type = "Point", .target = Point{cell("cx"), cell("cy")}};
    } else if (json.is(JsonType::object)) {
      value = {.type = "Tile",
               .text = say({json.text("x"), ",", json.text("y"), ",", json.text("w"), ",",
                            json.text("h")})};
    } else if (!json.is(JsonType::text)) {
      value.type = json.is(JsonType::flag)                        ? "bool"
                   : type == "Float" || !json.is(JsonType::whole) ? "float"
                                                                  : "int";
    } else if (type == "Color") {
      value.type = "color";
    } else if (type == "FilePath") {
      value.type = "file";
      value.path = importing_.named_by(file_.path, value.text);
    } else if (const std::size_t dot = type.find("Enum."); dot != type.npos) {
      value.custom = type.substr(dot + 5, 200);
    }
    return value;
  }

  // Those that are set.
  [[nodiscard]] std::vector<PropertyValue> read_fields(const Element& owner, double grid) const {
    std::vector<PropertyValue> all;
    owner["fieldInstances"].each("", [&](const Element& field) {
      std::string_view type = field.text("__type");
      if (type.starts_with("Array<") && type.ends_with('>')) type = type.substr(6, type.size() - 7);
      if (!field.has("__value")) return;
      PropertyValue value = read_value(type, field["__value"], grid);
      value.name = field.text("__identifier");
      if (value.type == "list" ? !value.parts.empty() : !value.is_plain() || !value.text.empty())
        all.push_back(std::move(value));
    });
    return all;
  }

  // A reference may be to any level, so this comes last.
  void resolve_fields() {
    for (std::size_t i = 0; i < file_.maps.size(); ++i) {
      file_.maps[i].properties = properties_of(importing_, file_.path, level_fields_[i], names_);
      for (EditorObject& object : file_.maps[i].objects)
        object.properties = properties_of(importing_, file_.path, object.typed, names_);
    }
  }

  void read_level(const Element& level) {
    EditorMap map = {
        .name = std::string(level.text("identifier")),
        .area = {0, 0, divide_up(level.whole("pxWid", 1, most_pixels), grid_),
                 divide_up(level.whole("pxHei", 1, most_pixels), grid_)},
        .in_world = {cell_at(level.real("worldX"), grid_), cell_at(level.real("worldY"), grid_)},
        .depth = level.whole("worldDepth", -most_pixels, most_pixels)};
    level_fields_.push_back(read_fields(level, grid_));
    if (!importing_.named_by(file_.path, level.text("bgRelPath")).empty())
      map.pictures.emplace_back("the background");
    std::vector<Element> layers;
    level["layerInstances"].each("", [&](const Element& layer) { layers.push_back(layer); });
    std::reverse(layers.begin(), layers.end());
    for (const Element& layer : layers) {
      file_.layers.emplace(layer.text("__identifier"));
      if (layer.text("__type") == "IntGrid") read_grid(layer, map);
      read_tiles(layer, map);
      layer["entityInstances"].each(
          "", [&](const Element& entity) { read_entity(entity, layer, map); });
    }
    file_.maps.push_back(std::move(map));
  }

  [[nodiscard]] int nearest(double pixels) const { return cell_at(pixels + grid_ / 2.0, grid_); }
  [[nodiscard]] double off_grid(double pixels) const {
    return std::abs(pixels / grid_ - nearest(pixels));
  }

  void read_grid(const Element& layer, EditorMap& map) {
    const std::string name(layer.text("__identifier"));
    if (ignores(name) || !importing_.spend_cells(file_.path, map.area.size(), CellUse::layers))
      return;
    const auto values = by_uid_.find(layer.text("layerDefUid"));
    if (values == by_uid_.end() || !file_.tilesets[values->second].values)
      return layer.refuse({"the project does not define this layer"});
    const Size size = {layer.whole("__cWid", 1, max_side), layer.whole("__cHei", 1, max_side)};
    if (size != map.area.size())
      return layer.refuse({"the layer's size is ", size, ", but the level's is ", map.area.size()});
    CellData data(layer, size);
    data.read_list(layer["intGridCsv"]);
    const double x = layer.real("__pxTotalOffsetX");
    const double y = layer.real("__pxTotalOffsetY");
    EditorLayer grid = {.name = name,
                        .corner = {nearest(x), nearest(y)},
                        .cells = Grid<ArtCell>(size),
                        .visible = false,
                        .nudge = greater(off_grid(x), off_grid(y)),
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

  // Tiles may lie on each other in one cell, and differ in opacity. Each that cannot go into one of
  // the layers so far begins another of the same name.
  void read_tiles(const Element& layer, EditorMap& map) {
    const auto tileset = by_uid_.find(layer.text("__tilesetDefUid"));
    const std::size_t first = map.layers.size();
    const double x = layer.real("__pxTotalOffsetX");
    const double y = layer.real("__pxTotalOffsetY");
    const Point shift = {nearest(x), nearest(y)};
    const Point rest = {whole_pixels(x - 1.0 * shift.x * grid_),
                        whole_pixels(y - 1.0 * shift.y * grid_)};
    bool by_rules = true;
    const auto add = [&](const Element& tile) {
      if (tileset == by_uid_.end())
        return layer.refuse({"the project does not define this layer's tileset"});
      const ArtTileset& art = file_.tilesets[tileset->second].art;
      const auto [left, top] = tile.pair("px");
      const Point own = {nearest(left), nearest(top)};
      const Point at = own + shift;
      if (!map.area.contains(at)) return;
      const int alpha = opacity_percent(tile.real("a", 1));
      std::size_t index = map.layers.size();
      for (std::size_t below = index; below > first && !map.layers[below - 1].cells[at]; --below) {
        if (map.layers[below - 1].look.alpha == alpha) index = below - 1;
      }
      if (index == map.layers.size()) {
        if (index - first == max_art_layers)
          return layer.refuse({"its tiles need more than ", max_art_layers,
                               " layers, as they lie on each other or differ in opacity"});
        if (!importing_.spend_cells(file_.path, map.area.size(), CellUse::layers)) return;
        // LDtk hangs a tile by its top, and Tiled by its bottom.
        map.layers.push_back({.name = std::string(layer.text("__identifier")),
                              .cells = Grid<ArtCell>(map.area.size()),
                              .visible = layer.flag("visible", true),
                              .look = {.opacity = opacity_percent(layer.real("__opacity", 1)),
                                       .alpha = alpha,
                                       .offset = rest + Point{0, art.tile_size.height - grid_}}});
      }
      EditorLayer& into = map.layers[index];
      const int id = tile.whole("t", 0, greater(0, art.count - 1));
      into.cells[at] = ArtCell::of(tileset->second, id, to_u32(tile.whole("f", 0, 3)));
      into.snapped |= left != 1.0 * own.x * grid_ || top != 1.0 * own.y * grid_;
      into.nudge = std::max({into.nudge, off_grid(x), off_grid(y), off_grid(left), off_grid(top)});
      into.by_rules = by_rules;
    };
    layer["autoLayerTiles"].each("", add);
    by_rules = false;
    layer["gridTiles"].each("", add);
  }

  void read_entity(const Element& entity, const Element& layer, EditorMap& map) {
    EditorObject object = {.layer = std::string(layer.text("__identifier")),
                           .type = std::string(entity.text("__identifier"))};
    object.layer_properties = no_properties_;
    object.id = entity.text("iid");
    object.typed = read_fields(entity, layer.real("__gridSize", grid_));
    const auto name = std::find_if(object.typed.begin(), object.typed.end(), [](const auto& field) {
      return folded(field.name) == "name" && field.is_plain();
    });
    if (name != object.typed.end()) {
      object.name = name->text;
      object.typed.erase(name);
    }
    names_[object.id] = object.name;
    const auto [x, y] = entity.pair("px");
    const auto [across, down] = entity.pair("__pivot");
    const double width = entity.real("width");
    const double height = entity.real("height");
    const double left = layer.real("__pxTotalOffsetX") + x;
    const double top = layer.real("__pxTotalOffsetY") + y;
    place_object(object, {left - across * width, top - down * height, width, height},
                 file_.cell_size);
    // It stands on the cell of its pivot, however large it is.
    object.at = {cell_at(left + (0.5 - across) * std::clamp<double>(width, 1, grid_), grid_),
                 cell_at(top + (0.5 - down) * std::clamp<double>(height, 1, grid_), grid_)};
    if (importing_.spend_bytes(file_.path, object.layer.size()))
      map.objects.push_back(std::move(object));
  }

  Importing& importing_;
  const Mapping& mapping_;
  EditorFile file_;
  int grid_ = 0;
  int worlds_ = 0;  // That have levels.
  ObjectNames names_;
  std::vector<std::vector<PropertyValue>> level_fields_;  // By map.
  std::shared_ptr<const EditorProperties> no_properties_ = std::make_shared<EditorProperties>();
  std::map<std::string, std::size_t, std::less<>> by_uid_;  // Tilesets and IntGrid layers.
};

}  // namespace warren::detail
