// Gives an export's cells their own tiles again, where its atlas drew two tiles with one picture or
// one with none. What cannot be told for sure is a doubt.
#pragma once

#include <algorithm>
#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/level/clues.hpp"
#include "warren/io/detail/export_words.hpp"

namespace warren::detail {

// It changes the map, which must be an export.
class SharedTiles {
 public:
  SharedTiles(Importing& importing, const Mapping& mapping, EditorFile& file, EditorMap& map)
      : importing_(importing), mapping_(mapping), file_(file), map_(map) {}

  void restore() {
    for (EditorLayer& layer : map_.layers) {
      const std::optional<int> floor = floor_of_terrain(layer);
      if (floor && !layer.values) floors_.emplace(*floor, &layer);
    }
    for (const auto& [floor, layer] : floors_) survey(floor, *layer);
    const auto record = map_.properties.find("shared_tiles");
    if (record == map_.properties.end()) return doubt_unrecorded();
    JsonTree tree;
    const Result<void> parsed = parse_json(record->second.value, tree);
    if (!parsed) tree.error = parsed.error();
    if (parsed) JsonValue(tree, 0).each([&](JsonValue entry) { restore(entry); });
    if (tree.error)
      importing_.refuse({file_.path, ": the property shared_tiles: ", tree.error->message});
    if (hidden_.tiles.empty()) return;
    if (file_.tilesets.size() == max_tilesets)
      importing_.refuse({file_.path, ": it has too many tilesets"});
    file_.tilesets.push_back(std::move(hidden_));
  }

 private:
  static constexpr int empty = -1;

  struct Picture {
    ArtCell cell = {};
    Point first = {};
    int floor = 0;
    std::uint32_t stamp = 0;
  };

  void survey(int floor, const EditorLayer& layer) {
    for (const Point at : points_in(layer.area())) {
      const ArtCell cell = layer.cells[at - layer.corner];
      if (!cell) continue;
      pictures_[empty].stamp += cell_stamp(at, floor);
      pictures_.try_emplace(cell.id(), Picture{cell, at, floor}).first->second.stamp +=
          cell_stamp(at, floor);
    }
  }

  // Null for no picture, and for one that the tileset says nothing of.
  [[nodiscard]] const EditorTile* tile_of(ArtCell cell) const {
    if (!cell || cell.tileset() >= file_.tilesets.size()) return nullptr;
    const std::map<int, EditorTile>& tiles = file_.tilesets[cell.tileset()].tiles;
    const auto found = tiles.find(cell.id());
    return found == tiles.end() ? nullptr : &found->second;
  }

  void restore(JsonValue entry) {
    const std::string name(entry.needed("name").text());
    const int id = entry.needed("id").whole(empty, max_tileset_tiles - 1);
    const int own = to_int(hidden_.tiles.size());
    if (own == max_tileset_tiles) return entry.refuse("there are too many");
    EditorTile& tile = hidden_.tiles[own] = {name};
    const bool walkable = entry["walkable"].flag();
    set_property(tile.properties, "walkable", walkable ? "true" : "false");
    set_property(tile.properties, "symbol", entry["symbol"].text());
    if (entry["transparent"].flag() != walkable)
      set_property(tile.properties, "transparent", walkable ? "false" : "true");
    const Picture picture = pictures_[id];
    bool edited = to_int(picture.stamp >> 1) != entry["stamp"].whole(0, INT32_MAX);
    entry["runs"].each([&](JsonValue run) {
      const auto [x, y, floor, length] = run.wholes<4>("[x, y, floor, length]", 0, max_side);
      if (!importing_.spend_cells(file_.path, {length, 1})) return;
      const auto found = floors_.find(floor);
      for (const Point at : points_in(Rect{x, y, length, 1})) {
        if (found == floors_.end() || !found->second->area().contains(at)) {
          edited = true;
          continue;
        }
        ArtCell& cell = found->second->cells[at - found->second->corner];
        if ((cell ? cell.id() : empty) == id) cell = ArtCell::of(file_.tilesets.size(), own);
      }
    });
    if (!edited || entry["alike"].flag() || mapping_.is_harmless(name)) return;
    const EditorTile* const shown = tile_of(picture.cell);
    map_.doubts.push_back(
        {picture.first, picture.floor,
         say({"the terrain was edited, and the tile ", in_quotes(name),
              id == empty ? " has no picture" : say({" shares the id ", id}),
              shown == nullptr ? "" : " with " + in_quotes(shown->type), ", so it may be"}),
         "; give it an id of its own in the atlas, and export again" + if_harmless(name)});
  }

  // 1.1 said only that a picture is shared. From above, a door of another kind on it tells why.
  void doubt_unrecorded() {
    const bool side_view = !gravity_json_of(map_).empty();
    for (const auto& [id, picture] : pictures_) {
      const EditorTile* const tile = tile_of(picture.cell);
      if (tile == nullptr || !tile->properties.contains("shared") ||
          !is_set(tile->properties.at("shared")) || mapping_.is_harmless(tile->type) ||
          (!side_view && (tile->type == "edge" || bears_another_door(*tile))))
        continue;
      map_.doubts.push_back(
          {picture.first, picture.floor,
           say({"the tile ", in_quotes(tile->type), " shares the id ", id,
                " with another, and the map does not say which is where; one is"}),
           "; export the level again" + if_harmless(tile->type)});
    }
  }

  [[nodiscard]] bool bears_another_door(const EditorTile& tile) const {
    return std::any_of(map_.objects.begin(), map_.objects.end(), [&](const EditorObject& object) {
      const auto layer = floors_.find(floor_in_name(object.layer, "doors").value_or(-1));
      if (layer == floors_.end() || object.type == tile.type) return false;
      const EditorTile* const under =
          tile_of(layer->second->cells.get(object.at - layer->second->corner));
      return under != nullptr && under->type == tile.type;
    });
  }

  Importing& importing_;
  const Mapping& mapping_;
  EditorFile& file_;
  EditorMap& map_;
  std::map<int, EditorLayer*> floors_;
  std::map<int, Picture> pictures_;  // By id. The stamp of `empty` is of all the rest.
  EditorTileset hidden_ = {.art = {.name = "shared_tiles", .tile_size = file_.cell_size}};
};

}  // namespace warren::detail
