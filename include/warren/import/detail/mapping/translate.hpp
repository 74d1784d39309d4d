// Puts a file's objects and properties into Warren's words, so that nothing later needs to know
// which of them the mapping gave. Tiles that stand for objects become objects here.
#pragma once

#include <unordered_map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/mapping/mapping.hpp"

namespace warren::detail {

// The line that says what a tile of a layer is: its own, or else the layer's. A tile whose class is
// one of Warren's tiles, or that says if it is walkable, needs none.
inline const MappingLine* line_of_tile(const Mapping& mapping, const Subject& tile,
                                       const MappingLine* of_layer) {
  if (const MappingLine* own = mapping.of_tile(tile)) return own;
  const bool says = built_in_tile(tile.type) || (!tile.type.empty() && tile.field("walkable"));
  return says ? nullptr : of_layer;
}

class Translator {
 public:
  Translator(Importing& importing, EditorFile& file, const Mapping& mapping)
      : importing_(importing), file_(file), mapping_(mapping) {}

  void translate(EditorMap& map) {
    map_ = &map;
    exported_ = is_export(map);
    for (const GivenProperty& given : mapping_.properties) {
      std::optional<EditorProperty> value =
          value_of(given, {.properties = &map.properties, .map = &map});
      const bool is_own_field = given.fields.size() == 1 && given.fields[0] == given.name;
      if (is_own_field) map.properties.erase(given.name);
      if (value) map.properties.emplace(given.name, std::move(*value));
    }
    mapping_.side_view |= !exported_ && !gravity_json_of(map).empty();
    for (EditorObject& object : map.objects) give_meaning(object, line_of(object));
    for (const EditorLayer& layer : map.layers) add_objects_of(layer);
  }

 private:
  // A layer's line is for what has no meaning of its own. Points and notes make no terrain, and
  // what has a class is not taken for the floor that it stands on.
  [[nodiscard]] const MappingLine* line_of(const EditorObject& object) const {
    const MappingLine* own = mapping_.objects.find(Subject::of_object(file_, *map_, object));
    if (!is_collider(object) && object.shape != ObjectShape::text)
      own = mapping_.or_usual(own, trimmed(object.type).empty() ? object.name : object.type);
    const MappingLine* const whole = mapping_.of_layer(object.layer);
    if (whole == nullptr) return own;
    // An ignored layer also hides what is known only by its class, as a copy on a layer of notes
    // is.
    if (whole->is == "ignore") return own != nullptr && !own->selector.is_plain() ? own : whole;
    if (own != nullptr || is_among(folded(object.type), object_classes) ||
        object.shape == ObjectShape::text)
      return own;
    if (is_among(whole->is, object_classes) && whole->is != "solid") return whole;
    const bool walkable = whole->is == "floor" || whole->is == "walkable" || whole->is == "cover";
    const bool paints =
        object.shape != ObjectShape::point && (!walkable || trimmed(object.type).empty());
    return paints ? whole : nullptr;
  }

  // An export's own `platform` objects only repeat its tiles.
  [[nodiscard]] bool is_collider(const EditorObject& object) const {
    return exported_ && object.type == "platform" && object.layer.starts_with("collision");
  }

  void give_meaning(EditorObject& object, const MappingLine* line) {
    object.meant = line != nullptr ? line->is : folded(object.type);
    // An export's own `solid` objects only repeat its tiles.
    object.paints = line != nullptr ? is_terrain_word(line->is) && !is_link_word(line->is)
                                    : object.meant == "solid" && !exported_;
    if (line == nullptr && is_collider(object)) object.meant = "solid";
    if (line == nullptr) return;
    object.mapped = true;
    const Subject subject = Subject::of_object(file_, *map_, object);
    std::vector<std::pair<const GivenProperty*, std::optional<EditorProperty>>> values;
    values.reserve(line->gives.size());
    for (const GivenProperty& given : line->gives)
      values.emplace_back(&given, value_of(given, subject));
    line->selector.add_fields(object.explained);
    for (const GivenProperty& given : line->gives)
      object.explained.insert(object.explained.end(), given.fields.begin(), given.fields.end());
    // A field that the mapping reads is the game's own, whatever it is called.
    for (const std::string& field : object.explained) {
      if (is_among(field, object_properties)) object.properties.erase(field);
    }
    for (auto& [given, value] : values) {
      if (!importing_.spend_bytes(file_.path, 64 + (value ? value->value.size() : 0))) return;
      if (given->name == "name") {
        object.name = value ? value->value : "";
        object.named_by_mapping = true;
      } else if (value) {
        value->mapped = true;
        object.properties[given->name] = std::move(*value);
      } else {
        object.properties.erase(given->name);
      }
    }
  }

