// Reads a TMX or TMJ map, with the tilesets and object templates that it names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/import/detail/cell_data.hpp"

namespace warren::detail {

class TiledReader {
 public:
  explicit TiledReader(Importing& importing) : importing_(importing) {}

  EditorFile read(const std::string& path) {
    ParsedFile parsed(importing_, path);
    const Element root(parsed);
    file_.path = path;
    if (!root.has("orientation")) root.refuse({"this is not a map of Tiled's"});
    if (root.text("orientation") != "orthogonal")
      root.refuse(
          {printable(root.text("orientation")), " maps are not supported, only orthogonal ones"});
    file_.cell_size = {root.whole("tilewidth", 1, most_pixels),
                       root.whole("tileheight", 1, most_pixels)};
    infinite_ = root.flag("infinite", false);
    if (!infinite_) map_.area = rect_at({}, size_of(root));
    map_.name = path.substr(folder_of(path).size());
    map_.name.resize(map_.name.size() - extension_of(path).size());
    read_properties(root, map_.properties);
    root.each("tileset", "tilesets", [&](const Element& entry) { add_tileset(entry, tilesets_); });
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
  };

  // An object, before it is placed.
  struct Shape {
    EditorObject object = {};
    double width = 0;
    double height = 0;
    double rotation = 0;
    ArtCell tile = {};
  };

  static Size size_of(const Element& element) {
    return {element.whole("width", 1, max_side), element.whole("height", 1, max_side)};
  }
  // Tiled 1.9 alone says "class".
  static std::string_view type_of(const Element& element) {
    return element.text(element.has("class") ? "class" : "type");
  }

  static void read_properties(const Element& owner, EditorProperties& into) {
    owner["properties"].each("property", [&](const Element& each) {
      const std::string_view type = each.text("type");
      set_property(into, each.text("name"), each.has("value") ? each.text("value") : each.content(),
                   type != "int" && type != "float" && type != "bool");
    });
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
    if (added) {
      ParsedFile parsed(importing_, path, entry.file() + ": its tileset is missing");
      known->second = read_tileset(Element(parsed));
    }
    into[first] = known->second;
  }

  std::size_t read_tileset(const Element& element) {
    if (file_.tilesets.size() == max_tilesets) {
      element.refuse({"a map has at most ", max_tilesets, " tilesets"});
      return 0;
    }
    const bool xml = element.is_xml();
    const Element image = xml ? element["image"] : element;
    const std::string source(image.text(xml ? "source" : "image"));
    std::string colour(image.text(xml ? "trans" : "transparentcolor"));
    EditorTileset tileset = {
        {std::string(element.text("name")),
         source.empty() ? "" : path_within(folder_of(element.file()), source),
         {image.whole(xml ? "width" : "imagewidth", 0, most_pixels),
          image.whole(xml ? "height" : "imageheight", 0, most_pixels)},
         {element.whole("tilewidth", 1, most_pixels), element.whole("tileheight", 1, most_pixels)},
         element.whole("margin", 0, most_pixels),
         element.whole("spacing", 0, most_pixels),
         element.whole("tilecount", 0, max_tileset_tiles),
         colour.erase(0, colour.find_first_not_of('#'))}};
    // An old file has no count, and a collection's ids have gaps.
    if (tileset.art.count == 0 || source.empty()) tileset.art.count = max_tileset_tiles;
    element.each("tile", "tiles", [&](const Element& each) {
      EditorTile& tile = tileset.tiles[each.whole("id", 0, max_tileset_tiles - 1)];
      tile.type = type_of(each);
      read_properties(each, tile.properties);
    });
    file_.tilesets.push_back(std::move(tileset));
    return file_.tilesets.size() - 1;
  }

  [[nodiscard]] ArtCell cell_of(std::uint32_t gid, const FirstGids& tilesets,
                                const Element& place) const {
    const std::uint32_t number = gid & 0x0fffffff;
    if (number == 0 || importing_.error) return {};
    auto found = tilesets.upper_bound(number);
    if (found != tilesets.begin()) {
      --found;
      const int id = to_int(number - found->first);
      if (id < file_.tilesets[found->second].art.count)
        return ArtCell::of(found->second, id, gid >> 31 | (gid >> 29 & 2) | (gid >> 27 & 4));
    }
    place.refuse({"no tileset has the tile numbered ", number});
    return {};
  }

