// What a Tiled map of a dungeon holds, whichever of its two file formats it goes into.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <set>

#include "warren/io/detail/tiled/art.hpp"
#include "warren/io/detail/tiled/own_fields.hpp"
#include "warren/io/detail/tiled/properties.hpp"
#include "warren/io/tileset.hpp"
#include "warren/model/detail/conditions.hpp"
#include "warren/query/autotile.hpp"
#include "warren/query/detail/jumps/terrain.hpp"

namespace warren::detail {

struct TiledObject {
  std::string name = {};
  std::string_view type = {};
  Rect area = {};  // In tiles.
  TiledProperties properties = {};
  std::vector<Point> outline = {};  // From the corner of `area`, and back to it.
};

inline constexpr auto object_layer_words = words("rooms", "doors", "markers", "collision");

// What the tileset says of one place in its image.
struct TiledTile {
  int id = 0;
  std::string type = {};
  bool walkable = false;
  Tile tile = Tile::edge;
  bool shared = false;  // With tiles of higher values.
};

struct TiledMap {
  const Dungeon* dungeon = nullptr;
  bool portable = false;
  bool for_ldtk = false;
  Size size = {};  // Holds the largest floor.
  Atlas atlas = {};
  ById<std::vector<int>, 256> ids = {};  // By Tile.
  std::vector<TiledTile> described = {};
  TiledProperties properties = {};
  // By floor, then by layer: a room's id, a link's id and one of its doors, or a marker's index.
  std::vector<std::array<std::vector<std::array<std::uint32_t, 2>>, 3>> objects = {};
  std::size_t object_count = 0;
  std::size_t object_layers = 3;
  std::vector<std::vector<Rect>> solid_rects = {};  // By floor.
  std::vector<std::vector<std::vector<Point>>> solid_outlines = {};
  std::vector<std::vector<Rect>> platforms = {};
  ById<side::Stuff, 256> stuffs = {};  // By Tile. Seen from above, each is air or solid.
  MapArt art = {};
  std::vector<int> first_gids = {};  // By tileset of the art.
  mutable std::set<std::string> losses = {};

  // Notes what the file cannot hold.
  void lose(std::initializer_list<Word> words) const {
    if (losses.size() < 20) losses.insert(say(words));
  }

  // Of the objects in a layer.
  [[nodiscard]] std::size_t count_of(std::size_t floor, std::size_t layer) const {
    if (layer < 3) return objects[floor][layer].size();
    return layer < object_layers
               ? solid_rects[floor].size() + solid_outlines[floor].size() + platforms[floor].size()
               : 0;
  }

  // Of a floor: the terrain, the art, and the atlas's tiles over that if there are any.
  [[nodiscard]] std::size_t tile_layers() const {
    return 1 + art.layers.size() + (art.topped.empty() ? 0 : 1);
  }
  [[nodiscard]] bool is_top(std::size_t layer) const { return layer > art.layers.size(); }

  [[nodiscard]] std::size_t layer_count() const {
    return (tile_layers() + object_layers) * objects.size();
  }

  [[nodiscard]] Rect pixels(Rect tiles) const {
    const auto [across, down] = atlas.tile_size;
    return {tiles.x * across, tiles.y * down, tiles.width * across, tiles.height * down};
  }