  // Nothing if a field is missing or says "none". A value that the mapping's words leave out is
  // no matter for a map, but on an object it could be a lock.
  std::optional<EditorProperty> value_of(const GivenProperty& given, const Subject& owner) {
    if (given.fields.empty()) return EditorProperty{given.name, given.text};
    std::optional<EditorProperty> value;
    for (const std::string& name : given.fields) {
      std::optional<EditorProperty> field = owner.field(name);
      if (!field) return std::nullopt;
      if (value) field->value = say({value->value, ",", field->value});
      value = std::move(field);
    }
    given.found = true;
    const std::string field = std::exchange(value->name, given.name);
    const auto is_none = [](std::string_view text) {
      return is_among(folded(text), words("", "false", "none", "null"));
    };
    if (given.words.empty())
      return is_none(value->value) && !value->unreadable ? std::nullopt : value;
    std::string text;
    for (const std::string_view entry : split_at(value->value, "\n")) {
      const std::string small = folded(entry);
      auto word = std::find_if(given.words.begin(), given.words.end(),
                               [&](const auto& each) { return each.first == small; });
      if (word == given.words.end())
        word = std::find_if(given.words.begin(), given.words.end(),
                            [&](const auto& each) { return fits(each.first, small); });
      if (word != given.words.end()) {
        if (!is_none(word->second)) text += (text.empty() ? "" : "\n") + word->second;
      } else if (owner.object != nullptr) {
        importing_.refuse({place_of(file_, *map_, *owner.object),
                           ": the mapping does not say what ", in_quotes(entry), " stands for in ",
                           in_quotes(field), R"(; add it, or "*" for all the rest)"});
      }
    }
    return text.empty() ? std::nullopt : std::optional(EditorProperty{given.name, text});
  }

  void add_objects_of(const EditorLayer& layer) {
    const MappingLine* const whole = mapping_.of_layer(layer.name);
    if (whole != nullptr && whole->is == "ignore") return;
    if (mapping_.tiles.lines.empty() && whole == nullptr) return;
    std::unordered_map<std::uint32_t, const MappingLine*> lines;  // By tile, without its turn.
    ArtCell last;
    const MappingLine* line = nullptr;
    for (const Point at : points_in(layer.area().clipped(map_->area))) {
      const ArtCell cell = layer.cells[at - layer.corner];
      if (!cell) continue;
      const EditorTileset& tileset = file_.tilesets[cell.tileset()];
      if (cell.bits != std::exchange(last, cell).bits) {
        const auto [known, added] = lines.try_emplace(cell.bits >> 3);
        if (added)
          known->second = line_of_tile(mapping_, Subject::of_tile(tileset, cell.id()), whole);
        const bool makes = known->second != nullptr && known->second->makes_objects_of_tiles();
        line = makes ? known->second : nullptr;
      }
      if (line == nullptr) continue;
      if (!importing_.spend_bytes(file_.path, sizeof(EditorObject))) return;
      EditorObject object = {.layer = layer.name, .at = at, .area = rect_at(at), .tile = cell};
      object.layer_properties = no_properties_;
      if (const auto tile = tileset.tiles.find(cell.id()); tile != tileset.tiles.end()) {
        object.type = tile->second.type;
        object.properties = tile->second.properties;
        for (const auto& [name, property] : object.properties)
          importing_.spend_bytes(file_.path, sizeof property + name.size() + property.value.size());
      }
      give_meaning(object, line);
      map_->objects.push_back(std::move(object));
    }
  }

  Importing& importing_;
  EditorFile& file_;
  const Mapping& mapping_;
  EditorMap* map_ = nullptr;
  bool exported_ = false;
  std::shared_ptr<const EditorProperties> no_properties_ = std::make_shared<EditorProperties>();
};

}  // namespace warren::detail
