// Checks a dungeon and its atlas, and works out the Tiled map of them.
#pragma once

#include <map>
#include <set>

#include "warren/io/detail/json/gravity.hpp"
#include "warren/io/detail/phrases.hpp"
#include "warren/io/detail/tiled/plan_art.hpp"
#include "warren/io/detail/tiled/shared_tiles.hpp"
#include "warren/query/collision.hpp"

namespace warren::detail {

inline void find_stuffs(TiledMap& map) {
  const Legend& legend = map.dungeon->legend;
  const side::Stuffs stuffs(legend);
  for (std::size_t value = 0; value < map.stuffs.size(); ++value) {
    const auto tile = static_cast<Tile>(value);
    map.stuffs[value] = map.dungeon->gravity    ? stuffs[tile]
                        : legend.walkable(tile) ? side::Stuff::air
                                                : side::Stuff::solid;
  }
}

inline void use_default_tileset(TiledMap& map) {
  const Legend& legend = map.dungeon->legend;
  map.atlas = {.image = std::string(default_tileset_name), .image_size = default_tileset_size};
  for (std::size_t value = 0; value < map.ids.size(); ++value) {
    const auto tile = static_cast<Tile>(value);
    if (!legend.describes(tile)) continue;
    const side::Stuff stuff = map.stuffs[value];
    const bool pictured = stuff > side::Stuff::solid &&
                          is_among(legend.name(tile), words("platform", "ladder", "spikes"));
    map.ids[value] = {pictured ? default_id(stuff) : default_id(tile)};
    map.described.push_back(
        {map.ids[value][0], map.name("tile", legend.name(tile)), legend.walkable(tile), tile});
  }
}

// A collision shape belongs to a place in the image, so all tiles drawn from one must agree on it.
// But a secret door may be drawn as a wall, and is then as solid as one until the game opens it.
inline void describe_atlas(TiledMap& map) {
  const Legend& legend = map.dungeon->legend;
  std::map<int, Tile> drawn;
  std::set<int> shared;
  for (std::size_t value = 0; value < map.ids.size(); ++value) {
    const auto tile = static_cast<Tile>(value);
    for (const int id : map.ids[value]) {
      if (id == no_tile) continue;
      const Tile first = drawn.emplace(id, tile).first->second;
      if (first != tile) shared.insert(id);
      if ((!map.portable && !map.dungeon->gravity) || map.stuffs[first] == map.stuffs[tile] ||
          (first == Tile::wall && tile == Tile::secret_door))
        continue;
      map.lose({"tiles ", in_quotes(legend.name(first)), " and ", in_quotes(legend.name(tile)),
                " share id ", id,
                map.dungeon->gravity ? ", so they look the same but play otherwise"
                                     : ", so both collide as the first does",
                "; give each an id"});
    }
  }
  for (const auto& [id, tile] : drawn) {
    map.described.push_back({id, map.name("tile", legend.name(tile)), legend.walkable(tile), tile,
                             shared.contains(id)});
  }
}

inline Result<void> use_atlas(TiledMap& map, const Atlas& atlas) {
  if (auto ok = validate_atlas(atlas); !ok) return ok;
  map.atlas = atlas;
  ById<bool, 256> used = {};
  for (const Grid<Tile>& floor : map.dungeon->floors) {
    for (const Tile tile : floor.cells()) used[tile] = true;
  }
  std::vector<std::string> missing;
  for (std::size_t value = 0; value < used.size(); ++value) {
    if (!used[value]) continue;
    const std::string name = folded(map.dungeon->legend.name(static_cast<Tile>(value)));
    for (const AtlasTile& tile : atlas.tiles) {
      if (folded(tile.name) == name) map.ids[value] = tile.ids;
    }
    if (value > 0 && map.ids[value].empty()) missing.push_back(in_quotes(name));
  }
  if (!missing.empty()) {
    return malformed({"the dungeon has ", listed(missing),
                      ", which the atlas's tiles lack. Other seeds may have more: ",
                      "the manual's exports.md lists them under \"The tiles of each recipe\""});
  }
  if (auto ok = map.portable ? validate_far_margins(atlas) : Result<void>(); !ok)
    map.lose({"Phaser would draw other tiles: ", ok.error().message});
  describe_atlas(map);
  return {};
}

// Each row's runs.
inline std::vector<Rect> platforms_of(const TiledMap& map, const Grid<Tile>& tiles) {
  std::vector<Rect> runs;
  for (const Point at : points_in(tiles.size())) {
    if (map.stuffs[tiles[at]] != side::Stuff::platform) continue;
    if (runs.empty() || runs.back().y != at.y || runs.back().right() != at.x)
      runs.push_back({at.x, at.y, 0, 1});
    ++runs.back().width;
  }
  return runs;
}

inline void add_collision(TiledMap& map, Collision shapes) {
  ++map.object_layers;
  map.solid_rects.resize(map.objects.size());
  map.solid_outlines.resize(map.objects.size());
  for (std::size_t floor = 0; floor < map.objects.size(); ++floor) {
    const Grid<Tile>& grid = map.dungeon->floors[floor];
    const auto tiles =
        map_of(grid, [&](Tile tile) { return map.stuffs[tile] != side::Stuff::solid; });
    map.platforms.push_back(platforms_of(map, grid));
    if (shapes == Collision::rectangles) map.solid_rects[floor] = solid_rects(tiles);
    if (shapes == Collision::outlines) map.solid_outlines[floor] = solid_outlines(tiles);
    map.object_count += map.count_of(floor, 3);
  }
}

// A level is read without the spaces round a name, and XML has only signs for control characters.
// Two things that came back as one would change the verdict.
inline Result<void> validate_lock_names(const Dungeon& dungeon) {
  const Graph& graph = dungeon.graph;
  std::set<Name> names(graph.held.begin(), graph.held.end());
  for (const Marker& marker : dungeon.markers) {
    if (marker.kind >= MarkerKind::key && marker.kind <= MarkerKind::lever)
      names.insert(marker.name);
  }
  const auto add = [&](const auto& items) {
    for (const auto entry : items) names.insert(item_of(entry));
  };
  for (const Link& link : graph.links) {
    names.insert({link.key, link.toggle});
    add(graph.needs_of(link));
    add(unless_of(graph, link));
    each_alternative(graph, link, add);
  }
  names.erase(Name::none);
  std::map<std::string, Name> seen;
  for (const Name name : names) {
    const std::string_view text = trimmed(graph.names[name]);
    if (text.empty() || text.find(newline_sign) != text.npos)
      return malformed(
          {"a map cannot hold the name ", in_quotes(graph.names[name]), "; rename it"});
    const auto [other, added] = seen.emplace(xml_text(text), name);
    if (!added)
      return malformed({"a map cannot tell ", in_quotes(graph.names[other->second]), " from ",
                        in_quotes(graph.names[name]), "; rename one"});
  }
  return {};
}

// The map points into the document and the options.
inline Result<TiledMap> plan_map(const Document& document, const TiledOptions& options,
                                 bool for_ldtk = false) {
  if (auto ok = validate_with_tiles(document); !ok) return ok.error();
  if (auto ok = validate_fields(document.dungeon.graph); !ok) return ok.error();
  if (auto ok = validate_lock_names(document.dungeon); !ok) return ok.error();
  const Dungeon& dungeon = document.dungeon;
  const Graph& graph = dungeon.graph;
  TiledMap map = {
      .dungeon = &dungeon, .portable = options.portable && !for_ldtk, .for_ldtk = for_ldtk};
  for (const Grid<Tile>& floor : dungeon.floors) {
    map.size = rect_at({}, map.size).joined(floor.bounds()).size();
  }
  if (auto ok = size_in_range(map.size, {1, 1}, "tile", to_int(dungeon.floors.size())); !ok) {
    return ok.error();
  }
  find_stuffs(map);
  if (!options.atlas) {
    use_default_tileset(map);
  } else if (auto ok = use_atlas(map, *options.atlas); !ok) {
    return ok.error();
  } else if (!options.folder.empty() || (for_ldtk && is_absolute(map.atlas.image))) {
    map.atlas.image = path_in_map(map, options, map.atlas.image);
  }

  if (auto ok = options.templates ? add_art(map, options) : Result<void>(); !ok) return ok.error();

  // Strings, since Tiled's int has 32 bits.
  map.properties.text("recipe", document.recipe);
  map.properties.text("seed", document.seed);
  map.properties.text(
      "held", item_lines(graph, std::span<const Name>(graph.held.data(), graph.held.size())));
  if (dungeon.moves != 4) map.properties.number("moves", dungeon.moves);
  if (const auto& window = dungeon.window) {
    map.properties.text("window", fmt::format("{},{}", window->x, window->y));
  }
  std::string openings;
  for (const Position at : dungeon.openings)
    openings += fmt::format("{}{},{},{}", openings.empty() ? "" : "\n", at.x, at.y, at.floor);
  map.properties.text("openings", openings);
  std::string doubts;
  for (const Doubt& doubt : graph.doubts) {
    if (doubt.kind != DoubtKind::gravity || !dungeon.gravity)
      doubts += (doubts.empty() ? "" : "\n") + doubt.message;
  }
  if (dungeon.gravity) map.properties.text("gravity", gravity_json(*dungeon.gravity));
  map.properties.text("doubts", doubts);
  if (!for_ldtk) map.properties.text("shared_tiles", shared_tiles_json(map));
  map.objects.resize(dungeon.floors.size());
  const auto add = [&](Position at, std::size_t layer, std::uint32_t id, std::uint32_t door = 0) {
    map.objects[to_size(at.floor)][layer].push_back({id, door});
    ++map.object_count;
  };
  for (RoomId id = 0; id < graph.rooms.size(); ++id) add(graph.rooms[id].at, 0, id);
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const std::span<const Door> doors = graph.doors_of(graph.links[id]);
    for (std::uint32_t i = 0; i < doors.size(); ++i) add(doors[i].at, 1, id, i);
  }
  for (std::uint32_t i = 0; i < dungeon.markers.size(); ++i) add(dungeon.markers[i].at, 2, i);
  if (options.collision != Collision::none) add_collision(map, options.collision);
  if (!map.art.properties.empty()) SpotSettler(map, options).settle();
  return map;
}

inline void tell_losses(const TiledMap& map, const TiledOptions& options) {
  for (const std::string& loss : map.losses) {
    if (options.warn) options.warn(loss);
  }
}

}  // namespace warren::detail
