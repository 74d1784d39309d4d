// Works out Warren's tile for each cell of a map, by the mapping. The top layer that says wins, and
// objects lie over all layers.
#pragma once

#include <algorithm>
#include <map>
#include <unordered_map>

#include "warren/import/detail/covered_cells.hpp"
#include "warren/import/detail/mapping/translate.hpp"
#include "warren/import/detail/properties.hpp"
#include "warren/model/detail/own_tiles.hpp"

namespace warren::detail {

class TerrainReader {
 public:
  // The game's own tiles are added to `legend`.
  TerrainReader(Importing& importing, const EditorFile& file, const Mapping& mapping,
                Legend& legend)
      : importing_(importing), file_(file), mapping_(mapping), legend_(legend) {
    // In this order the legend is the same whichever tiles a map happens to use.
    for (std::size_t tileset = 0; tileset < file.tilesets.size(); ++tileset) {
      for (const auto& entry : file.tilesets[tileset].tiles) {
        if (!entry.second.type.empty() || file.tilesets[tileset].values)
          meaning_of(ArtCell::of(tileset, entry.first));
      }
    }
  }

  // By Tile: whether the tileset draws other tiles, such as doors, with its picture too.
  ById<bool, 256> shared = {};

  struct Meaning {
    std::optional<Tile> tile = {};
    bool named = false;  // It has a class, or is an IntGrid value, so it is not mere art.
    bool ignored = false;
    bool thing = false;           // It stands for an object, which needs floor under it.
    std::string_view usual = {};  // Of side_tile_words: what it is if nothing else says.
  };

  // The layers that count.
  [[nodiscard]] std::vector<const EditorLayer*> layers_of(const EditorMap& map) const {
    std::vector<const EditorLayer*> layers;
    for (const EditorLayer& layer : map.layers) {
      if (!mapping_.ignores(layer.name)) layers.push_back(&layer);
    }
    return layers;
  }

  // Puts the map's cells into `tiles`, each moved by `shift`, and those of the objects that
  // `on_this_floor` is true of. Gives the cells of the map that something other than `otherwise`
  // has told.
  template <class Test>
  Grid<bool> read(const EditorMap& map, const std::vector<const EditorLayer*>& layers,
                  Grid<Tile>& tiles, Point shift, Test on_this_floor) {
    const bool made_by_warren = map.properties.contains("recipe");
    const std::optional<Tile> otherwise = built_in_tile(made_by_warren ? "" : mapping_.otherwise);
    const Tile empty = mapping_.side_view && !is_export(map) ? Tile::floor : Tile::edge;
    tiles.fill(rect_at(map.area.corner() + shift, map.area.size()), otherwise.value_or(empty));
    Canvas canvas = {map, place_of(file_, map), tiles, shift, Grid<bool>(map.area.size())};
    for (const EditorLayer* layer : layers) paint_layer(canvas, *layer);
    for (const bool walkable : {true, false}) {
      for (const EditorObject& object : map.objects) {
        if (object.paints && on_this_floor(object)) paint_object(canvas, object, walkable);
      }
    }
    if (!otherwise) refuse_what_is_untold(canvas, layers);
    return std::move(canvas.told);
  }
  Grid<bool> read(const EditorMap& map, const std::vector<const EditorLayer*>& layers,
                  Grid<Tile>& tiles, Point shift) {
    return read(map, layers, tiles, shift, [](const EditorObject&) { return true; });
  }

  template <class Visit>
  void each_cell(const EditorMap& map, const EditorLayer& layer, Visit visit) const {
    const Rect area = layer.area().clipped(map.area);
    for (Point at = area.corner(); at.y < area.bottom() && !importing_.error; ++at.y) {
      for (at.x = area.x; at.x < area.right(); ++at.x) {
        if (const ArtCell cell = layer.cells[at - layer.corner]) visit(at, cell);
      }
    }
  }

  Meaning meaning_of(ArtCell cell) {
    const std::uint32_t tile = cell.bits >> 3;
    if (tile == last_tile_) return last_meaning_;
    const auto [found, added] = meanings_.try_emplace(tile);
    if (added) found->second = work_out(file_.tilesets[cell.tileset()], cell.id());
    last_tile_ = tile;
    return last_meaning_ = found->second;
  }