  void read_layers(const Element& parent, const Inherited& above) {
    if (above.depth == max_json_depth)
      return parent.refuse({"groups are more than ", max_json_depth, " deep"});
    parent.each("", "layers", [&](const Element& layer) {
      const Inherited own = {above.x + layer.real("offsetx"), above.y + layer.real("offsety"),
                             above.opacity * layer.real("opacity", 1),
                             above.visible && layer.flag("visible", true), above.depth + 1};
      const std::string_view tag = layer.tag();
      if (tag == "group") read_layers(layer, own);
      if (tag == "layer" || tag == "tilelayer") read_tiles(layer, own);
      if (tag == "objectgroup") {
        layer.each("object", "objects",
                   [&](const Element& object) { read_object(object, layer.text("name"), own); });
      }
    });
  }

  void read_tiles(const Element& element, const Inherited& own) {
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
    if (!importing_.spend_cells(file_.path, area.size())) return;
    EditorLayer layer = {
        std::string(element.text("name")),
        area.corner() + shift,
        Grid<ArtCell>(area.size()),
        own.visible,
        opacity_percent(own.opacity),
        own.x != 1.0 * shift.x * cell.width || own.y != 1.0 * shift.y * cell.height};
    for (const auto& [box, part] : parts) {
      if (parts.size() > 1 && !importing_.spend_cells(file_.path, box.size())) return;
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

  // What the element gives takes the place of what the shape had.
  void read_shape(const Element& element, const FirstGids& tilesets, Shape& shape) const {
    if (!element.text("name").empty()) shape.object.name = element.text("name");
    if (!type_of(element).empty()) shape.object.type = type_of(element);
    shape.width = element.real("width", shape.width);
    shape.height = element.real("height", shape.height);
    shape.rotation = element.real("rotation", shape.rotation);
    if (element.has("gid"))
      shape.tile =
          cell_of(to_u32(static_cast<std::int64_t>(element.real("gid"))), tilesets, element);
    read_properties(element, shape.object.properties);
  }

  const Shape& object_template(const Element& user) {
    const std::string path =
        path_within(folder_of(user.file()), std::string(user.text("template")));
    const auto [known, added] = templates_.emplace(path, Shape{});
    if (added) {
      ParsedFile parsed(importing_, path, user.file() + ": its object template is missing");
      const Element root(parsed);
      FirstGids own;
      if (root["tileset"]) add_tileset(root["tileset"], own);
      read_shape(root["object"], own, known->second);
    }
    return known->second;
  }

  void read_object(const Element& element, std::string_view layer, const Inherited& own) {
    Shape shape = element.has("template") ? object_template(element) : Shape{};
    read_shape(element, tilesets_, shape);
    EditorObject& object = shape.object;
    object.layer = layer;
    if (shape.tile) {
      const std::map<int, EditorTile>& tiles = file_.tilesets[shape.tile.tileset()].tiles;
      if (const auto tile = tiles.find(shape.tile.id()); tile != tiles.end()) {
        if (object.type.empty()) object.type = tile->second.type;
        object.properties.insert(tile->second.properties.begin(), tile->second.properties.end());
      }
    }
    // It turns about its top left corner, or its bottom left if it is a tile.
    const double cosine = std::cos(shape.rotation * std::numbers::pi / 180);
    const double sine = std::sin(shape.rotation * std::numbers::pi / 180);
    const double across = shape.width / 2;
    const double down = (shape.tile ? -shape.height : shape.height) / 2;
    const double width = std::fabs(shape.width * cosine) + std::fabs(shape.height * sine);
    const double height = std::fabs(shape.width * sine) + std::fabs(shape.height * cosine);
    place_object(
        object,
        {own.x + element.real("x") + across * cosine - down * sine - width / 2,
         own.y + element.real("y") + across * sine + down * cosine - height / 2, width, height},
        file_.cell_size);
    // Many objects can each take much from one template or tile.
    std::size_t bytes = object.name.size() + object.type.size() + layer.size();
    for (const auto& [name, property] : object.properties)
      bytes += 16 + name.size() + property.value.size();
    if (importing_.spend_bytes(file_.path, bytes)) map_.objects.push_back(std::move(object));
  }

  Importing& importing_;
  EditorFile file_;
  EditorMap map_;
  bool infinite_ = false;
  std::optional<Rect> drawn_;
  FirstGids tilesets_;
  std::map<std::string, std::size_t> tileset_files_;
  std::map<std::string, Shape> templates_;
};

}  // namespace warren::detail
