// An LDtk project as JSON. The editor wants many settings, which all have its usual values here.
#pragma once

#include <charconv>

#include "warren/io/detail/ldtk/project.hpp"
#include "warren/io/detail/traits.hpp"
#include "warren/io/ldtk.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren {
namespace detail {

class LdtkPrinter {
 public:
  LdtkPrinter(const LdtkProject& project, const Sink& sink)
      : project_(project), map_(project.map), out_(sink), stamp_(fingerprint(*map_.dungeon)) {}

  void print() {
    const int grid = project_.grid();
    out_.print(
        R"({{"__header__":{{"fileType":"LDtk Project JSON","app":"LDtk","appVersion":"1.5.3"}},)"
        R"("iid":"{}","jsonVersion":"1.5.3","appBuildId":473702,"nextUid":{},"defaultGridSize":{},)",
        iid(), project_.next_uid + to_int(map_.objects.size()), grid);
    out_.print(R"("dummyWorldIid":"{0}","defaultEntityWidth":{1},"defaultEntityHeight":{1},)",
               iid(), grid);
    out_.put(
        R"("identifierStyle":"Free","toc":[],"worlds":[],"worldLayout":"Free","worldGridWidth":256,)"
        R"("worldGridHeight":256,"defaultLevelWidth":256,"defaultLevelHeight":256,"defaultPivotX":0,)"
        R"("defaultPivotY":0,"bgColor":"#14161c","defaultLevelBgColor":"#14161c","minifyJson":false,)"
        R"("externalLevels":false,"exportTiled":false,"simplifiedExport":false,)"
        R"("imageExportMode":"None","exportLevelBg":true,"backupOnSave":false,"backupLimit":10,)"
        R"("levelNamePattern":"floor_%idx","customCommands":[],"flags":[],)"
        R"("defs":{"externalEnums":[],)");
    list("enums", project_.enums, [&](const auto& each) { define(each.first, each.second); });
    out_.put(',');
    Identifiers names;
    int uid = 0;
    list("tilesets", project_.tilesets,
         [&](const ArtTileset& each) { define(each, names.make(each.name), ++uid); });
    out_.put(',');
    list("layers", project_.layers, [&](const LdtkLayer& layer) { define(layer); });
    out_.put(',');
    list("entities", project_.entities, [&](const auto& each) { define(each.first, each.second); });
    out_.put(',');
    list("levelFields", project_.level_fields.all, [&](const LdtkField& field) { define(field); });
    out_.put("},");
    std::size_t floor = 0;
    list("levels", map_.objects, [&](const auto&) { level(floor++); });
    out_.put("}\n");
    out_.flush();
  }

 private:
  using Holds = LdtkLayer::Holds;

  static constexpr std::uint64_t world_iid = 2;

  // Unlike those of any other dungeon, and the same each time.
  [[nodiscard]] std::string iid(std::uint64_t count) const {
    return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", stamp_ >> 32, stamp_ >> 16 & 0xffff,
                       stamp_ >> 4 & 0xfff, stamp_ & 0xf, count);
  }
  std::string iid() { return iid(++iids_); }

  void next(bool& first) {
    if (!std::exchange(first, false)) out_.put(',');
    out_.end_line();
  }

  template <class All, class Print>
  void list(std::string_view key, const All& all, Print print) {
    out_.print("\"{}\":[", key);
    bool first = true;
    for (const auto& each : all) {
      next(first);
      print(each);
    }
    out_.put(']');
  }

