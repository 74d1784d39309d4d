// Makes the DrawnLevel of some maps: lays them on floors, and reads their tiles and objects.
#pragma once

#include <algorithm>
#include <map>

#include "warren/import/detail/level/ends.hpp"
#include "warren/import/detail/level/fitting.hpp"
#include "warren/import/detail/level/gravity.hpp"
#include "warren/import/detail/level/objects.hpp"
#include "warren/import/detail/level/references.hpp"
#include "warren/import/detail/level/repainting.hpp"
#include "warren/import/detail/level/unread_side.hpp"
#include "warren/import/detail/level/unread_tiles.hpp"

namespace warren::detail {

class LevelReader {
 public:
  // Their objects are changed, and must outlive the level.
  LevelReader(Importing& importing, const Mapping& mapping, std::vector<LevelPart> parts,
              const std::string& path)
      : importing_(importing), mapping_(mapping), parts_(std::move(parts)) {
    level_.path = path;
    level_.exported = parts_.front().file == parts_.back().file && is_export(*parts_[0].map);
  }

  [[nodiscard]] const std::vector<LevelPart>& parts() const { return parts_; }

  DrawnLevel read(Placing placing) {
    size_ = lay_out_parts(parts_, placing);
    name_maps();
    dungeon_.gravity = gravity_of(importing_, mapping_, parts_, level_.exported);
    for (const MarkerKind kind : {MarkerKind::start, MarkerKind::goal})
      give_ends(importing_, mapping_, parts_, kind);
    const LevelIndex index(parts_);
    LockReferences(importing_, level_, mapping_, index).resolve();
    Closets closets(index, size_);
    std::optional<TerrainReader> terrain;
    for (const LevelPart& part : parts_) {
      if (importing_.error) return {};
      if (!terrain || part.file != (&part - 1)->file)
        terrain.emplace(importing_, *part.file, mapping_, dungeon_.legend);
      for (std::size_t i = 0; i < level_.shared.size(); ++i) level_.shared[i] |= terrain->shared[i];
      read_tiles(part, *terrain);
    }
    if (importing_.error) return {};
    read_head();
    UnreadSide side(level_, mapping_);
    for (const LevelPart& part : parts_) {
      for (const ExportDoubt& each : part.map->doubts)
        level_.doubt(DoubtKind::unread_way, on_floor(each.at + part.shift, part.floor + each.floor),
                     {each.what}, each.cure);
      side.look_at(part);
      if (dungeon_.gravity && !level_.exported) add_gulf_below(level_, part.area(), part.floor);
    }
    tell_floors_the_legend(dungeon_);
    ObjectReader objects(importing_, level_, index, closets);
    for (const PlacedObject& each : index.objects) {
      if (each.object->meant != "ignore" && !importing_.error)
        objects.read(each, each.part->floor + floor_of(*each.object, *each.part));
    }
    if (!importing_.error) Fitter(importing_, level_, mapping_).fit();
    if (placing == Placing::each_file) doubt_maps_apart();
    return std::move(level_);
  }

 private:
  // An export's floors are levels to LDtk, but not to its designer.
  void name_maps() {
    const LevelPart& first = parts_[0];
    if (parts_.size() == 1 && first.shift != Point{})
      importing_.warn({level_.path, ": in the dungeon, tiles are counted from the editor's ",
                       Point{} - first.shift, ", so that none is negative"});
    if (level_.exported) return;
    const bool named = parts_.size() > 1 || first.file->has_several_maps;
    for (const LevelPart& part : parts_)
      level_.document.maps.push_back(
          {named ? part.map->name : "", part.area(), part.floor, part.shift});
  }

