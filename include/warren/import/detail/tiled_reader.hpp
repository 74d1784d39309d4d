// Reads a TMX or TMJ map, with the tilesets and object templates that it names.
#pragma once

#include <map>
#include <memory>

#include "warren/import/detail/cell_data.hpp"
#include "warren/import/detail/tiled_art.hpp"
#include "warren/import/detail/tiled_types.hpp"

namespace warren::detail {

class TiledReader {
 public:
  explicit TiledReader(Importing& importing) : importing_(importing) {}

  EditorFile read(const Element& root) {
    const std::string& path = root.file();
    file_.path = path;
    if (!root.has("orientation")) root.refuse({"this is not a map of Tiled's"});
    if (root.text("orientation") != "orthogonal")
      root.refuse(
          {printable(root.text("orientation")), " maps are not supported, only orthogonal ones"});
    file_.cell_size = {root.whole("tilewidth", 1, most_pixels),
                       root.whole("tileheight", 1, most_pixels)};
    infinite_ = root.flag("infinite", false);
    if (!infinite_) map_.area = rect_at({}, size_of(root));
    map_.name = stem_of(path);
    if (importing_.error) return {};
    types_ = &types_for(importing_, path);
    root.each("tileset", "tilesets", [&](const Element& entry) { add_tileset(entry, tilesets_); });
    name_objects(root, 0);
    PropertyValues values = read_properties(root);
    map_.properties = resolve(values, root.text("class"), "map");
    read_layers(root, {});
    if (infinite_) map_.area = drawn_.value_or(Rect{});
    file_.maps.push_back(std::move(map_));
    return std::move(file_);
  }

 private:
  static constexpr int most_pixels = 1 << 20;

  using FirstGids = std::map<std::uint32_t, std::size_t>;

  // What a layer takes from the groups that it is in.
  struct Inherited {
    double x = 0;
    double y = 0;
    double opacity = 1;
    bool visible = true;
    std::size_t depth = 0;
    std::string_view type = {};
    PropertyValues values = {};
    std::string tint = {};
  };

  struct Unplaced {
    EditorObject object = {};
    ArtShape shape = {};
    ArtCell tile = {};
  };

  // What a tileset gives to the objects that show its tiles.
  struct ForObjects {
    std::array<double, 2> pivot = {};
    std::map<int, PropertyValues> values = {};
  };

  static Size size_of(const Element& element) {
    return {element.whole("width", 1, max_side), element.whole("height", 1, max_side)};
  }
  // Tiled 1.9 alone says "class".
  static std::string_view type_of(const Element& element) {
    return element.text(element.has("class") ? "class" : "type");
  }

  // Completes the values of an owner that has this class.
  EditorProperties resolve(PropertyValues& values, std::string_view type, std::string_view use) {
    types_->add_defaults(values, type, use);
    types_->complete(importing_, file_.path, values);
    return properties_of(importing_, file_.path, values, names_);
  }

  void add_tileset(const Element& entry, FirstGids& into) {
    const auto first = to_u32(entry.whole("firstgid", 1, (1 << 28) - 1));
    if (!entry.has("source")) {
      into[first] = read_tileset(entry);
      return;
    }
    const std::string path =
        path_within(folder_of(entry.file()), std::string(entry.text("source")));
    const auto [known, added] = tileset_files_.emplace(path, 0);
    if (added && !importing_.error) {
      ParsedFile parsed(importing_, path, entry.file() + ": its tileset is missing");
      if (importing_.error && importing_.error->code == ErrorCode::file) {
        known->second = max_tilesets + missing_.size();
        missing_.push_back(*std::exchange(importing_.error, std::nullopt));
      } else {
        known->second = read_tileset(Element(parsed));
      }
    }
    into[first] = known->second;
  }

  std::size_t read_tileset(const Element& element) {
    if (file_.tilesets.size() == max_tilesets) {
      element.refuse({"a map has at most ", max_tilesets, " tilesets"});
      return 0;
    }
    EditorTileset tileset = {read_tileset_art(importing_, element)};
    ForObjects given = {read_alignment(element)};
    element.each("tile", "tiles", [&](const Element& each) {
      const int id = each.whole("id", 0, max_tileset_tiles - 1);
      EditorTile& tile = tileset.tiles[id];
      tile.type = type_of(each);
      PropertyValues values = given.values[id] = read_properties(each);
      tile.properties = resolve(values, tile.type, "tile");
      ArtTile art = read_tile_art(importing_, each);
      for (const ArtShape& shape : art.shapes)
        tile.collides |= kind_of(shape) != ObjectShape::point;
      if (art != ArtTile{}) tileset.art.tiles[id] = std::move(art);
    });
    for_objects_.push_back(std::move(given));
    file_.tilesets.push_back(std::move(tileset));
    return file_.tilesets.size() - 1;
  }