  // As loaders and as the editor spell it.
  [[nodiscard]] std::array<std::string, 2> spell(const LdtkType& type) const {
    constexpr std::array<std::array<const char*, 3>, 7> known = {
        {{"int", "Int", "F_Int"},
         {"float", "Float", "F_Float"},
         {"bool", "Bool", "F_Bool"},
         {"color", "Color", "F_Color"},
         {"file", "FilePath", "F_Path"},
         {"object", "EntityRef", "F_EntityRef"},
         {"Point", "Point", "F_Point"}}};
    std::array<std::string, 2> both = {"String", "F_Text"};
    for (const auto& [word, outer, inner] : known) {
      if (type.word == word) both = {outer, inner};
    }
    if (!type.custom.empty())
      both = {"LocalEnum." + type.custom,
              say({"F_Enum(", project_.enums.at(type.custom).uid, ")"})};
    if (type.array) both[0] = "Array<" + both[0] + ">";
    return both;
  }
  static std::string tileset_uid(const LdtkLayer& layer) {
    return layer.has_tiles() ? std::to_string(layer.tileset + 1) : "null";
  }
  static const char* colour_of(std::string_view type) {
    return type == "room"                                       ? "#5a6988"
           : type == "key" || type == "item" || type == "lever" ? "#feae34"
           : type == "start" || type == "goal"                  ? "#63c74d"
           : type == "monster"                                  ? "#e43b44"
                                                                : "#b86f50";
  }

  void define(const ArtTileset& art, const std::string& name, int uid) {
    const Size grid = art.ldtk_grid();
    out_.print(
        R"({{"identifier":"{}","uid":{},"relPath":{},"__cWid":{},"__cHei":{},"pxWid":{},"pxHei":{},)"
        R"("tileGridSize":{},"spacing":{},"padding":{},"embedAtlas":null,"tags":[],)"
        R"("tagsSourceEnumUid":null,"enumTags":[],"customData":[],"savedSelections":[]}})",
        name, uid, art.image.empty() ? "null" : json_string(art.image), grid.width, grid.height,
        art.image_size.width, art.image_size.height, art.tile_size.width, art.spacing, art.margin);
  }

  void define(const LdtkLayer& layer) {
    const ArtLook look = project_.look(layer);
    out_.print(R"({{"identifier":"{0}","uid":{1},"__type":"{2}","type":"{2}","gridSize":{3},)"
               R"("displayOpacity":{4},"tilesetDefUid":{5},"pxOffsetX":{6},"pxOffsetY":{7},)",
               layer.identifier, layer.uid, layer.type(), project_.grid(), look.opacity / 100.0,
               tileset_uid(layer), look.offset.x, look.offset.y);
    out_.put(
        R"("guideGridWid":0,"guideGridHei":0,"inactiveOpacity":1,"hideInList":false,)"
        R"("hideFieldsWhenInactive":true,"canSelectWhenInactive":true,"renderInWorldView":true,)"
        R"("parallaxFactorX":0,"parallaxFactorY":0,"parallaxScaling":true,)"
        R"("requiredTags":[],"excludedTags":[],"uiFilterTags":[],"useAsyncRender":false,)"
        R"("autoRuleGroups":[],"autoSourceLayerDefUid":null,"tilePivotX":0,"tilePivotY":0,)");
    const Legend& legend = map_.dungeon->legend;
    std::vector<Tile> tiles;
    for (int value = 1; value < 256 && layer.holds == Holds::values; ++value) {
      if (legend.describes(static_cast<Tile>(value))) tiles.push_back(static_cast<Tile>(value));
    }
    Identifiers names;
    list("intGridValues", tiles, [&](Tile tile) {
      out_.print(R"({{"value":{},"identifier":"{}","color":"#{:06x}","tile":null,"groupUid":{}}})",
                 to_int(tile), names.make(legend.name(tile)),
                 map_.dungeon->gravity ? tile_colour(legend, tile) : tile_colour(tile),
                 trait_of(legend, tile) + 1);
    });
    out_.put(',');
    int uid = 0;
    list("intGridValuesGroups", Words(trait_words).first(tiles.empty() ? 0 : trait_words.size()),
         [&](std::string_view word) {
           out_.print(R"({{"uid":{},"identifier":"{}","color":null}})", ++uid, word);
         });
    out_.put('}');
  }