  // Only passages join one file to another, so a goal in a file that has none is not yet explained.
  void doubt_maps_apart() {
    const auto file_at = [&](Position at) {
      const ImportedMap* const map = level_.map_at(at);
      return map == nullptr ? nullptr : parts_[to_size(map - level_.document.maps.data())].file;
    };
    std::set<const EditorFile*> reached = {nullptr};
    for (const DrawnPassage& each : level_.passages) {
      if (file_at(each.from.at) != file_at(each.to.at)) reached.insert(file_at(each.to.at));
    }
    for (const DrawnDoor& each : level_.doors) {
      if (each.kind == LinkKind::portal && each.link <= 1 << 30) reached.insert(file_at(each.at()));
    }
    for (const MarkerKind kind : {MarkerKind::start, MarkerKind::goal}) {
      for (const DrawnMarker& each : level_.markers) {
        if (each.marker.kind == kind && reached.insert(file_at(each.marker.at)).second &&
            kind == MarkerKind::goal && parts_.front().file != parts_.back().file)
          level_.doubt(DoubtKind::unread_way, each.marker.at,
                       {"no passage leads to the map of the goal"},
                       R"(; in the mapping, give its doors a "map")");
      }
    }
  }

  // A map has several floors if it has layers named terrain, terrain 1 and so on.
  bool has_storeys(const LevelPart& part) {
    const auto [known, added] = storeys_.try_emplace(&part);
    for (std::size_t i = 0; added && i < part.map->layers.size(); ++i) {
      const EditorLayer& layer = part.map->layers[i];
      known->second |= floor_of_terrain(layer) > 0 && !mapping_.ignores(layer.name);
    }
    return known->second;
  }

  int floor_of(const EditorObject& object, const LevelPart& part) {
    const bool is_note = object.shape == ObjectShape::text && trimmed(object.type).empty();
    return has_storeys(part) && !is_note && !object.layer.empty() ? floor_told_by(object.layer) : 0;
  }

  // Art lies on the last terrain below it, and any other layer must tell its floor.
  void read_tiles(const LevelPart& part, TerrainReader& terrain) {
    const EditorMap& map = *part.map;
    const std::vector<const EditorLayer*> all = terrain.layers_of(map);
    const bool has_terrain = std::any_of(all.begin(), all.end(), [](const EditorLayer* layer) {
      return floor_of_terrain(*layer).has_value();
    });
    std::map<int, std::vector<const EditorLayer*>> layers = {{0, {}}};
    std::map<int, std::vector<const EditorLayer*>> art;
    int below = 0;
    for (const EditorLayer* layer : all) {
      const std::optional<int> own = floor_of_terrain(*layer);
      below = own.value_or(below);
      bool tells = own || !mapping_.layer_is(layer->name).empty();
      if (has_terrain && !tells)
        terrain.each_cell(map, *layer,
                          [&](Point, ArtCell cell) { tells |= terrain.meaning_of(cell).named; });
      layers[tells && has_storeys(part) && !own ? floor_told_by(layer->name) : below].push_back(
          layer);
      if (has_terrain && !tells && !mapping_.is_harmless(layer->name)) art[below].push_back(layer);
    }
    for (const auto& entry : layers) {
      const int floor = part.floor + entry.first;
      if (!add_floor(floor) || !claim(part, floor)) return;
      const Grid<bool> told = terrain.read(
          map, entry.second, tiles_on(dungeon_, floor), part.shift,
          [&](const EditorObject& object) { return floor_of(object, part) == entry.first; });
      for (const Point at : points_in(told.size()))
        level_.told[to_size(floor)][at + part.area().corner()] = told[at];
      UnreadTiles unread(level_, *part.file, mapping_, terrain, map, floor, part.shift);
      for (const EditorLayer* layer : entry.second) unread.look_at(*layer);
      if (!importing_.error)
        find_repainting(importing_, level_, map, art[entry.first], floor, part.shift);
    }
  }

