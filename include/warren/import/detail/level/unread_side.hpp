// Looks for what belongs to side view, and was not read as that.
#pragma once

#include <set>

#include "warren/import/detail/level/drawn.hpp"
#include "warren/import/detail/level/layout.hpp"
#include "warren/import/detail/level/side_clues.hpp"
#include "warren/import/detail/mapping/translate.hpp"

namespace warren::detail {

// With no figures, that is any sign of gravity. With them, it is what may be a ladder, a platform
// or spikes, or may move the player, and has no line that says.
class UnreadSide {
 public:
  UnreadSide(DrawnLevel& level, const Mapping& mapping)
      : level_(level), mapping_(mapping), has_figures_(level.document.dungeon.gravity) {}

  void look_at(const LevelPart& part) {
    if (!has_figures_ && part.map->properties.contains("recipe")) return;
    for (const auto& entry : part.map->properties) {
      if (!has_figures_ && is_gravity(entry.second))
        sign(part.position(part.map->area.corner()), "the property ", entry.second.name);
    }
    for (const EditorLayer& layer : part.map->layers) {
      if (!mapping_.ignores(layer.name) && !layer.by_rules) look_at(part, layer);
    }
    for (const EditorObject& object : part.map->objects) {
      if (object.meant != "ignore" && object.shape != ObjectShape::text)
        look_at(object, part.position(object.at));
    }
  }

 private:
  void look_at(const LevelPart& part, const EditorLayer& layer) {
    const MappingLine* const whole = mapping_.of_layer(layer.name);
    std::set<std::uint32_t> seen;
    std::uint32_t last = 0;
    for (const Point at : points_in(layer.area().clipped(part.map->area))) {
      const ArtCell cell = layer.cells[at - layer.corner];
      if (!cell || cell.bits == std::exchange(last, cell.bits) || !seen.insert(last >> 3).second)
        continue;
      const EditorTileset& tileset = part.file->tilesets[cell.tileset()];
      const Subject tile = Subject::of_tile(tileset, cell.id());
      const MappingLine* const line = line_of_tile(mapping_, tile, whole);
      if (line != nullptr && (line->is == "ignore" || line->makes_objects_of_tiles())) continue;
      const std::string_view type =
          tile.properties != nullptr ? std::string_view(tileset.tiles.at(cell.id()).type) : "";
      const Position place = part.position(at);
      if (!has_figures_) {
        if (has_clue(layer.name, gravity_clues)) sign(place, "the layer ", layer.name);
        if (has_clue(type, gravity_clues) || is_side_tile(line) ||
            (line == nullptr && !tile.field("walkable") && !usual_side_word(type).empty()))
          sign(place, type.empty() ? "the layer " : "the tile ", type.empty() ? layer.name : type);
      } else if (!is_side_tile(line) && !is_among(tile.type, side_tile_words) &&
                 (line == nullptr || line->is != "pit") && tile.type != "lava") {
        if (line == nullptr && type.empty()) suspect(place, "the layer ", layer.name);
        if (mapping_.of_tile(tile) == nullptr && !level_.exported)
          suspect(place, "the tile ", type);
        std::vector<std::string> explained;
        if (line != nullptr) line->selector.add_fields(explained);
        if (tile.properties != nullptr) suspect(place, *tile.properties, explained);
      }
    }
  }

  void look_at(const EditorObject& object, Position at) {
    if (mapping_.is_harmless(object.type) || mapping_.is_harmless(object.name) ||
        mapping_.is_harmless(object.layer) ||
        (is_among(object.meant, object_classes) && !object.paints))
      return;
    for (const std::string* name : {&object.type, &object.name, &object.layer}) {
      const char* const what = name == &object.layer ? "the layer " : "the object ";
      if (!has_figures_ && has_clue(*name, gravity_clues)) return sign(at, what, *name);
      if (has_figures_ && !object.paints) suspect(at, what, *name);
    }
    if (!has_figures_ && object.paints && is_among(object.meant, side_tile_words))
      sign(at, "the object ", object.type.empty() ? object.layer : object.type);
    if (!has_figures_ || !object.paints) return;
    std::vector<std::string> explained = object.explained;
    for (const auto& entry : object.properties) {
      if (side_word_within(entry.second.name) == object.meant) explained.push_back(entry.first);
    }
    suspect(at, object.properties, explained);
  }

  static bool is_side_tile(const MappingLine* line) {
    return line != nullptr && is_among(line->is, side_tile_words);
  }

  void sign(Position at, const char* what, std::string_view name) {
    if (mapping_.is_harmless(name) || !level_.lacks_figures.empty()) return;
    const std::string cure = say(
        {R"(; give --jump and --gap, or "gravity" in the mapping; if the level is seen from above, )",
         "list ", in_quotes(name), R"( under "harmless" there)"});
    level_.lacks_figures = say({what, in_quotes(name), " suggests side view", cure});
    level_.doubt(DoubtKind::unread_way, at, {what, in_quotes(name), " suggests side view,"}, cure);
  }

  void suspect(Position at, const char* what, std::string_view name) {
    const std::string_view word = side_word_within(name);
    const bool moves = has_clue(name, motion_clues);
    if ((word.empty() && !moves) || mapping_.is_harmless(name) ||
        !doubted_.insert(say({what, name})).second)
      return;
    level_.doubt(
        DoubtKind::unread_way, at,
        {what, in_quotes(name),
         moves ? " may move the player," : say({" may mean ", in_quotes(word), ","})},
        say({moves ? R"(; put the ways that it gives under "moves" in the mapping's "gravity")"
                   : "; say what it is in the mapping",
             if_harmless(name)}));
  }

  void suspect(Position at, const EditorProperties& all,
               const std::vector<std::string>& explained) {
    for (const auto& [small, property] : all) {
      if (!is_set(property) || is_among(small, explained) || mapping_.is_harmless(small)) continue;
      suspect(at, "the property ", property.name);
      if (!usual_side_word(property.value).empty()) suspect(at, "the value ", property.value);
    }
  }

  DrawnLevel& level_;
  const Mapping& mapping_;
  bool has_figures_;
  std::set<std::string> doubted_;
};

}  // namespace warren::detail