  // Whether the layer is floor that is painted over the whole map's walls, as art is.
  [[nodiscard]] bool lies_under_walls(const EditorLayer& layer) const {
    return is_among(&layer, under_walls_);
  }

 private:
  struct Canvas {
    const EditorMap& map;
    std::string place;
    Grid<Tile>& tiles;
    Point shift;
    Grid<bool> told;
    Seams seams{map.area};

    [[nodiscard]] bool is_told(Point at) const { return told[at - map.area.corner()]; }
    [[nodiscard]] bool is_wall(Point at) const {
      return is_told(at) && tiles[at + shift] == Tile::wall;
    }
    void put(Point at, Tile tile) {
      tiles[at + shift] = tile;
      told[at - map.area.corner()] = true;
    }
  };

  void paint_layer(Canvas& canvas, const EditorLayer& layer) {
    const MappingLine* const line = mapping_.of_layer(layer.name);
    const Meaning whole = line != nullptr ? by_line(*line, layer.name) : Meaning{};
    const bool keeps_walls = whole.tile == Tile::floor && would_hide_every_wall(canvas, layer);
    if (keeps_walls) under_walls_.push_back(&layer);
    bool any = false;
    each_cell(canvas.map, layer, [&](Point at, ArtCell cell) {
      Meaning own = meaning_of(cell);
      if (!whole.tile && !own.usual.empty()) own.tile = named({}, own.usual);
      const Meaning& meant = own.tile || own.ignored ? own : whole;
      if (!meant.tile && own.named && !own.ignored) refuse(canvas.place, layer, at, cell);
      if (!meant.tile || (&meant == &whole && keeps_walls && canvas.is_wall(at))) return;
      if (!meant.thing || !canvas.is_told(at)) canvas.put(at, *meant.tile);
      any = true;
    });
    if (!any || layer.nudge == 0) return;
    if (layer.nudge > 0.34)
      importing_.refuse({canvas.place, ": the layer ", in_quotes(layer.name),
                         " is too far off the grid to give the terrain"});
    importing_.warn({canvas.place, ": the layer ", in_quotes(layer.name),
                     " is a little off the grid, and is read as if it were on it"});
  }

  [[nodiscard]] static bool would_hide_every_wall(const Canvas& canvas, const EditorLayer& layer) {
    bool any = false;
    for (const Point at : points_in(canvas.map.area)) {
      if (!canvas.is_wall(at)) continue;
      if (!layer.cells.get(at - layer.corner)) return false;
      any = true;
    }
    return any;
  }

  // Walls come after floors. Floor that only its layer makes floor leaves the tiles' walls alone.
  void paint_object(Canvas& canvas, const EditorObject& object, bool walkable) {
    const std::optional<Tile> tile =
        object.meant == "solid" ? Tile::wall : named(object.type, object.meant);
    if (!tile || legend_.walkable(*tile) != walkable) return;
    const bool yields = walkable && trimmed(object.type).empty() && object.meant != "spikes";
    const Rect round = cells_round(importing_, canvas.place, object, canvas.map.area);
    each_covered_cell(object, round, [&](Point at) {
      if (!yields || !canvas.is_wall(at)) canvas.put(at, *tile);
    });
    if (!walkable) canvas.seams.add(object, round, [&](Point at) { canvas.put(at, *tile); });
  }

  // Beside a layer called terrain, as in an export, what has no class is art.
  void refuse_what_is_untold(const Canvas& canvas, const std::vector<const EditorLayer*>& layers) {
    const bool has_terrain = mapping_.layers.lines.empty() &&
                             std::any_of(layers.begin(), layers.end(), [](const auto* layer) {
                               return floor_of_terrain(*layer).has_value();
                             });
    for (const EditorLayer* layer : layers) {
      if ((has_terrain && !floor_of_terrain(*layer)) || (mapping_.side_view && layer->by_rules))
        continue;
      each_cell(canvas.map, *layer, [&](Point at, ArtCell cell) {
        if (!canvas.is_told(at) && !meaning_of(cell).ignored)
          refuse(canvas.place, *layer, at, cell);
      });
    }
  }