  // Tiled cuts the tiles from the image as it is now, so the count in the file is no limit.
  ArtCell cell_of(std::uint32_t gid, const FirstGids& tilesets, const Element& place) {
    const std::uint32_t number = gid & 0x0fffffff;
    if (number == 0 || importing_.error) return {};
    auto found = tilesets.upper_bound(number);
    if (found != tilesets.begin()) {
      --found;
      if (found->second >= max_tilesets) {
        importing_.error = missing_[found->second - max_tilesets];
        return {};
      }
      const int id = to_int(number - found->first);
      if (id < max_tileset_tiles) {
        int& count = file_.tilesets[found->second].art.count;
        count = greater(count, id + 1);
        return ArtCell::of(found->second, id, gid >> 31 | (gid >> 29 & 2) | (gid >> 27 & 4));
      }
    }
    place.refuse({"no tileset has the tile numbered ", number});
    return {};
  }

  // A reference may come before its object.
  void name_objects(const Element& parent, std::size_t depth) {
    parent.each("", "layers", [&](const Element& layer) {
      if (layer.tag() == "group" && depth < max_json_depth) name_objects(layer, depth + 1);
      if (layer.tag() != "objectgroup") return;
      layer.each("object", "objects", [&](const Element& object) {
        const std::string_view name = object.text("name").empty() && object.has("template")
                                          ? object_template(object).object.name
                                          : object.text("name");
        if (!importing_.spend_bytes(file_.path, name.size())) return;
        const auto [known, added] = names_.emplace(object.text("id"), name);
        if (!added && known->second != name) known->second.clear();
      });
    });
  }

  void read_layers(const Element& parent, const Inherited& above) {
    if (above.depth == max_json_depth)
      return parent.refuse({"groups are more than ", max_json_depth, " deep"});
    parent.each("", "layers", [&](const Element& layer) {
      const std::string_view tag = layer.tag();
      if (tag == "imagelayer" && !read_image(importing_, layer).path.empty() && above.visible &&
          layer.flag("visible", true))
        map_.pictures.push_back("the image " + in_quotes(layer.text("name")));
      if (tag != "group" && tag != "layer" && tag != "tilelayer" && tag != "objectgroup") return;
      Inherited own = {above.x + layer.real("offsetx"),
                       above.y + layer.real("offsety"),
                       above.opacity * layer.real("opacity", 1),
                       above.visible && layer.flag("visible", true),
                       above.depth + 1,
                       layer.text("class").empty() ? above.type : layer.text("class"),
                       read_properties(layer),
                       read_tint(layer, above.tint)};
      types_->add_defaults(own.values, layer.text("class"), "layer");
      inherit(own.values, above.values);
      PropertyValues values = own.values;
      EditorProperties properties = resolve(values, {}, {});
      if (tag == "group") return read_layers(layer, own);
      file_.layers.emplace(layer.text("name"));
      file_.layer_numbers.emplace(layer.text("name"),
                                  number_after(layer.text("id"), "").value_or(0));
      if (tag != "objectgroup") return read_tiles(layer, own, std::move(properties));
      const auto shared = std::make_shared<const EditorProperties>(std::move(properties));
      layer.each("object", "objects", [&](const Element& element) {
        EditorObject object = read_object(element, own);
        object.layer = layer.text("name");
        object.layer_type = own.type;
        object.layer_properties = shared;
        if (importing_.spend_bytes(file_.path, object.name.size() + object.type.size() +
                                                   object.layer.size() + own.type.size()))
          map_.objects.push_back(std::move(object));
      });
    });
  }

  void read_tiles(const Element& element, const Inherited& own, EditorProperties properties) {
    const Size cell = file_.cell_size;
    const Point shift = {cell_at(own.x + cell.width / 2.0, cell.width),
                         cell_at(own.y + cell.height / 2.0, cell.height)};
    const Element form = element.is_xml() ? element["data"] : element;
    std::vector<std::pair<Rect, Element>> parts;
    form.each("chunk", "chunks", [&](const Element& chunk) {
      const Point corner = {chunk.whole("x", -most_cells_away, most_cells_away),
                            chunk.whole("y", -most_cells_away, most_cells_away)};
      parts.emplace_back(rect_at(corner, size_of(chunk)), chunk);
    });
    if (parts.empty() && !infinite_) {
      parts.emplace_back(rect_at({}, size_of(element)), form);
      if (parts[0].first != map_.area)
        element.refuse({"the layer's size is ", parts[0].first.size(), ", but the map's is ",
                        map_.area.size()});
    }
    Rect area = parts.empty() ? Rect{} : parts[0].first;
    for (const auto& part : parts) area = area.joined(part.first);
    if (!importing_.spend_cells(file_.path, area.size(), CellUse::layers)) return;
    const std::array<double, 2> rest = {own.x - 1.0 * shift.x * cell.width,
                                        own.y - 1.0 * shift.y * cell.height};
    const std::string_view blend = element.text("mode");
    EditorLayer layer = {
        .name = std::string(element.text("name")),
        .corner = area.corner() + shift,
        .cells = Grid<ArtCell>(area.size()),
        .visible = own.visible,
        .look = {.opacity = opacity_percent(own.opacity),
                 .tint = own.tint,
                 .blend = std::string(blend == "normal" ? "" : blend),
                 .offset = {whole_pixels(rest[0]), whole_pixels(rest[1])}},
        .nudge = greater(std::abs(rest[0]) / cell.width, std::abs(rest[1]) / cell.height),
        .type = std::string(own.type),
        .properties = std::move(properties)};
    for (const auto& [box, part] : parts) {
      if (!importing_.spend_cells(file_.path, box.size(), CellUse::chunks)) return;
      CellData data(part, box.size());
      data.read(form, part.is_xml() ? part : part["data"]);
      int index = 0;
      for (const std::uint32_t gid : data.finish()) {
        const Point at = box.corner() + Point{index % box.width, index / box.width};
        ++index;
        if (gid == 0) continue;
        layer.cells[at - area.corner()] = cell_of(gid, tilesets_, part);
        drawn_ = drawn_.value_or(rect_at(at + shift)).joined(rect_at(at + shift));
      }
    }
    map_.layers.push_back(std::move(layer));
  }

