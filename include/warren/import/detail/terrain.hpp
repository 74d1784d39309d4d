// Works out Warren's tile for each cell of a map, by the mapping. The top layer that says wins.
#pragma once

#include <algorithm>
#include <charconv>
#include <map>

#include "warren/import/detail/properties.hpp"
#include "warren/model/detail/own_tiles.hpp"

namespace warren::detail {

inline std::optional<int> number_after(std::string_view text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return std::nullopt;
  int number = 0;
  const char* const end = text.data() + text.size();
  const auto read = std::from_chars(text.data() + prefix.size(), end, number);
  return read.ec == std::errc() && read.ptr == end && number >= 0 ? std::optional(number)
                                                                  : std::nullopt;
}

// 0 for "terrain", 2 for "terrain 2", and nothing for a name that does not begin with the word.
inline std::optional<int> floor_in_name(std::string_view layer, std::string_view word) {
  const std::string name = folded(layer);
  if (name == word) return 0;
  const std::optional<int> floor = number_after(name, say({word, " "}));
  return floor < max_floors ? floor : std::nullopt;
}

class TerrainReader {
 public:
  // The game's own tiles are added to `legend`.
  TerrainReader(Importing& importing, const EditorFile& file, const Mapping& mapping,
                Legend& legend)
      : importing_(importing),
        file_(file),
        mapping_(mapping),
        legend_(legend),
        meanings_(file.tilesets.size()) {
    for (std::size_t tileset = 0; tileset < file.tilesets.size(); ++tileset) {
      for (const auto& [id, tile] : file.tilesets[tileset].tiles)
        meanings_[tileset][id] = meaning_of(file.tilesets[tileset], id, tile);
      for (const auto& [line, meant] : mapping.tiles) {
        const std::optional<int> id = number_after(line, "#");
        if (id && !file.tilesets[tileset].values)
          meanings_[tileset][*id] = {named("tile " + line.substr(1), meant), true,
                                     meant == "ignore"};
      }
    }
  }

  // By Tile: whether the tileset draws other tiles, such as doors, with its picture too.
  ById<bool, 256> shared = {};

  struct Meaning {
    std::optional<Tile> tile = {};
    bool named = false;  // It has a class, or is an IntGrid value, so it is not mere art.
    bool ignored = false;
  };

  // The layers that count.
  [[nodiscard]] std::vector<const EditorLayer*> layers_of(const EditorMap& map) const {
    std::vector<const EditorLayer*> layers;
    for (const EditorLayer& layer : map.layers) {
      if (!mapping_.ignores(layer.name)) layers.push_back(&layer);
    }
    return layers;
  }

  // Puts the map's cells into `tiles`, each moved by `shift`.
  void read(const EditorMap& map, const std::vector<const EditorLayer*>& layers, Grid<Tile>& tiles,
            Point shift) {
    const std::string place =
        say({file_.path, file_.maps.size() > 1 ? ": " + printable(map.name) : ""});
    const std::optional<Tile> otherwise = built_in_tile(mapping_.otherwise);
    tiles.fill(rect_at(map.area.corner() + shift, map.area.size()), otherwise.value_or(Tile::edge));
    Grid<bool> told(map.area.size());
    for (const EditorLayer* layer : layers) {
      const std::optional<Tile> whole =
          named(layer->name, Mapping::look_up(mapping_.layers, layer->name));
      each_cell(map, *layer, [&](Point at, ArtCell cell) {
        const Meaning own = meaning_of(cell);
        const std::optional<Tile> tile = own.tile ? own.tile : own.ignored ? std::nullopt : whole;
        if (!tile && own.named && !own.ignored) refuse(place, *layer, at, cell);
        if (!tile) return;
        if (layer->off_grid)
          importing_.refuse({place, ": the layer ", in_quotes(layer->name),
                             " is off the grid, so it cannot give the terrain"});
        tiles[at + shift] = *tile;
        told[at - map.area.corner()] = true;
      });
    }
    // Beside a layer called terrain, as in an export, what has no class is art.
    const auto is_terrain = [](const EditorLayer* layer) {
      return floor_in_name(layer->name, "terrain").has_value();
    };
    const bool has_terrain =
        mapping_.layers.empty() && std::any_of(layers.begin(), layers.end(), is_terrain);
    for (std::size_t i = 0; i < layers.size() && !otherwise; ++i) {
      if (has_terrain && !is_terrain(layers[i])) continue;
      each_cell(map, *layers[i], [&](Point at, ArtCell cell) {
        if (!told[at - map.area.corner()] && !meaning_of(cell).ignored)
          refuse(place, *layers[i], at, cell);
      });
    }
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

  [[nodiscard]] Meaning meaning_of(ArtCell cell) const {
    const auto found = meanings_[cell.tileset()].find(cell.id());
    return found != meanings_[cell.tileset()].end()
               ? found->second
               : Meaning{.named = file_.tilesets[cell.tileset()].values};
  }

 private:
  std::optional<Tile> own(CustomTile wanted) {
    if (wanted.symbol == '/' && wanted.name[0] > ' ' && wanted.name[0] <= '~')
      wanted.symbol = wanted.name[0];
    const Result<Tile> tile = own_tile(legend_, std::move(wanted));
    if (!tile) importing_.refuse({file_.path, ": ", tile.error().message});
    return tile ? std::optional(*tile) : std::nullopt;
  }

  // `meant` is one of Warren's tiles, or a trait for a tile of the game's own that is called
  // `name`.
  std::optional<Tile> named(std::string_view name, std::string_view meant) {
    const std::optional<CustomTile> wanted = tile_with_trait(folded(name), meant);
    if (!wanted) return built_in_tile(meant);
    const std::optional<Tile> usual = built_in_tile(wanted->name);
    if (!usual && !wanted->name.empty()) return own(*wanted);
    importing_.refuse({file_.path, ": ", in_quotes(name),
                       " cannot name a tile of the game's own; map it to one of Warren's"});
    return std::nullopt;
  }

  Meaning meaning_of(const EditorTileset& tileset, int id, const EditorTile& tile) {
    std::string name(trimmed(tile.type));
    std::string_view meant = name.empty() ? "" : Mapping::look_up(mapping_.tiles, name);
    if (meant.empty() && tileset.values)
      meant = Mapping::look_up(mapping_.tiles, std::to_string(id));
    if (name.empty() && tileset.values) name = std::to_string(id);
    if (name.empty()) return {};
    if (!meant.empty()) return {named(name, meant), true, meant == "ignore"};
    PropertyReader has(importing_, tile.properties,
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
    return {found, true};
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
                       key, " is; say so in warren-mapping.json beside the map, as in {\"",
                       name.empty() ? "layers" : "tiles", "\": {", key,
                       ": \"wall\"}, \"otherwise\": \"floor\"}"});
  }

  Importing& importing_;
  const EditorFile& file_;
  const Mapping& mapping_;
  Legend& legend_;
  std::vector<std::map<int, Meaning>> meanings_;  // By tileset and id.
};

}  // namespace warren::detail
