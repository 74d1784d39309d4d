// The cells and tileset of a Tiled map, as XML and as JSON.
#pragma once

#include "warren/io/detail/tiled/art_tilesets.hpp"
#include "warren/io/detail/tiled/plan.hpp"

namespace warren::detail {

// Layer 0 is the terrain, and the art follows.
inline void print_gids(Output& out, const TiledMap& map, std::size_t floor, std::size_t layer) {
  for (int y = 0; y < map.size.height; ++y) {
    for (int x = 0; x < map.size.width; ++x) {
      const fmt::format_int digits(
          layer == 0          ? to_u32(gid_at(map, floor, {x, y}))
          : map.is_top(layer) ? to_u32(top_gid_at(map, floor, {x, y}))
                              : gid_of(map, map.art.layers[layer - 1].floors[floor][{x, y}]));
      out.put({digits.data(), digits.size()});
      if (x + 1 < map.size.width || y + 1 < map.size.height) out.put(',');
    }
    out.end_line();
  }
}

inline std::string tile_layer_name(const TiledMap& map, std::size_t floor, std::size_t layer) {
  if (map.is_top(layer)) return layer_name(floor, top_layer);
  return layer_name(floor, layer == 0 ? "terrain" : map.art.layers[layer - 1].name);
}
inline ArtLook look_of(const TiledMap& map, std::size_t layer) {
  return layer == 0 || map.is_top(layer) ? ArtLook{} : map.art.layers[layer - 1].look;
}

inline bool is_one_way(const TiledMap& map, const TiledTile& tile) {
  return map.stuffs[tile.tile] == side::Stuff::platform;
}

// Of each of its collision shapes.
inline TiledProperties shape_properties(const TiledMap& map, const TiledTile& tile) {
  TiledProperties has;
  if (is_one_way(map, tile)) has.flag("one_way", true);
  return has;
}

inline std::vector<ArtShape> shapes_of(const TiledMap& map, const TiledTile& tile) {
  if (!map.portable || (map.stuffs[tile.tile] != side::Stuff::solid && !is_one_way(map, tile)))
    return {};
  const Size size = map.atlas.tile_size;
  return {{.width = 1.0 * size.width, .height = 1.0 * size.height}};
}

inline TiledProperties tile_properties(const TiledMap& map, const TiledTile& tile) {
  const Legend& legend = map.dungeon->legend;
  TiledProperties has;
  has.flag("walkable", tile.walkable);
  if (tile.tile >= Tile::first_custom) {
    has.text("symbol", std::string(1, legend.symbol(tile.tile)));
    if (legend.transparent(tile.tile) != tile.walkable) has.flag("transparent", !tile.walkable);
  }
  if (is_one_way(map, tile)) has.flag("one_way", true);
  if (tile.shared) has.flag("shared", true);
  return has;
}

// A line, since a polygon would be filled, and a room's loop is a hole.
inline void print_xml_outline(Output& out, const TiledMap& map, const std::vector<Point>& outline) {
  std::string_view before = R"(<polyline points=")";
  for (const Point corner : outline) {
    const Rect at = map.pixels(rect_at(corner));
    out.print("{}{},{}", std::exchange(before, " "), at.x, at.y);
  }
  if (!outline.empty()) out.put("\"/>");
}

inline void print_xml_tileset(Output& out, const TiledMap& map) {
  const Atlas& atlas = map.atlas;
  out.print(R"( <tileset firstgid="1" name="warren" tilewidth="{}" tileheight="{}" spacing="{}" )"
            R"(margin="{}" tilecount="{}" columns="{}">)",
            atlas.tile_size.width, atlas.tile_size.height, atlas.spacing, atlas.margin,
            grid_of(atlas).area(), grid_of(atlas).width);
  out.print("\n  <image source=\"{}\" width=\"{}\" height=\"{}\"/>\n", xml_text(atlas.image),
            atlas.image_size.width, atlas.image_size.height);
  for (const TiledTile& tile : map.described) {
    out.print(R"(  <tile id="{}" type="{}">)", tile.id, xml_text(tile.type));
    print_xml(out, tile_properties(map, tile));
    print_xml(out, shapes_of(map, tile), shape_properties(map, tile));
    out.put("</tile>\n");
  }
  out.put(" </tileset>\n");
  for (std::size_t i = 0; i < map.art.tilesets.size(); ++i)
    print_xml(out, map.art.tilesets[i], map.first_gids[i]);
}

inline void print_json_outline(Output& out, const TiledMap& map,
                               const std::vector<Point>& outline) {
  std::string_view before = R"(,"polyline":[)";
  for (const Point corner : outline) {
    const Rect at = map.pixels(rect_at(corner));
    out.print(R"({}{{"x":{},"y":{}}})", std::exchange(before, ","), at.x, at.y);
  }
  if (!outline.empty()) out.put(']');
}

inline void print_json_tileset(Output& out, const TiledMap& map) {
  const Atlas& atlas = map.atlas;
  out.print(
      R"({{"firstgid":1,"name":"warren","tilewidth":{},"tileheight":{},"spacing":{},)"
      R"("margin":{},"tilecount":{},"columns":{},"image":{},"imagewidth":{},"imageheight":{})",
      atlas.tile_size.width, atlas.tile_size.height, atlas.spacing, atlas.margin,
      grid_of(atlas).area(), grid_of(atlas).width, json_string(atlas.image), atlas.image_size.width,
      atlas.image_size.height);
  std::string_view before = ",\"tiles\":[";
  for (const TiledTile& tile : map.described) {
    out.print("{}\n{{\"id\":{},\"type\":{}", std::exchange(before, ","), tile.id,
              json_string(tile.type));
    print_json(out, tile_properties(map, tile));
    print_json(out, shapes_of(map, tile), shape_properties(map, tile));
    out.put('}');
  }
  out.put(map.described.empty() ? "}" : "]}");
  for (std::size_t i = 0; i < map.art.tilesets.size(); ++i)
    print_json(out, map.art.tilesets[i], map.first_gids[i]);
}

}  // namespace warren::detail
