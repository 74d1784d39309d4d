// Counts what a project's files hold, by kind, with the evidence from which a meaning is guessed.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/level/side_clues.hpp"

namespace warren::detail {

// Of the cells that have some tile, or are in some layer.
struct CellTally {
  std::int64_t cells = 0;
  std::int64_t on_rim = 0;    // Of the box round what their map has drawn.
  std::int64_t stood_on = 0;  // By a small object.

  void operator+=(const CellTally& more) {
    cells += more.cells;
    on_rim += more.on_rim;
    stood_on += more.stood_on;
  }
};

struct LayerCount : CellTally {
  bool values = false;
  bool by_rules = false;
  bool solid = false;  // Its name, class or properties say so.
};

struct NamedTileCount : CellTally {
  std::string grid;   // The IntGrid of a value.
  bool says = false;  // What it is, so that it needs no line.
};

struct FieldCount {
  static constexpr std::size_t most_values = 40;

  std::set<std::string> values;
  std::set<std::string> targets;  // The kinds that it refers to.
  bool mutual = false;            // Something that it refers to refers back.
  bool is_cell = false;
  int set = 0;  // Owners on which it is more than false or empty.
};

struct KindCount {
  enum class By : std::uint8_t { type, name, tile, layer };

  By by = By::type;
  std::string word;  // Its class, or else its name or its layer.
  std::string layer;
  int count = 0;
  int on_rim = 0;
  bool tall = false;  // One is three cells high, or more.
  bool collides = false;
  bool solid_layer = false;
  std::map<const EditorMap*, int> by_map;
  std::map<std::string, FieldCount> fields;

  [[nodiscard]] int most_in_a_map() const {
    int most = 0;
    for (const auto& entry : by_map) most = greater(most, entry.second);
    return most;
  }
};

// The keys of the tables are selectors, or the names of layers and fields.
class Census {
 public:
  std::vector<const EditorMap*> maps;
  std::set<std::string> left_out;  // IntGrids that have cells of another size.
  CellTally all;                   // Of the maps' own cells.
  std::map<std::string, LayerCount> layers;
  std::map<std::string, NamedTileCount> named_tiles;
  std::map<std::string, CellTally> tile_properties;
  std::map<std::pair<std::string, int>, CellTally> bare_tiles;  // By tileset and id.
  CellTally shapes;
  std::map<std::string, KindCount> kinds;
  std::map<std::string, FieldCount> level_fields;

  // The files must outlive it.
  explicit Census(const std::vector<EditorFile>& files) {
    for (const EditorFile& file : files) {
      left_out.insert(file.odd_grids.begin(), file.odd_grids.end());
      std::map<std::string_view, const EditorObject*> by_id;
      for (const EditorMap& map : file.maps) {
        for (const EditorObject& object : map.objects) by_id[object.id] = &object;
      }
      std::unordered_map<std::uint32_t, CellTally> tiles;
      for (const EditorMap& map : file.maps) {
        maps.push_back(&map);
        const Rect box = count_layers(map, tiles);
        for (const auto& entry : map.properties) count_field(level_fields, entry.second);
        for (const EditorObject& object : map.objects) count_object(file, map, object, box, by_id);
      }
      for (const auto& [bits, tally] : tiles) count_tile(file, {bits << 3}, tally);
    }
  }

  // The selector of an object's kind: its class, or else its name, its tile or its layer.
  static std::pair<KindCount::By, std::string> kind_of(const EditorFile& file,
                                                       const EditorObject& object) {
    if (!trimmed(object.type).empty()) return {KindCount::By::type, object.type};
    std::string_view name = trimmed(object.name);
    const std::size_t letters = name.find_last_not_of("0123456789") + 1;
    if (letters > 0 && letters < name.size())
      return {KindCount::By::name, say({"name=", name.substr(0, letters), "*"})};
    if (!name.empty()) return {KindCount::By::name, say({"name=", name})};
    if (object.tile)
      return {KindCount::By::tile,
              say({file.tilesets[object.tile.tileset()].art.name, "#", object.tile.id()})};
    return {KindCount::By::layer, "layer=" + object.layer};
  }

