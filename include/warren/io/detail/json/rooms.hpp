// Rooms from an editor, in the form that a config or a saved dungeon embeds them, out and in.
#pragma once

#include "warren/io/detail/imported_rooms.hpp"
#include "warren/io/detail/json/room_art.hpp"
#include "warren/io/detail/json/room_paths.hpp"

namespace warren::detail {

inline constexpr auto use_words = words("either", "entrance", "exit");

// Whether JSON's own types tell all about a property. Any other is spelt out.
inline bool is_bare(const PropertyValue& value) {
  const bool fraction = value.type == "float" && value.text.find('.') != value.text.npos &&
                        !value.text.ends_with(".0");
  return value.custom.empty() &&
         (fraction || value.type == "int" || value.type == "bool" || value.type == "string");
}

// This and the next two set `newer` if they write what version 1 had no place for.
inline std::string json_of_spot(const TemplateSpots& spot, const std::vector<PropertyValue>& own,
                                bool& newer) {
  std::vector<std::string> bare;
  std::vector<PropertyValue> typed;
  for (const PropertyValue& value : own) {
    const std::string text = value.type == "string" ? json_string(value.text) : value.text;
    is_bare(value) ? bare.push_back(json_string(value.name) + ":" + text) : typed.push_back(value);
  }
  std::string more = list_field("typed", typed, json_of_value);
  if (spot.size != Size{1, 1}) more += ",\"size\":" + json_of_pair(spot.size);
  if (spot.facing) more += text_field("facing", std::string(side_words[*spot.facing]));
  newer = newer || !more.empty();
  return fmt::format(
      R"({{"at":{},"kind":"{}","name":{},"own_kind":{},"blocks":{},"chance":{},"value":{},"together":{},"one_of":{},"properties":{{{}}}{}}})",
      json_of_pair(spot.at[0]), marker_words[to_size(spot.kind)], json_string(spot.name),
      json_string(spot.own_kind), spot.blocks, spot.odds.chance, spot.value, spot.odds.together,
      spot.odds.one_of, fmt::join(bare, ","), more);
}

inline std::string json_of_art(const ImportedRoom& room, bool& newer) {
  if (room.art.layers.empty()) return "null";
  const std::string layers = json_list(room.art.layers, [&](const ArtLayer& layer) {
    const std::string more = newer_fields(layer.look);
    newer = newer || !more.empty();
    return fmt::format(R"({{"name":{},"opacity":{}{},"cells":{}}})", json_string(layer.name),
                       layer.look.opacity, more, json_list(layer.cells.cells(), [](ArtCell cell) {
                         return fmt::to_string(cell.bits);
                       }));
  });
  return fmt::format(R"({{"cell_size":{},"corner":{},"size":{},"layers":{}}})",
                     json_of_pair(room.cell_size), json_of_pair(room.art.corner),
                     json_of_pair(room.art.layers[0].cells.size()), layers);
}

inline std::string json_of_room(const ImportedRoom& given, bool& newer) {
  const TemplateSketch& sketch = given.sketch;
  const RoomTemplate& room = sketch.room;
  const std::string doorways = json_list(sketch.doorways, [](const TemplateDoorways& way) {
    return fmt::format(R"({{"at":{},"socket":{},"use":"{}","required":{}}})",
                       json_list(way.at, [](Point at) { return json_of_pair(at); }),
                       json_string(way.socket), use_words[to_size(way.use)], way.required);
  });
  const std::string spots = json_list(sketch.spots, [&](const TemplateSpots& spot) {
    return json_of_spot(spot, given.properties[to_size(&spot - sketch.spots.data())], newer);
  });
  const auto numbers = [](const Grid<Tile>& tiles) {
    return json_list(tiles.cells(), [](Tile tile) { return fmt::to_string(to_int(tile)); });
  };
  const bool redrawn = given.art.drawn.width() > 0;
  newer = newer || redrawn || room.corridor;
  return fmt::format(
      R"({{"name":{}{}{},"weight":{},"difficulty":{},"uses":{},"mirror":{},"rotate":{},"doors_anywhere":{},"pockets":{}{}{},)"
      R"("feature":{},"file":{},"origin":{},"size":{},"tiles":{}{},"doorways":{},"spots":{},"art":{}}})",
      json_string(room.name), given.gives_shape ? text_field("shape", room.shape) : "",
      given.gives_roles ? list_field("roles", room.roles, json_string) : "", room.weight,
      room.difficulty, room.uses, room.mirror, room.rotate, room.doors_anywhere, room.pockets,
      room.upright ? ",\"upright\":true" : "",
      room.corridor ? say({R"(,"corridor":true,"stretch":)", room.stretch}) : "", room.feature,
      json_string(given.file), json_of_pair(given.origin), json_of_pair(sketch.tiles.size()),
      numbers(sketch.tiles), redrawn ? ",\"drawn\":" + numbers(given.art.drawn) : "", doorways,
      spots, json_of_art(given, newer));
}

// In the least version that can hold them.
inline std::string json_of_rooms(const ImportedRooms& all) {
  bool newer = false;
  for (const ArtTileset& tileset : all.tilesets) newer = newer || !newer_fields(tileset).empty();
  const std::string rooms =
      json_list(all.rooms, [&](const ImportedRoom& room) { return json_of_room(room, newer); });
  const std::string legend = json_list(all.legend.custom, [](const CustomTile& tile) {
    return fmt::format(R"({{"name":{},"symbol":{},"walkable":{},"transparent":{}}})",
                       json_string(tile.name), json_string({&tile.symbol, 1}), tile.walkable,
                       tile.transparent ? fmt::to_string(*tile.transparent) : "null");
  });
  return fmt::format(R"({}{},"moves":{},"legend":{},"tilesets":{},"warnings":{},"rooms":{}}})",
                     imported_rooms_head, newer ? 2 : 1, all.moves, legend,
                     json_list(all.tilesets, json_of_tileset), json_list(all.warnings, json_string),
                     rooms);
}

class ImportedRoomsReader {
 public:
  explicit ImportedRoomsReader(JsonValue root) {
    refuse_newer(root["imported_rooms"], 2);
    all.moves = root["moves"].whole(4, 8);
    root["warnings"].each([&](JsonValue line) { all.warnings.push_back(text(line)); });
    root["legend"].each([&](JsonValue tile) { read_tile(tile); });
    root["tilesets"].each([&](JsonValue each) { all.tilesets.push_back(read_art_tileset(each)); });
    root["rooms"].each([&](JsonValue room) { read_room(room, all.rooms.emplace_back()); });
  }