  void define(std::string_view type, const LdtkFields& fields) {
    const bool area = type == "room" || type == "solid" || type == "platform";
    const bool sized = std::any_of(fields.all.begin(), fields.all.end(),
                                   [](const LdtkField& each) { return each.name == "footprint"; });
    out_.print(
        R"({{"identifier":"{0}","uid":{1},"width":{2},"height":{2},"color":"{3}","resizableX":{6},)"
        R"("resizableY":{6},"hollow":{4},"fillOpacity":{5},)",
        type, fields.uid, project_.grid(), colour_of(type), area, area ? 0 : 0.6, area || sized);
    out_.put(
        R"("tags":[],"exportToToc":false,"allowOutOfBounds":false,"keepAspectRatio":false,)"
        R"("tileOpacity":1,"lineOpacity":1,"renderMode":"Rectangle","showName":false,"tilesetId":null,)"
        R"("tileRenderMode":"FitInside","tileRect":null,"nineSliceBorders":[],"maxCount":0,)"
        R"("limitScope":"PerLevel","limitBehavior":"MoveLastOne","pivotX":0,"pivotY":0,)");
    list("fieldDefs", fields.all, [&](const LdtkField& field) { define(field); });
    out_.put('}');
  }

  void define(const std::string& name, const LdtkEnum& known) {
    out_.print(R"({{"identifier":"{}","uid":{},"iconTilesetUid":null,"externalRelPath":null,)"
               R"("externalFileChecksum":null,"tags":[],)",
               name, known.uid);
    list("values", known.values, [&](const std::string& id) {
      out_.print(R"({{"id":"{}","tileRect":null,"color":0}})", id);
    });
    out_.put('}');
  }

  void define(const LdtkField& field) {
    const auto [outer, inner] = spell(field.type);
    out_.print(R"({{"identifier":"{}","uid":{},"__type":"{}","type":"{}","canBeNull":{},)"
               R"("isArray":{},"allowedRefs":"{}",)",
               field.identifier, field.uid, outer, inner,
               field.type.word != "bool" && field.type.word != "color", field.type.array,
               field.type.word == "object" ? "Any" : "OnlySame");
    out_.put(
        R"("editorDisplayMode":"Hidden","editorDisplayScale":1,"editorDisplayPos":"Above",)"
        R"("editorLinkStyle":"StraightArrow","editorAlwaysShow":false,"editorShowInWorld":true,)"
        R"("editorCutLongValues":true,"useForSmartColor":false,"exportToToc":false,"searchable":false,)"
        R"("symmetricalRef":false,"autoChainRef":true,"allowOutOfLevelRef":true,)"
        R"("allowedRefTags":[]})");
  }

  // The counts at which print reaches the level, the layer and the entity of the object that has
  // this id in a Tiled map.
  [[nodiscard]] std::array<std::uint64_t, 3> iids_of(std::size_t id) const {
    std::uint64_t level = world_iid + 1;
    for (std::size_t floor = 0; floor < map_.objects.size(); ++floor) {
      std::size_t all = 0;
      for (std::size_t layer = 0; layer < map_.object_layers; ++layer)
        all += map_.count_of(floor, layer);
      // Its object layers come first, from the last down.
      std::uint64_t next = level + 1;
      std::size_t below = all;
      for (std::size_t layer = map_.object_layers; id <= all && layer-- > 0;) {
        below -= map_.count_of(floor, layer);
        if (id > below) return {level, next, next + id - below};
        next += 1 + map_.count_of(floor, layer);
      }
      id -= all;
      level += 1 + project_.layers.size() + all;
    }
    return {};
  }