 private:
  // Gives the box round what is drawn.
  Rect count_layers(const EditorMap& map, std::unordered_map<std::uint32_t, CellTally>& tiles) {
    Grid<bool> stood_on(map.area.size());
    for (const EditorObject& object : map.objects) {
      const bool small = object.area.size().area() <= 2 && !has_clue(object.type, door_clues) &&
                         !has_clue(object.layer, wall_clues);
      if (small && map.area.contains(object.at)) stood_on[object.at - map.area.corner()] = true;
    }
    std::optional<Rect> drawn;
    for (const EditorLayer& layer : map.layers) {
      for (const Point at : points_in(layer.area().clipped(map.area))) {
        if (layer.cells[at - layer.corner]) drawn = drawn.value_or(rect_at(at)).joined(rect_at(at));
      }
    }
    const Rect box = drawn.value_or(map.area);
    const auto tally_of = [&](Point at) {
      return CellTally{1, box.grown(-1).contains(at) ? 0 : 1,
                       stood_on[at - map.area.corner()] ? 1 : 0};
    };
    for (const Point at : points_in(box)) all += tally_of(at);
    for (const EditorLayer& layer : map.layers) {
      if (layer.by_rules && layers.contains(layer.name)) continue;
      LayerCount& count = layers[layer.name];
      count.values |= layer.values;
      count.by_rules = layer.by_rules;
      count.solid |= has_clue(layer.name, wall_clues) || has_clue(layer.type, wall_clues) ||
                     !property_that_suggests({}, layer.properties, wall_clues).empty();
      for (const Point at : points_in(layer.area().clipped(map.area))) {
        const ArtCell cell = layer.cells[at - layer.corner];
        if (cell) count += tally_of(at);
        if (cell && !layer.by_rules) tiles[cell.bits >> 3] += tally_of(at);
      }
    }
    return box;
  }

  void count_tile(const EditorFile& file, ArtCell cell, const CellTally& tally) {
    const EditorTileset& tileset = file.tilesets[cell.tileset()];
    const auto found = tileset.tiles.find(cell.id());
    const EditorTile none;
    const EditorTile& tile = found != tileset.tiles.end() ? found->second : none;
    if (tile.collides) shapes += tally;
    if (tileset.values || !trimmed(tile.type).empty()) {
      NamedTileCount& count =
          named_tiles[tile.type.empty() ? say({tileset.art.name, "#", cell.id()}) : tile.type];
      count += tally;
      count.grid = tileset.values ? tileset.art.name : "";
      count.says = built_in_tile(folded(tile.type)) ||
                   (!tile.type.empty() && tile.properties.contains("walkable"));
      return;
    }
    bare_tiles[{tileset.art.name, cell.id()}] += tally;
    for (const auto& [small, property] : tile.properties) {
      if (property.value.size() <= 40 && tile_properties.size() < 1'000)
        tile_properties[say({property.name, "=", property.value})] += tally;
    }
  }

  static FieldCount& count_field(std::map<std::string, FieldCount>& fields,
                                 const EditorProperty& property) {
    FieldCount& field = fields[property.name];
    field.is_cell |= property.cell.has_value();
    field.set += is_set(property) ? 1 : 0;
    for (const std::string_view entry : split_at(property.value, "\n")) {
      if (field.values.size() < FieldCount::most_values && !entry.empty() && !property.refers)
        field.values.emplace(entry.substr(0, 80));
    }
    return field;
  }

  void count_object(const EditorFile& file, const EditorMap& map, const EditorObject& object,
                    Rect box, const std::map<std::string_view, const EditorObject*>& by_id) {
    if (object.shape == ObjectShape::text) return;
    const auto [by, selector] = kind_of(file, object);
    KindCount& kind = kinds[selector];
    kind.by = by;
    kind.word = by == KindCount::By::type   ? object.type
                : by == KindCount::By::name ? object.name
                                            : object.layer;
    kind.layer = object.layer;
    ++kind.count;
    ++kind.by_map[&map];
    kind.on_rim += box.grown(-2).contains(object.area) ? 0 : 1;
    kind.tall |= object.area.height >= 3;
    kind.collides |= object.collides;
    kind.solid_layer |=
        has_clue(object.layer, wall_clues) || has_clue(object.layer_type, wall_clues);
    for (const auto& entry : object.properties) {
      FieldCount& field = count_field(kind.fields, entry.second);
      for (const std::string& id : entry.second.targets) {
        const auto target = by_id.find(id);
        if (target == by_id.end()) continue;
        field.targets.insert(kind_of(file, *target->second).second);
        const auto back = target->second->properties.find(entry.first);
        field.mutual |= back != target->second->properties.end() &&
                        back->second.targets.size() == 1 && back->second.targets[0] == object.id;
      }
    }
  }
};

}  // namespace warren::detail