  ImportedRooms all;

 private:
  static constexpr int side = TemplateBuilder::longest_side;

  static Point point(JsonValue json, int most = 2 * side) { return read_point(json, most); }
  static std::string text(JsonValue json) { return std::string(json.text()); }
  static int number(JsonValue json, int usual = 0) {
    return json ? json.whole(INT32_MIN, INT32_MAX) : usual;
  }

  void read_tile(JsonValue json) {
    const std::string symbol = text(json["symbol"]);
    CustomTile tile = {text(json["name"]), symbol[0], json["walkable"].flag()};
    if (json["transparent"]) tile.transparent = json["transparent"].flag();
    if (tile.name.empty() || symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~')
      json.expected("a tile with a name and a symbol");
    all.legend.custom.push_back(std::move(tile));
  }

  template <class T, class Read>
  static Grid<T> grid(JsonValue json, Size shape, Read read) {
    if (json.size() != to_size(shape.area())) {
      json.refuse(say({"expected ", shape.area(), " numbers"}));
      return {};
    }
    Grid<T> cells(shape);
    json.each([&](JsonValue cell) { cells.cells()[cell.place()] = read(cell); });
    return cells;
  }

  static TemplateSpots read_spot(JsonValue json, std::vector<PropertyValue>& own) {
    json["properties"].each_child([&](JsonValue value) {
      constexpr auto types = words("string", "bool", "int", "float", "string", "string", "string");
      own.push_back({.name = std::string(value.key()),
                     .type = std::string(types[to_size(value.type())]),
                     .text = std::string(value.spelling())});
    });
    json["typed"].each([&](JsonValue value) { own.push_back(read_property_value(value)); });
    return {{point(json["at"])},
            json["kind"].choice<MarkerKind>(marker_words),
            text(json["name"]),
            json["blocks"].flag(),
            number(json["value"]),
            text(json["own_kind"]),
            {number(json["chance"], 100), number(json["together"]), number(json["one_of"])},
            json["size"] ? read_size(json["size"], 1, side) : Size{1, 1},
            json["facing"] ? std::optional(json["facing"].choice<Side>(side_words)) : std::nullopt};
  }

  static void read_art(JsonValue json, ImportedRoom& room) {
    room.cell_size = read_size(json.needed("cell_size"), 1, most_art_pixels);
    room.art.corner = point(json["corner"]);
    const Size shape = read_size(json["size"], 1, 3 * side);
    const auto picture = [](JsonValue cell) { return ArtCell{to_u32(cell.whole(0, INT32_MAX))}; };
    json["layers"].each([&](JsonValue layer) {
      room.art.layers.push_back({text(layer["name"]), read_art_look(layer),
                                 grid<ArtCell>(layer.needed("cells"), shape, picture)});
    });
  }

  void read_room(JsonValue json, ImportedRoom& room) const {
    TemplateSketch& sketch = room.sketch;
    sketch.room = {.name = text(json["name"]),
                   .shape = text(json["shape"]),
                   .weight = number(json["weight"], 1),
                   .difficulty = number(json["difficulty"], -1),
                   .uses = number(json["uses"]),
                   .mirror = json["mirror"].flag(),
                   .rotate = json["rotate"].flag(),
                   .doors_anywhere = json["doors_anywhere"].flag(),
                   .pockets = json["pockets"].flag(),
                   .feature = json["feature"].flag(),
                   .upright = json["upright"].flag(),
                   .corridor = json["corridor"].flag(),
                   .stretch = number(json["stretch"], 1)};
    room.gives_shape = bool(json["shape"]);
    room.gives_roles = bool(json["roles"]);
    if (room.gives_roles) sketch.room.roles.clear();
    json["roles"].each([&](JsonValue role) { sketch.room.roles.push_back(text(role)); });
    const int last = to_int(Tile::first_custom) - 1 + to_int(all.legend.custom.size());
    const auto tile = [&](JsonValue cell) { return Tile(cell.whole(0, last)); };
    sketch.tiles = grid<Tile>(json.needed("tiles"), read_size(json["size"], 1, side), tile);
    if (json["drawn"]) room.art.drawn = grid<Tile>(json["drawn"], sketch.tiles.size(), tile);
    json["doorways"].each([&](JsonValue way) {
      sketch.doorways.push_back({{},
                                 text(way["socket"]),
                                 way["use"].choice<DoorwayUse>(use_words),
                                 way["required"].flag()});
      way["at"].each([&](JsonValue at) { sketch.doorways.back().at.push_back(point(at)); });
    });
    json["spots"].each([&](JsonValue spot) {
      sketch.spots.push_back(read_spot(spot, room.properties.emplace_back()));
    });
    if (json["art"]) read_art(json["art"], room);
    room.file = text(json["file"]);
    room.origin = point(json["origin"], 1 << 28);
  }
};

inline Result<ImportedRooms> read_rooms(std::string_view name, std::string_view text) {
  JsonTree tree;
  if (auto ok = parse_json(text, tree); !ok)
    return fail(ok.error().code, {name, ": ", ok.error().message});
  ImportedRooms all = ImportedRoomsReader({tree, 0}).all;
  if (tree.error) return fail(tree.error->code, {name, ": ", tree.error->message});
  bool maybe_ldtk = false;  // 1.1 kept LDtk's ids without saying so.
  for (const ImportedRoom& room : all.rooms) maybe_ldtk |= extension_of(room.file) == ".ldtk";
  for (ArtTileset& tileset : all.tilesets) {
    if (maybe_ldtk && tileset.count == tileset.ldtk_grid().area())
      tileset.ldtk_ids = tileset.ldtk_grid() != tileset.tiled_grid();
  }
  return all;
}

}  // namespace warren::detail
