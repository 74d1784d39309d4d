// What a Tiled map of a dungeon holds, whichever of its two file formats it goes into.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "warren/io/tileset.hpp"
#include "warren/query/autotile.hpp"

namespace warren::detail {

struct TiledProperty {
  std::string_view name = {};
  std::string_view type = {};  // "string", "int" or "bool".
  std::string value = {};
};

struct TiledProperties {
  std::vector<TiledProperty> all = {};

  // Empty text is left out.
  void text(std::string_view name, std::string_view value) {
    if (!value.empty()) all.push_back({name, "string", std::string(value)});
  }
  void number(std::string_view name, int value) {
    all.push_back({name, "int", std::to_string(value)});
  }
  void flag(std::string_view name, bool value) {
    all.push_back({name, "bool", value ? "true" : "false"});
  }
};

struct TiledObject {
  std::string name = {};
  std::string_view type = {};
  Rect area = {};  // In tiles.
  TiledProperties properties = {};
};

inline constexpr auto object_layer_words = words("rooms", "doors", "markers");

struct TiledMap {
  const Dungeon* dungeon = nullptr;
  Size size = {};  // Holds the largest floor.
  Atlas atlas = {};
  std::array<std::vector<int>, 256> ids = {};  // By Tile.
  std::vector<Tile> described = {};            // The tiles that the tileset gives a type.
  TiledProperties properties = {};
  // By floor, then by layer: a room's id, a link's id and one of its doors, or a marker's index.
  std::vector<std::array<std::vector<std::array<std::uint32_t, 2>>, 3>> objects = {};
  std::size_t object_count = 0;

  [[nodiscard]] Rect pixels(Rect tiles) const {
    const auto [across, down] = atlas.tile_size;
    return {tiles.x * across, tiles.y * down, tiles.width * across, tiles.height * down};
  }
};

inline std::string layer_name(std::size_t floor, std::string_view layer) {
  return floor == 0 ? std::string(layer) : fmt::format("{} {}", layer, floor);
}

// Tiled's number for a cell: the tile's id plus one, or 0 if it is empty. An obstacle or one of the
// game's own tiles joins up with its own kind, and the rest as autotile.hpp says.
inline int gid_at(const TiledMap& map, std::size_t floor, Point at) {
  const Grid<Tile>& tiles = map.dungeon->floors[floor];
  if (!tiles.contains(at)) return 0;
  const Tile tile = tiles[at];
  const std::vector<int>& ids = map.ids[to_size(tile)];
  if (ids.size() < 2) return ids.empty() ? 0 : ids[0] + 1;
  const auto pick = [&](const auto& alike) {
    return ids[(ids.size() == 16 ? autotile_16(alike, at) : autotile_47(alike, at)).rank] + 1;
  };
  if (tile < Tile::pit) return pick(map_of(*map.dungeon, to_int(floor)));
  return pick(map_of(tiles, [tile](Tile other) { return other == tile; }));
}

inline TiledObject room_object(const Graph& graph, RoomId id) {
  const Room& room = graph.rooms[id];
  TiledProperties has;
  has.text("role", graph.names[room.role]);
  has.text("template", graph.names[room.template_name]);
  has.number("depth", room.depth);
  has.number("tier", room.tier);
  has.number("intensity", room.intensity);
  has.flag("critical", room.critical);
  if (room.shutter != Shutter::none) has.text("shutter", shutter_words[to_size(room.shutter)]);
  return {graph.label(id), "room", room.bounds, std::move(has)};
}

inline TiledObject door_object(const Graph& graph, LinkId id, std::size_t which) {
  const Link& link = graph.links[id];
  const Door& door = graph.doors_of(link)[which];
  TiledProperties has;
  has.number("link", to_int(id));
  has.text("from", graph.label(link.from));
  has.text("to", graph.label(link.to));
  has.text("faces", side_words[to_size(door.faces)]);
  has.text("key", graph.names[link.key]);
  std::string needs;
  for (const Name item : graph.needs_of(link)) {
    needs += fmt::format("{}{}", needs.empty() ? "" : "\n", graph.names[item]);
  }
  has.text("needs", needs);
  has.text("toggle", graph.names[link.toggle]);
  if (link.toggle != Name::none) has.flag("on", link.on);
  if (link.one_way) has.flag("one_way", true);
  return {{}, link_words[to_size(link.kind)], rect_at(door.at.point()), std::move(has)};
}

inline TiledObject marker_object(const Graph& graph, const Marker& marker) {
  TiledProperties has;
  has.text("room", graph.label(marker.room));
  has.flag("blocks", marker.blocks);
  has.number("value", marker.value);
  return {std::string(graph.names[marker.name]), marker_words[to_size(marker.kind)],
          rect_at(marker.at.point()), std::move(has)};
}

template <class Visit>
void each_object(const TiledMap& map, std::size_t floor, std::size_t layer, Visit visit) {
  const Graph& graph = map.dungeon->graph;
  for (const auto& [id, door] : map.objects[floor][layer]) {
    visit(layer == 0   ? room_object(graph, id)
          : layer == 1 ? door_object(graph, id, door)
                       : marker_object(graph, map.dungeon->markers[id]));
  }
}

inline Result<void> choose_ids(TiledMap& map, const std::optional<Atlas>& own) {
  const Legend& legend = map.dungeon->legend;
  if (!own) {
    map.atlas = {.image = std::string(default_tileset_name), .image_size = default_tileset_size};
    for (std::size_t value = 0; value < map.ids.size(); ++value) {
      const auto tile = static_cast<Tile>(value);
      if (!legend.describes(tile)) continue;
      map.ids[value] = {default_id(tile)};
      map.described.push_back(tile);
    }
    return {};
  }
  if (auto ok = validate_atlas(*own); !ok) return ok;
  map.atlas = *own;
  std::array<bool, 256> used = {};
  for (const Grid<Tile>& floor : map.dungeon->floors) {
    for (const Tile tile : floor.cells()) used[to_size(tile)] = true;
  }
  std::vector<std::string> missing;
  for (std::size_t value = 0; value < used.size(); ++value) {
    if (!used[value]) continue;
    const std::string name = folded(legend.name(static_cast<Tile>(value)));
    for (const AtlasTile& tile : own->tiles) {
      if (folded(tile.name) == name) map.ids[value] = tile.ids;
    }
    if (value > 0 && map.ids[value].empty()) missing.push_back(in_quotes(name));
  }
  if (missing.empty()) return {};
  return malformed({"the dungeon has ", listed(missing), ", which the atlas's tiles lack"});
}

// The map points into the document.
inline Result<TiledMap> plan_map(const Document& document, const std::optional<Atlas>& atlas) {
  if (auto ok = validate_with_tiles(document); !ok) return ok.error();
  const Dungeon& dungeon = document.dungeon;
  const Graph& graph = dungeon.graph;
  TiledMap map = {.dungeon = &dungeon};
  for (const Grid<Tile>& floor : dungeon.floors) {
    map.size = rect_at({}, map.size).joined(floor.bounds()).size();
  }
  if (auto ok = size_in_range(map.size, {1, 1}, "tile", to_int(dungeon.floors.size())); !ok) {
    return ok.error();
  }
  if (auto ok = choose_ids(map, atlas); !ok) return ok.error();

  // Strings, since Tiled's int has 32 bits.
  map.properties.text("recipe", document.recipe);
  map.properties.text("seed", document.seed);
  if (const auto& window = dungeon.window) {
    map.properties.text("window", fmt::format("{},{}", window->x, window->y));
  }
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
  return map;
}

}  // namespace warren::detail