  // Godot's importer reads any attribute that looks like a number as one, so in a portable map
  // such a name follows its type: "room 0". So does "room 0" itself, to keep the two apart.
  [[nodiscard]] std::string name(std::string_view type, std::string_view plain) const {
    if (!portable) return std::string(plain);
    const std::string prefix = fmt::format("{} ", type);
    const bool unclear = plain.find_first_of("+-.0123456789") == 0 || plain.starts_with(prefix);
    return (unclear ? prefix : "") + std::string(plain);
  }
  [[nodiscard]] std::string room_name(RoomId room) const {
    return name("room", dungeon->graph.label(room));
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
  const std::vector<int>& ids = map.ids[tile];
  if (ids.size() < 2) return ids.empty() ? 0 : ids[0] + 1;
  const auto pick = [&](const auto& alike) {
    return ids[(ids.size() == 16 ? autotile_16(alike, at) : autotile_47(alike, at)).rank] + 1;
  };
  if (tile < Tile::pit) return pick(map_of(*map.dungeon, to_int(floor)));
  return pick(map_of(tiles, [tile](Tile other) { return other == tile; }));
}

inline int top_gid_at(const TiledMap& map, std::size_t floor, Point at) {
  return map.art.topped[floor][at] ? gid_at(map, floor, at) : 0;
}

// Tiled keeps a turn in the top three bits.
inline std::uint32_t gid_of(const TiledMap& map, ArtCell cell) {
  if (!cell) return 0;
  const std::uint32_t turn = cell.turn();
  return to_u32(map.first_gids[cell.tileset()] + cell.id()) | (turn & 1) << 31 | (turn & 2) << 29 |
         (turn & 4) << 27;
}

inline TiledObject room_object(const TiledMap& map, RoomId id) {
  const Graph& graph = map.dungeon->graph;
  const Room& room = graph.rooms[id];
  TiledProperties has;
  has.text("role", graph.names[room.role]);
  // An object may have a template in Tiled's own sense, so pytmx reserves the word.
  has.text(map.portable ? "template_name" : "template", graph.names[room.template_name]);
  has.text("theme", graph.names[room.theme]);
  has.number("depth", room.depth);
  has.number("tier", room.tier);
  has.number("intensity", room.intensity);
  has.flag("critical", room.critical);
  if (map.dungeon->gravity) has.text("stands_at", say({room.at.point()}));
  if (room.forced) has.flag("forced", true);
  if (room.pockets) has.flag("pockets", true);
  if (room.shutter != Shutter::none) has.text("shutter", shutter_words[room.shutter]);
  for (const OwnField& field : graph.fields_of(room.fields)) has.all.push_back(property_of(field));
  return {map.room_name(id), "room", room.bounds, std::move(has)};
}

template <class Entry>
std::string item_lines(const Graph& graph, std::span<const Entry> items) {
  std::string lines;
  for (const Entry entry : items)
    lines += fmt::format("{}{}", lines.empty() ? "" : "\n",
                         replaced(graph.names[item_of(entry)], "\n", newline_sign));
  return lines;
}

inline std::string alternative_lines(const Graph& graph, const Link& link) {
  std::string lines;
  each_alternative(graph, link, [&](std::span<const Term> items) {
    lines += (lines.empty() ? "" : "\n\n") + item_lines(graph, items);
  });
  return lines;
}

inline TiledObject door_object(const TiledMap& map, LinkId id, std::size_t which) {
  const Graph& graph = map.dungeon->graph;
  const Link& link = graph.links[id];
  const Door& door = graph.doors_of(link)[which];
  TiledProperties has;
  has.number("link", to_int(id));
  has.text("from", map.room_name(link.from));
  has.text("to", map.room_name(link.to));
  has.text("faces", side_words[door.faces]);
  has.text("key", graph.names[link.key]);
  if (link.cost != 1) has.number("cost", link.cost);
  has.text("needs", item_lines(graph, graph.needs_of(link)));
  has.text("any_of", alternative_lines(graph, link));
  has.text("unless", item_lines(graph, unless_of(graph, link)));
  has.text("toggle", graph.names[link.toggle]);
  if (link.toggle != Name::none) has.flag("on", link.on);
  if (link.one_way) has.flag("one_way", true);
  for (const OwnField& field : graph.fields_of(link.fields)) has.all.push_back(property_of(field));
  return {{}, link_words[link.kind], rect_at(door.at.point()), std::move(has)};
}

inline TiledObject marker_object(const TiledMap& map, const Marker& marker) {
  TiledProperties has;
  has.text("room", map.room_name(marker.room));
  has.flag("blocks", marker.blocks);
  has.number("value", marker.value);
  has.text("own_kind", map.dungeon->graph.names[marker.own_kind]);
  const auto own = map.art.properties.find({marker.at.x, marker.at.y, marker.at.floor});
  const bool detailed = has_details(marker);
  if (detailed) has.flag("footprint", true);
  if (marker.facing) has.text("facing", side_words[*marker.facing]);
  if (marker.wave != 0) has.number("wave", marker.wave);
  for (std::size_t i = 0; own != map.art.properties.end() && i < own->second.size(); ++i) {
    std::string& name = has.all.emplace_back(own->second[i]).name;
    if (!detailed || !is_among(folded(name), words("footprint", "facing", "wave"))) continue;
    map.lose({"the property ", in_quotes(name), " is written as ", in_quotes("own_" + name),
              ", since a marker with a footprint reserves its name"});
    name.insert(0, "own_");
  }
  const std::string_view type = marker_words[marker.kind];
  return {map.name(type, map.dungeon->graph.names[marker.name]), type, marker.area(),
          std::move(has)};
}

template <class Visit>
void each_collider(const TiledMap& map, std::size_t floor, Visit visit) {
  for (const Rect box : map.solid_rects[floor]) visit(TiledObject{{}, "solid", box});
  for (const std::vector<Point>& loop : map.solid_outlines[floor]) {
    TiledObject object = {{}, "solid", rect_at(loop[0], {0, 0})};
    for (const Point corner : loop) object.outline.push_back(corner - loop[0]);
    object.outline.push_back({});
    visit(object);
  }
  for (const Rect run : map.platforms[floor]) {
    TiledObject object = {{}, "platform", run};
    object.properties.flag("one_way", true);
    if (map.portable) object.properties.flag("one_way_collision", true);  // As Godot calls it.
    visit(object);
  }
}

template <class Visit>
void each_object(const TiledMap& map, std::size_t floor, std::size_t layer, Visit visit) {
  if (layer == 3) return each_collider(map, floor, visit);
  for (const auto& [id, door] : map.objects[floor][layer]) {
    TiledObject object = layer == 0   ? room_object(map, id)
                         : layer == 1 ? door_object(map, id, door)
                                      : marker_object(map, map.dungeon->markers[id]);
    const std::vector<PropertyValue>& has = object.properties.all;
    const bool chosen = std::any_of(has.begin(), has.end(), [](const PropertyValue& value) {
      return value.name == "godot_node_type";
    });
    // Or it is a solid body.
    if (map.portable && !chosen) object.properties.text("godot_node_type", "area");
    visit(object);
  }
}

// In Godot, the walls of a hidden floor would still stop a player on the first. The top layer
// only repeats the terrain.
inline TiledProperties terrain_properties(const TiledMap& map, std::size_t floor,
                                          std::size_t layer) {
  TiledProperties has;
  if (map.portable && (floor > 0 || map.is_top(layer))) has.flag("collision_enabled", false);
  return has;
}

}  // namespace warren::detail
