// Takes from a room's map what bears on no rule: its pictures, and its objects' own properties.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/mapping/mapping.hpp"
#include "warren/import/detail/property_values.hpp"
#include "warren/io/detail/json/rooms.hpp"

namespace warren::detail {

// XML may hold any bytes. Those that are not UTF-8 are replaced, as they are in embedded rooms.
inline std::string as_utf8(std::string_view text) {
  return nlohmann::json::parse(json_string(text)).get<std::string>();
}

struct DrawnTemplate {
  const EditorFile& file;
  const Mapping& mapping;
  const EditorMap& map;
  Rect area = {};  // The cells of the room.
  std::string place = {};
};

class ArtImporter {
 public:
  ArtImporter(Importing& importing, std::vector<ArtTileset>& tilesets)
      : importing_(importing), tilesets_(tilesets) {}

  // Call it for each room, before the rest.
  void begin(const DrawnTemplate& room) {
    kept_.clear();
    names_.clear();
    targets_.clear();
    for (const EditorObject& object : room.map.objects) {
      names_[object.id] = object.name;
      if (!object.meant.empty() && object.meant != "ignore" && !object.paints)
        targets_[object.id] = object.at;
    }
    for (const std::string& what : room.map.pictures)
      importing_.warn({room.place, ": ", what, " is no tile layer, so its art is left out"});
  }

  // Every tile layer that shows, unless the mapping leaves it out. Art may reach a little way past
  // the walls.
  void take_layers(const DrawnTemplate& room, ImportedRoom& into) {
    const Rect area = room.area.grown(4).clipped(room.map.area);
    std::set<std::string> names;
    for (const EditorLayer& layer : room.map.layers) {
      if (!layer.visible || layer.look.opacity == 0 || !room.mapping.keeps_art_of(layer.name) ||
          !importing_.spend_cells(room.place, area.size()))
        continue;
      Grid<ArtCell> cells(area.size());
      bool any = false;
      for (Point at; at.y < area.height; ++at.y) {
        for (at.x = 0; at.x < area.width; ++at.x) {
          const ArtCell cell = layer.cells.get(area.corner() + at - layer.corner);
          if (cell) cells[at] = keep(room, cell);
          any = any || bool(cells[at]);
        }
      }
      if (!any) continue;
      if (layer.snapped)
        importing_.warn({room.file.path, ": the art of ", in_quotes(layer.name),
                         " is moved to the nearest cells"});
      into.art.layers.push_back(
          {as_utf8(unused_name(layer.name, names)), layer.look, std::move(cells)});
      into.art.corner = area.corner() - room.area.corner();
      into.cell_size = room.file.cell_size;
    }
  }

  // Of a spot, in the order in which they are embedded. `own` are those that Warren had no use for.
  std::vector<PropertyValue> properties(const DrawnTemplate& room, const EditorObject& object,
                                        const std::vector<const EditorProperty*>& own,
                                        const std::string& place) {
    std::set<std::string> wanted;
    for (const EditorProperty* each : own) wanted.insert(folded(each->name));
    std::map<std::pair<std::string, std::string>, PropertyValue> sorted;
    for (const PropertyValue& value : object.typed) {
      if (wanted.contains(folded(value.name))) sorted[{folded(value.name), value.name}] = value;
    }
    std::vector<PropertyValue> all;
    for (auto& entry : sorted) {
      PropertyValue& value = entry.second;
      prepare(room, value, say({place, ": the property ", in_quotes(value.name)}));
      all.push_back(is_bare(value) ? PropertyValue{value.name, value.type, {}, value.text} : value);
    }
    std::stable_partition(all.begin(), all.end(), is_bare);
    return all;
  }

 private:
  // Leaves `words` as what marker_property gives in place of the text.
  void prepare(const DrawnTemplate& room, PropertyValue& value, const std::string& place,
               int depth = 0) {
    // JSON that embeds it must not nest too deep.
    if (depth > 8) return importing_.refuse({place, " is more than 8 classes and lists deep"});
    settle_type(value);
    for (PropertyValue& part : value.parts) prepare(room, part, place, depth + 1);
    value.words.reset();
    if (value.type == "list" || value.type == "object") value.words = as_text(value, names_).value;
    if (value.words == "") value.words.reset();
    if (value.type == "object" && !value.text.empty() && value.text != "0") {
      if (const auto found = targets_.find(value.text); found != targets_.end()) {
        value.target = found->second;
      } else {
        importing_.warn({place, " refers to no spot or doorway of its room, so it is cleared"});
      }
    }
    if (value.type == "object") value.text.clear();
    if (value.target) value.target = *value.target - room.area.corner();
    for (std::string* text : {&value.name, &value.custom, &value.text}) *text = as_utf8(*text);
    const bool known = value.is_plain() || value.type == "class" || value.type == "list" ||
                       value.type == "object" || value.type == "Point";
    if (known) return;
    importing_.warn({place, " is of the type ", in_quotes(value.type), ", which is kept as text"});
    value.type = "string";
  }

  // An image may have grown since its tileset was saved. Tiled goes by the image.
  void measure(ArtTileset& art) {
    const bool added = opened_.insert(art.image).second;
    const Result<std::string> png =
        added && extension_of(art.image) == ".png"
            ? read_through(importing_.options.files, art.image, max_import_file_bytes)
            : std::string();
    if (png && png->size() >= 24 && png->compare(12, 4, "IHDR") == 0) {
      std::array<std::int64_t, 2> sides = {};
      for (std::size_t i = 0; i < 8; ++i)
        sides[i / 4] = sides[i / 4] << 8 | static_cast<unsigned char>((*png)[16 + i]);
      if (greater(sides[0], sides[1]) <= most_art_pixels)
        measured_[art.image] = {to_int(sides[0]), to_int(sides[1])};
    }
    if (measured_.contains(art.image)) art.image_size = measured_[art.image];
    art.count =
        to_int(std::clamp<std::int64_t>(art.tiled_grid().area(), art.count, max_tileset_tiles));
  }

  // The same picture, in the tilesets that the rooms use. Empty if it cannot go with them.
  ArtCell keep(const DrawnTemplate& room, ArtCell cell) {
    const ArtTileset& given = room.file.tilesets[cell.tileset()].art;
    if (!given.has_picture(cell.id())) {
      importing_.warn({room.file.path, ": the tileset ", in_quotes(given.name),
                       " has tiles with no image file, whose art is left out"});
      return {};
    }
    const auto [place, added] = kept_.emplace(cell.tileset(), 0);
    if (added) {
      ArtTileset art = given;
      if (!art.image.empty() && extension_of(room.file.path) != ".ldtk") measure(art);
      art.name = as_utf8(art.name);
      place->second = add_tileset(tilesets_, std::move(art));
      if (tilesets_.size() > max_tilesets)
        importing_.refuse({room.place, ": the rooms use more than ", max_tilesets, " tilesets"});
    }
    return importing_.error ? ArtCell{} : ArtCell::of(place->second, cell.id(), cell.turn());
  }

  Importing& importing_;
  std::vector<ArtTileset>& tilesets_;
  std::set<std::string> opened_;  // Images.
  std::map<std::string, Size> measured_;
  // Of the room.
  std::map<std::size_t, std::size_t> kept_;  // From its file's tilesets to the set's.
  ObjectNames names_;
  std::map<std::string, Point> targets_;  // By id.
};

}  // namespace warren::detail
