// Rooms from an editor, in the form that a config or a saved dungeon embeds them. The importers
// write it, and to read it takes none of them.
#pragma once

#include <algorithm>

#include "warren/io/detail/json/room_art.hpp"
#include "warren/io/detail/json/room_paths.hpp"
#include "warren/templates/detail/builder.hpp"

namespace warren::detail {

inline constexpr auto use_words = words("either", "entrance", "exit");

class ImportedRoomsReader {
 public:
  // `shape` is for the rooms that name none.
  ImportedRoomsReader(TemplateBuilder& builder, std::string_view shape)
      : builder_(builder), data_(builder.data), shape_(shape) {}

  Result<void> read(std::string_view name, std::string_view text) {
    const auto in_file = [&](const Error& error) {
      return fail(error.code, {name, ": ", error.message});
    };
    if (auto ok = parse_json(text, tree_); !ok) return in_file(ok.error());
    const JsonValue root(tree_, 0);
    refuse_newer(root["imported_rooms"], 2);
    if (root["moves"].whole(4, 8) == 8) data_.moves = 8;
    root["warnings"].each([&](JsonValue line) {
      data_.warnings.push_back({"", std::string(line.text())});
    });
    root["legend"].each([&](JsonValue tile) { read_tile(tile); });
    bool maybe_ldtk = false;
    root["rooms"].each(
        [&](JsonValue room) { maybe_ldtk |= extension_of(room["file"].text()) == ".ldtk"; });
    root["tilesets"].each([&](JsonValue tileset) { read_tileset(tileset, maybe_ldtk); });
    Result<void> added;
    root["rooms"].each([&](JsonValue room) {
      if (added && !tree_.error) added = read_room(room);
    });
    return tree_.error ? in_file(*tree_.error) : added;
  }

 private:
  static constexpr int side = TemplateBuilder::longest_side;

  static Point point(JsonValue json, int most = 2 * side) { return read_point(json, most); }
  static std::string text(JsonValue json) { return std::string(json.text()); }
  static int number(JsonValue json, int usual = 0) {
    return json ? json.whole(INT32_MIN, INT32_MAX) : usual;
  }

