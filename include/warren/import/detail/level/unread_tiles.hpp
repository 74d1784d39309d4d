// Looks among a map's layers for walls and locks that the mapping gave no meaning.
#pragma once

#include <map>

#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/level/drawn.hpp"
#include "warren/import/detail/terrain.hpp"

namespace warren::detail {

// For the layers of one floor of one map, from the bottom up, once its terrain is read.
class UnreadTiles {
 public:
  UnreadTiles(DrawnLevel& level, const EditorFile& file, const Mapping& mapping,
              TerrainReader& terrain, const EditorMap& map, int floor, Point shift)
      : level_(level),
        file_(file),
        mapping_(mapping),
        terrain_(terrain),
        map_(map),
        floor_(floor),
        shift_(shift),
        walls_(map.area.size()) {}

  void look_at(const EditorLayer& layer) {
    const std::string_view meant = mapping_.layer_is(layer.name);
    const std::optional<Tile> tile = built_in_tile(meant);
    const bool as_floor = !terrain_.lies_under_walls(layer) &&
                          (tile ? is_walkable(*tile) : meant == "walkable" || meant == "cover");
    const bool as_wall = tile == Tile::wall || tile == Tile::block || meant == "solid";
    const std::uint32_t whole = meant.empty() ? suspect_layer(layer) : 0;
    std::map<std::uint32_t, std::uint32_t> suspects;  // By tile, without its turn.
    std::vector<Position> hidden;
    bool covers_floor = false;
    const MappingLine* const line = mapping_.of_layer(layer.name);
    const bool makes_objects = line != nullptr && line->makes_objects_of_tiles();
    const bool is_art = meant.empty() && !mapping_.is_harmless(layer.name);
    terrain_.each_cell(map_, layer, [&](Point at, ArtCell cell) {
      const Position place = on_floor(at + shift_, floor_);
      const TerrainReader::Meaning own = terrain_.meaning_of(cell);
      const auto [known, added] = suspects.try_emplace(cell.bits >> 3, 0);
      if (added && !own.ignored && !own.thing) known->second = suspect_tile(cell, own);
      if (own.tile && known->second != 0) level_.lock_like_tiles.emplace_back(place, known->second);
      bool& wall = walls_[at - map_.area.corner()];
      if (own.tile) wall = own.tile == Tile::wall;
      if (own.tile || own.ignored || makes_objects) return;
      level_.suspect(place, known->second != 0 ? known->second : whole);
      if (is_art) level_.mere_art = {place, layer.name};
      if (as_floor) wall ? hidden.push_back(place) : void(covers_floor = true);
      if (!meant.empty()) wall = as_wall;
    });
    // Floor that is painted only onto wall is how a level is carved from the solid.
    if (hidden.empty() || !covers_floor || mapping_.is_harmless(layer.name)) return;
    const std::uint32_t cause =
        level_.add_cause({"the layer ", in_quotes(layer.name), ", which the mapping calls ", meant,
                          ", hides a wall"},
                         if_harmless(layer.name));
    for (const Position at : hidden) level_.suspect(at, cause);
  }

 private:
  // These two give a cause, or 0.
  std::uint32_t suspect_layer(const EditorLayer& layer) {
    const bool clue = has_clue(layer.name, wall_clues) || has_clue(layer.type, wall_clues) ||
                      !property_that_suggests(mapping_, layer.properties, wall_clues).empty();
    if (!clue || layer.by_rules || mapping_.is_harmless(layer.name)) return 0;
    return level_.add_cause(
        {"the layer ", in_quotes(layer.name), " may be walls, and has a tile"},
        R"(; in the mapping's "layers", make it "wall")" + if_harmless(layer.name));
  }

  // One that has a meaning may still be a lock, and one that has none may be a wall.
  std::uint32_t suspect_tile(ArtCell cell, const TerrainReader::Meaning& own) {
    const EditorTileset& tileset = file_.tilesets[cell.tileset()];
    const auto found = tileset.tiles.find(cell.id());
    if (found == tileset.tiles.end()) return 0;
    const EditorTile& tile = found->second;
    if (own.tile) {
      std::string_view clue = property_that_suggests(mapping_, tile.properties, lock_clues);
      if (has_clue(tile.type, lock_clues) && !mapping_.is_harmless(tile.type)) clue = tile.type;
      if (level_.document.dungeon.gravity && usual_side_word(clue) == "platform") return 0;
      if (clue.empty() || !level_.document.dungeon.legend.walkable(*own.tile)) return 0;
      return level_.add_cause(
          {"a tile with ", in_quotes(clue), " may be a lock or a key"},
          R"(; say what it is in the mapping's "tiles", as in {"is": "door", "key": "iron"})" +
              if_harmless(clue));
    }
    std::string_view clue = property_that_suggests(mapping_, tile.properties, wall_clues);
    if (clue.empty()) clue = property_that_suggests(mapping_, tile.properties, lock_clues);
    const bool by_shape = clue.empty() && tile.collides && !mapping_.is_harmless("@shape");
    if (clue.empty() && !by_shape) return 0;
    return level_.add_cause(
        {"a tile with ", by_shape ? "a collision shape" : "the property " + in_quotes(clue),
         " may bar the way"},
        say({R"(; in the mapping's "tiles", say what )",
             in_quotes(by_shape ? "@shape"
                                : say({clue, "=", tile.properties.at(folded(clue)).value})),
             R"( is, such as "wall")", if_harmless(by_shape ? "@shape" : clue)}));
  }

  DrawnLevel& level_;
  const EditorFile& file_;
  const Mapping& mapping_;
  TerrainReader& terrain_;
  const EditorMap& map_;
  int floor_;
  Point shift_;
  Grid<bool> walls_;  // By the layers so far.
};

}  // namespace warren::detail