  // A value for loaders, and again for the editor, which reads only that and escapes text once
  // more.
  [[nodiscard]] std::array<std::string, 2> spell(const PropertyValue& value,
                                                 const LdtkType& type) const {
    const auto wrapped = [](std::string_view kind, const std::string& json) {
      return fmt::format(R"({{"id":"V_{}","params":[{}]}})", kind, json);
    };
    const std::string& text = value.text;
    if (type.word == "int") return {text, wrapped("Int", text)};
    if (type.word == "float") return {text, wrapped("Float", text)};
    if (type.word == "bool") return {text, wrapped("Bool", text)};
    if (type.word == "color") {
      const int colour = colour_number(text);
      return {fmt::format("\"#{:06X}\"", colour), wrapped("Int", std::to_string(colour))};
    }
    if (type.word == "Point") {
      const Point at = value.target.value_or(Point{});
      return {fmt::format(R"({{"cx":{},"cy":{}}})", at.x, at.y),
              wrapped("String", fmt::format("\"{},{}\"", at.x, at.y))};
    }
    if (type.word == "object" ? text == "0"
                              : text.empty() && (type.word == "file" || !type.custom.empty()))
      return {"null", "null"};
    if (type.word == "object") {
      std::size_t id = 0;
      std::from_chars(text.data(), text.data() + text.size(), id);
      const auto [level, layer, entity] = iids_of(id);
      return {fmt::format(R"({{"entityIid":"{}","layerIid":"{}","levelIid":"{}","worldIid":"{}"}})",
                          iid(entity), iid(layer), iid(level), iid(world_iid)),
              wrapped("String", json_string(iid(entity)))};
    }
    return {json_string(text),
            wrapped("String", json_string(replaced(replaced(text, "\\", "\\\\"), "\n", "\\n")))};
  }

  void values(const LdtkFields& fields, const TiledProperties& properties) {
    list("fieldInstances", fields.all, [&](const LdtkField& field) {
      std::string value;
      std::string again;
      const auto add = [&](const PropertyValue& each) {
        if (!field.type.array) value = again = "";
        const auto [outer, inner] = spell(each, field.type);
        value.append(value.empty() ? "" : ",").append(outer);
        again.append(again.empty() ? "" : ",").append(inner);
      };
      for (const PropertyValue& each : properties.all) {
        if (each.name != field.name) continue;
        if (each.type != "list") add(each);
        for (const PropertyValue& entry : each.parts) add(entry);
      }
      if (field.type.array) value = "[" + value + "]";
      if (value.empty())
        value = field.type.word == "bool"    ? "false"
                : field.type.word == "color" ? "\"#000000\""
                                             : "null";
      out_.print(
          R"({{"__identifier":"{}","__type":"{}","__value":{},"__tile":null,"defUid":{},"realEditorValues":[{}]}})",
          field.identifier, spell(field.type)[0], value, field.uid, again);
    });
  }

  void level(std::size_t floor) {
    const Rect area = map_.pixels(rect_at({}, map_.size));
    out_.print(
        R"({{"identifier":"floor_{0}","iid":"{1}","uid":{2},"worldX":0,"worldY":0,"worldDepth":{0},)"
        R"("pxWid":{3},"pxHei":{4},"__bgColor":"#14161c","bgColor":null,"useAutoIdentifier":false,)"
        R"("bgRelPath":null,"bgPos":null,"bgPivotX":0.5,"bgPivotY":0.5,"__smartColor":"#adadb5",)"
        R"("__bgPos":null,"externalRelPath":null,"__neighbours":[],)",
        floor, iid(), project_.next_uid + to_int(floor), area.width, area.height);
    values(project_.level_fields, project_.level_properties);
    out_.put(',');
    list("layerInstances", project_.layers, [&](const LdtkLayer& each) { layer(each, floor); });
    out_.put('}');
  }

  void layer(const LdtkLayer& layer, std::size_t floor) {
    const ArtLook look = project_.look(layer);
    out_.print(
        R"({{"__identifier":"{}","__type":"{}","__cWid":{},"__cHei":{},"__gridSize":{},"__opacity":{},)"
        R"("__tilesetDefUid":{},"__tilesetRelPath":{},"iid":"{}","levelId":{},"layerDefUid":{},)"
        R"("__pxTotalOffsetX":{},"__pxTotalOffsetY":{},"pxOffsetX":0,"pxOffsetY":0,"visible":true,)"
        R"("optionalRules":[],"seed":0,"overrideTilesetUid":null,"autoLayerTiles":[],"intGridCsv":[)",
        layer.identifier, layer.type(), map_.size.width, map_.size.height, project_.grid(),
        look.opacity / 100.0, tileset_uid(layer),
        layer.has_tiles() ? json_string(project_.tilesets[layer.tileset].image) : "null", iid(),
        project_.next_uid + to_int(floor), layer.uid, look.offset.x, look.offset.y);
    bool first = true;
    for (Point at; layer.holds == Holds::values && at.y < map_.size.height; ++at.y) {
      next(first);
      for (at.x = 0; at.x < map_.size.width; ++at.x)
        out_.print("{}{}", at.x > 0 ? "," : "", to_int(map_.dungeon->floors[floor].get(at)));
    }
    out_.put("],\"gridTiles\":[");
    if (layer.has_tiles()) tiles(layer, floor);
    out_.put("],\"entityInstances\":[");
    if (layer.holds == Holds::objects) entities(layer, floor);
    out_.put("]}");
  }