  // What the element gives takes the place of what its template gave.
  void read_over(const Element& element, const FirstGids& tilesets, Unplaced& made) {
    if (!element.text("name").empty()) made.object.name = element.text("name");
    if (!type_of(element).empty()) made.object.type = type_of(element);
    read_shape(element, made.shape);
    if (element.has("gid"))
      made.tile =
          cell_of(to_u32(static_cast<std::int64_t>(element.real("gid"))), tilesets, element);
    const PropertyValues before = std::exchange(made.object.typed, read_properties(element));
    inherit(made.object.typed, before);
  }

  const Unplaced& object_template(const Element& user) {
    const std::string path =
        path_within(folder_of(user.file()), std::string(user.text("template")));
    const auto [known, added] = templates_.emplace(path, Unplaced{});
    if (added) {
      ParsedFile parsed(importing_, path, user.file() + ": its object template is missing");
      const Element root(parsed);
      if (!root["object"]) root.refuse({"this is not an object template of Tiled's"});
      FirstGids own;
      if (root["tileset"]) add_tileset(root["tileset"], own);
      read_over(root["object"], own, known->second);
    }
    return known->second;
  }

  // Gives the point of the tile that the object's x and y mean.
  std::array<double, 2> take_from_tile(Unplaced& made) const {
    const EditorTileset& tileset = file_.tilesets[made.tile.tileset()];
    const ForObjects& given = for_objects_[made.tile.tileset()];
    EditorObject& object = made.object;
    if (const auto tile = tileset.tiles.find(made.tile.id()); tile != tileset.tiles.end()) {
      if (object.type.empty()) object.type = tile->second.type;
      object.collides = tile->second.collides;
      inherit(object.typed, given.values.at(tile->first));
      types_->add_defaults(object.typed, object.type, "object");
      if (object.type == tile->second.type) types_->add_defaults(object.typed, object.type, "tile");
    }
    const Size size = tileset.art.size_of(made.tile.id());
    if (made.shape.width == 0) made.shape.width = size.width;
    if (made.shape.height == 0) made.shape.height = size.height;
    return given.pivot;
  }

  EditorObject read_object(const Element& element, const Inherited& own) {
    Unplaced made = element.has("template") ? object_template(element) : Unplaced{};
    read_over(element, tilesets_, made);
    if (!importing_.spend_bytes(file_.path, 4 * made.shape.points.size())) return {};
    EditorObject& object = made.object;
    const std::array<double, 2> pivot = made.tile ? take_from_tile(made) : std::array<double, 2>{};
    object.id = element.text("id");
    object.tile = made.tile;
    object.shape = made.tile ? ObjectShape::tile : kind_of(made.shape);
    object.properties = resolve(object.typed, object.type, "object");
    const auto [x, y, width, height] = box_of(made.shape, pivot);
    place_object(object, {own.x + x, own.y + y, width, height}, file_.cell_size);
    for (const auto& [left, top] : outline_of(made.shape, pivot))
      object.outline.push_back(
          {(own.x + left) / file_.cell_size.width, (own.y + top) / file_.cell_size.height});
    // A tall picture stands on its feet.
    if (pivot[1] == 1 && made.shape.rotation == 0 && height > width)
      object.at.y = cell_at(own.y + y + height - width / 2, file_.cell_size.height);
    return std::move(object);
  }

  Importing& importing_;
  EditorFile file_;
  EditorMap map_;
  bool infinite_ = false;
  std::optional<Rect> drawn_;
  FirstGids tilesets_;
  std::map<std::string, std::size_t> tileset_files_;
  // For the tilesets numbered from max_tilesets. Each is an error only once a tile is from it.
  std::vector<Error> missing_;
  std::map<std::string, Unplaced> templates_;
  std::vector<ForObjects> for_objects_;  // By tileset.
  const TiledTypes* types_ = nullptr;
  ObjectNames names_;
};

}  // namespace warren::detail