  void read_tile(JsonValue json) {
    const std::string symbol = text(json["symbol"]);
    CustomTile wanted = {text(json["name"]), symbol[0], json["walkable"].flag()};
    if (json["transparent"]) wanted.transparent = json["transparent"].flag();
    if (wanted.name.empty() || symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~')
      return json.expected("a tile with a name and a symbol");
    const Result<Tile> tile = own_tile(data_.legend, std::move(wanted));
    tile ? own_tiles_.push_back(*tile) : json.refuse(tile.error().message);
  }

  // 1.1 kept LDtk's ids without saying so.
  void read_tileset(JsonValue json, bool maybe_ldtk) {
    ArtTileset tileset = read_art_tileset(json);
    if (maybe_ldtk && !tree_.error && tileset.count == tileset.ldtk_grid().area())
      tileset.ldtk_ids = tileset.ldtk_grid() != tileset.tiled_grid();
    std::vector<ArtTileset>& all = data_.art.tilesets;
    tilesets_.push_back(add_tileset(all, tileset));
    if (all.size() > max_tilesets) json.refuse(say({"a set has at most ", max_tilesets}));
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

  [[nodiscard]] Tile tile(JsonValue json) const {
    const int first = to_int(Tile::first_custom);
    const int value = json.whole(0, first - 1 + to_int(own_tiles_.size()));
    return value < first ? static_cast<Tile>(value) : own_tiles_[to_size(value - first)];
  }

  [[nodiscard]] ArtCell picture(JsonValue json) const {
    const ArtCell cell = {to_u32(json.whole(0, INT32_MAX))};
    if (!cell) return {};
    if (cell.tileset() < tilesets_.size() && !tree_.error &&
        cell.id() < data_.art.tilesets[tilesets_[cell.tileset()]].count)
      return ArtCell::of(tilesets_[cell.tileset()], cell.id(), cell.turn());
    json.expected("a tile of one of the tilesets");
    return {};
  }

  static TemplateSpots read_spot(JsonValue json, RoomArt& art) {
    const Point at = point(json["at"]);
    json["properties"].each_child([&](JsonValue value) {
      constexpr auto types = words("string", "bool", "int", "float", "string", "string", "string");
      art.properties.push_back({at,
                                {std::string(value.key()),
                                 std::string(types[to_size(value.type())]),
                                 {},
                                 std::string(value.spelling())}});
    });
    json["typed"].each([&](JsonValue value) {
      art.properties.push_back({at, read_property_value(value)});
    });
    return {{at},
            json["kind"].choice<MarkerKind>(marker_words),
            text(json["name"]),
            json["blocks"].flag(),
            number(json["value"]),
            text(json["own_kind"]),
            {number(json["chance"], 100), number(json["together"]), number(json["one_of"])}};
  }

  void read_art(JsonValue json, RoomArt& art) {
    if (!json) return;
    const Size cell = read_size(json.needed("cell_size"), 1, 1 << 20);
    const Size before = std::exchange(data_.art.cell_size, cell);
    if (before != Size{} && before != cell)
      json.refuse(say({"its cells are ", cell, " pixels, and an earlier room's are ", before}));
    art.corner = point(json["corner"]);
    const Size shape = read_size(json["size"], 1, 3 * side);
    json["layers"].each([&](JsonValue layer) {
      art.layers.push_back(
          {text(layer["name"]), read_art_look(layer),
           grid<ArtCell>(layer.needed("cells"), shape, [&](JsonValue at) { return picture(at); })});
    });
  }

  Result<void> read_room(JsonValue json) {
    TemplateSketch sketch = {{.name = text(json["name"]),
                              .shape = std::string(json["shape"] ? json["shape"].text() : shape_),
                              .weight = number(json["weight"], 1),
                              .difficulty = number(json["difficulty"], -1),
                              .uses = number(json["uses"]),
                              .mirror = json["mirror"].flag(),
                              .rotate = json["rotate"].flag(),
                              .doors_anywhere = json["doors_anywhere"].flag(),
                              .pockets = json["pockets"].flag(),
                              .feature = json["feature"].flag(),
                              .upright = json["upright"].flag()}};
    if (json["roles"]) sketch.room.roles.clear();
    json["roles"].each([&](JsonValue role) { sketch.room.roles.push_back(text(role)); });
    sketch.tiles = grid<Tile>(json.needed("tiles"), read_size(json["size"], 1, side),
                              [&](JsonValue cell) { return tile(cell); });
    json["doorways"].each([&](JsonValue way) {
      sketch.doorways.push_back({{},
                                 text(way["socket"]),
                                 way["use"].choice<DoorwayUse>(use_words),
                                 way["required"].flag()});
      way["at"].each([&](JsonValue at) { sketch.doorways.back().at.push_back(point(at)); });
    });
    RoomArt art = {sketch.tiles};
    json["spots"].each([&](JsonValue spot) { sketch.spots.push_back(read_spot(spot, art)); });
    read_art(json["art"], art);
    const SketchSource source = {.file = json["file"].text(),
                                 .origin = point(json["origin"], 1 << 28),
                                 .gives_roles = bool(json["roles"])};
    if (tree_.error) return {};
    if (auto ok = builder_.add(std::move(sketch), source); !ok) return ok;
    if (art.layers.empty() && art.properties.empty()) return {};
    data_.art.rooms.resize(data_.rooms.size());
    data_.art.rooms.back() = std::move(art);
    return {};
  }

  TemplateBuilder& builder_;
  TemplateData& data_;
  std::string_view shape_;
  JsonTree tree_;
  // From the text's numbers to the set's.
  std::vector<Tile> own_tiles_;
  std::vector<std::size_t> tilesets_;
};

}  // namespace warren::detail