  std::optional<Tile> own(CustomTile wanted) {
    // Side view knows these by their names alone.
    if (const std::string name = folded(wanted.name);
        mapping_.side_view && is_among(name, side_tile_words)) {
      if (!wanted.walkable && name != "spikes") return Tile::wall;
      wanted.name = name;
    }
    if (wanted.symbol == '/' && wanted.name[0] > ' ' && wanted.name[0] <= '~')
      wanted.symbol = wanted.name[0];
    const Result<Tile> tile = own_tile(legend_, std::move(wanted));
    if (!tile) importing_.refuse({file_.path, ": ", tile.error().message});
    return tile ? std::optional(*tile) : std::nullopt;
  }

  // `meant` is one of Warren's tiles, or a trait for a tile of the game's own that is called
  // `name`, or with no name after its trait.
  std::optional<Tile> named(std::string_view name, std::string_view meant) {
    if (const std::size_t i = index_of(meant, side_tile_words); i < side_tile_words.size())
      return own({std::string(meant), "=Hx"[i], true});
    const std::optional<CustomTile> wanted =
        tile_with_trait(folded(trimmed(name).empty() ? meant : name), meant);
    if (!wanted) return built_in_tile(meant);
    if (!built_in_tile(wanted->name)) return own(*wanted);
    importing_.refuse({file_.path, ": ", in_quotes(name),
                       " cannot name a tile of the game's own; map it to one of Warren's"});
    return std::nullopt;
  }

  Meaning by_line(const MappingLine& line, std::string_view name) {
    if (!line.makes_objects_of_tiles()) return {named(name, line.is), true, line.is == "ignore"};
    return {.tile = Tile::floor, .named = true, .thing = true};
  }

  Meaning work_out(const EditorTileset& tileset, int id) {
    const Subject subject = Subject::of_tile(tileset, id);
    const auto tile = tileset.tiles.find(id);
    std::string name(tile != tileset.tiles.end() ? trimmed(tile->second.type) : "");
    if (name.empty() && tileset.values) name = std::to_string(id);
    if (const MappingLine* line = mapping_.of_tile(subject)) return by_line(*line, name);
    if (name.empty() || tile == tileset.tiles.end()) return {.named = tileset.values};
    PropertyReader has(importing_, tile->second.properties,
                       say({file_.path, ": the tile ", in_quotes(name)}));
    std::optional<Tile> found = built_in_tile(folded(name));
    if (!found && !has.text("walkable").empty()) {
      const std::string_view symbol = has.text("symbol");
      CustomTile wanted = {
          name, symbol.size() == 1 && symbol[0] > ' ' && symbol[0] <= '~' ? symbol[0] : '/',
          has.flag("walkable")};
      if (!has.text("transparent").empty()) wanted.transparent = has.flag("transparent");
      found = own(std::move(wanted));
    }
    if (found && has.flag("shared")) shared[*found] = true;
    return {.tile = found, .named = true, .usual = found ? "" : usual_side_word(name)};
  }

  void refuse(const std::string& place, const EditorLayer& layer, Point at, ArtCell cell) {
    if (importing_.error) return;
    const EditorTileset& tileset = file_.tilesets[cell.tileset()];
    const auto tile = tileset.tiles.find(cell.id());
    std::string name = tile != tileset.tiles.end() ? tile->second.type : "";
    if (name.empty() && tileset.values) name = std::to_string(cell.id());
    const std::string key = in_quotes(name.empty() ? layer.name : name);
    importing_.refuse({place, ": tile ", at, ": nothing says what ",
                       name.empty()     ? "the layer "
                       : tileset.values ? "the IntGrid value "
                                        : "the tile class ",
                       key, " is; say so in the mapping, as in {\"",
                       name.empty() ? "layers" : "tiles", "\": {", key,
                       ": \"wall\"}, \"otherwise\": \"floor\"}. `warren inspect` drafts one"});
  }

  Importing& importing_;
  const EditorFile& file_;
  const Mapping& mapping_;
  Legend& legend_;
  std::unordered_map<std::uint32_t, Meaning> meanings_;  // By tile, without its turn.
  std::uint32_t last_tile_ = 0;
  Meaning last_meaning_;
  std::vector<const EditorLayer*> under_walls_;
};

}  // namespace warren::detail