  // Tiled names a new layer "Object Layer 7", in the designer's language, and that is no floor.
  int floor_told_by(const std::string& layer) {
    const std::string name = folded(layer);
    if (name == "rooms" || name == "doors" || name == "markers" || name == "collision") return 0;
    const std::string word = name.substr(0, name.rfind(' '));
    const std::optional<int> floor = word == name ? std::nullopt : floor_in_name(name, word);
    const auto layer_words =
        words("layer", "ebene", "calque", "capa", "camada", "livello", "laag", "warstwa");
    const bool by_tiled = std::any_of(layer_words.begin(), layer_words.end(),
                                      [&](auto each) { return word.find(each) != word.npos; });
    if (floor && !by_tiled) return *floor;
    importing_.refuse({level_.path, ": the layer ", in_quotes(layer),
                       " does not tell its floor; end its name with a space and that number, as in "
                       "\"things 1\""});
    return 0;
  }

  // Levels that lie on each other would be painted into one.
  bool claim(const LevelPart& part, int floor) {
    if (parts_.size() == 1) return true;
    Grid<std::uint32_t>& owners = level_.owners.try_emplace(floor, size_).first->second;
    const Rect area = part.area();
    for (const Point at : points_in(area)) {
      const std::uint32_t other = std::exchange(owners[at], to_u32(&part - parts_.data()) + 1);
      if (other == 0) continue;
      // A level whose size is no multiple of the grid's shares its last cells with the next.
      const Rect its = parts_[other - 1].area();
      const auto is_last = [&](Rect in) {
        return at.x + 1 == in.right() || at.y + 1 == in.bottom();
      };
      if (is_last(area) || is_last(its)) continue;
      importing_.refuse(
          {level_.path, ": the levels ", in_quotes(parts_[other - 1].map->name), " and ",
           in_quotes(part.map->name),
           " overlap; skip one in the mapping, or judge them apart with --each-level"});
      return false;
    }
    return true;
  }

  bool add_floor(int floor) {
    if (floor >= max_floors)
      importing_.refuse({level_.path, ": a level has at most ", max_floors, " floors"},
                        ErrorCode::too_large);
    while (to_int(dungeon_.floors.size()) <= floor && importing_.spend_cells(level_.path, size_)) {
      dungeon_.floors.emplace_back(size_);
      level_.told.emplace_back(size_);
    }
    return !importing_.error;
  }

  void read_head() {
    PropertyReader has(importing_, parts_[0].map->properties, parts_[0].file->path);
    for (const std::string_view item : without_blanks(has.lines("held")))
      dungeon_.graph.held.push_back(dungeon_.graph.names.intern(item));
    if (has.choice("moves", words("4", "8")) == 1U) dungeon_.moves = 8;
    level_.document.recipe = has.text("recipe");
    level_.document.seed = has.text("seed");
    if (auto at = split_at(has.text("window"), ","); !at.empty()) {
      at.resize(2);
      dungeon_.window = {has.parse<std::int64_t>("window", at[0], INT64_MIN, INT64_MAX),
                         has.parse<std::int64_t>("window", at[1], INT64_MIN, INT64_MAX)};
    }
    for (const std::string_view line : without_blanks(has.lines("openings"))) {
      std::vector<std::string_view> parts = split_at(line, ",");
      parts.resize(3, "0");
      const auto part = [&](std::size_t i) { return has.parse("openings", parts[i], 0, max_side); };
      if (const Position at = {part(0), part(1), part(2)}; dungeon_.walkable(at))
        dungeon_.openings.push_back(at);
    }
    for (const std::string_view line : without_blanks(has.lines("doubts"))) {
      if (dungeon_.graph.doubts.size() < 20)
        dungeon_.graph.doubts.push_back(
            {DoubtKind::unread_barrier,
             {},
             say({"the map's property doubts says: ", printable(line)})});
    }
    has.finish();
  }

  Importing& importing_;
  const Mapping& mapping_;
  std::vector<LevelPart> parts_;
  DrawnLevel level_;
  Dungeon& dungeon_ = level_.document.dungeon;
  Size size_;
  std::map<const LevelPart*, bool> storeys_;
};

}  // namespace warren::detail