  void tiles(const LdtkLayer& layer, std::size_t floor) {
    const ArtTileset& art = project_.tilesets[layer.tileset];
    const Size sheet = art.ldtk_grid();
    const Size in_tiled = art.tiled_grid();
    const int columns = sheet.width;
    const double alpha = project_.look(layer).alpha / 100.0;
    const int grid = project_.grid();
    bool first = true;
    for (const Point at : points_in(map_.size)) {
      const ArtCell cell =
          layer.holds == Holds::art ? map_.art.layers[layer.index].floors[floor][at] : ArtCell{};
      const int gid = layer.holds == Holds::atlas ? gid_at(map_, floor, at)
                      : layer.holds == Holds::top ? top_gid_at(map_, floor, at)
                                                  : 0;
      const int id = gid > 0                                       ? id_in(gid - 1, in_tiled, sheet)
                     : cell && cell.tileset() + 1 == layer.tileset ? cell.id()
                                                                   : no_tile;
      if (id == no_tile) continue;
      next(first);
      const std::int64_t step = grid + art.spacing;
      out_.print(R"({{"px":[{},{}],"src":[{},{}],"f":{},"t":{},"d":[{}],"a":{}}})", at.x * grid,
                 at.y * grid, art.margin + id % columns * step, art.margin + id / columns * step,
                 cell.turn(), id, at.x + at.y * map_.size.width, alpha);
    }
  }

  void entities(const LdtkLayer& layer, std::size_t floor) {
    bool first = true;
    each_entity(map_, floor, layer.index, [&](const TiledObject& object) {
      const LdtkFields& fields = project_.entities.at(object.type);
      const Rect area = map_.pixels(object.area);
      next(first);
      out_.print(
          R"({{"__identifier":"{0}","__grid":[{1},{2}],"__pivot":[0,0],"__tags":[],"__tile":null,)"
          R"("__smartColor":"{3}","iid":"{4}","width":{5},"height":{6},"defUid":{7},"px":[{8},{9}],)"
          R"("__worldX":{8},"__worldY":{9},)",
          object.type, object.area.x, object.area.y, colour_of(object.type), iid(), area.width,
          area.height, fields.uid, area.x, area.y);
      values(fields, object.properties);
      out_.put('}');
    });
  }

  const LdtkProject& project_;
  const TiledMap& map_;
  Output out_;
  std::uint64_t stamp_;
  std::uint64_t iids_ = 0;
};

}  // namespace detail

WARREN_API Result<void> write_ldtk(const Document& document, const Sink& sink,
                                   const TiledOptions& options) {
  if (options.collision == Collision::outlines)
    return detail::fail(ErrorCode::bad_option,
                        {"LDtk has no outlines", detail::set_to("collision", "rectangles")});
  const Result<detail::TiledMap> map = detail::plan_map(document, options, /*for_ldtk=*/true);
  if (!map) return map.error();
  detail::LdtkProject project = {*map};
  if (auto ok = detail::plan_project(project); !ok) return ok;
  detail::tell_losses(*map, options);
  detail::LdtkPrinter(project, sink).print();
  return {};
}

WARREN_API Result<std::string> to_ldtk(const Document& document, const TiledOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_ldtk(document, sink, options); });
}

}  // namespace warren
