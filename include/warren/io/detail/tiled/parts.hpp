// The cells, properties and tileset of a Tiled map, as XML and as JSON.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/io/detail/output.hpp"
#include "warren/io/detail/tiled/plan.hpp"

namespace warren::detail {

// Layer 0 is the terrain, and the art follows.
inline void print_gids(Output& out, const TiledMap& map, std::size_t floor, std::size_t layer) {
  for (int y = 0; y < map.size.height; ++y) {
    for (int x = 0; x < map.size.width; ++x) {
      const fmt::format_int digits(
          layer == 0 ? to_u32(gid_at(map, floor, {x, y}))
                     : gid_of(map, map.art.layers[layer - 1].floors[floor][{x, y}]));
      out.put({digits.data(), digits.size()});
      if (x + 1 < map.size.width || y + 1 < map.size.height) out.put(',');
    }
    out.end_line();
  }
}

inline std::string tile_layer_name(const TiledMap& map, std::size_t floor, std::size_t layer) {
  return layer_name(floor, layer == 0 ? "terrain" : map.art.layers[layer - 1].name);
}
inline double opacity_of(const TiledMap& map, std::size_t layer) {
  return layer == 0 ? 1 : map.art.layers[layer - 1].opacity / 100.0;
}

inline int columns_of(const ArtTileset& art) {
  return grid_of({{}, art.image_size, art.tile_size, art.margin, art.spacing}).width;
}

inline TiledProperties tile_properties(const TiledMap& map, const TiledTile& tile) {
  const Legend& legend = map.dungeon->legend;
  TiledProperties has;
  has.flag("walkable", tile.walkable);
  if (tile.tile >= Tile::first_custom) {
    has.text("symbol", std::string(1, legend.symbol(tile.tile)));
    if (legend.transparent(tile.tile) != tile.walkable) has.flag("transparent", !tile.walkable);
  }
  if (tile.shared) has.flag("shared", true);
  return has;
}

inline void print_xml(Output& out, const TiledProperties& properties) {
  if (properties.all.empty()) return;
  out.put("<properties>");
  for (const auto& [name, type, value] : properties.all) {
    out.print(R"(<property name="{}" type="{}" value="{}"/>)", xml_text(name), type,
              xml_text(value));
  }
  out.put("</properties>");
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
    if (map.portable && !tile.walkable) {
      out.print(R"(<objectgroup draworder="index">)"
                R"(<object id="1" x="0" y="0" width="{}" height="{}"/></objectgroup>)",
                atlas.tile_size.width, atlas.tile_size.height);
    }
    out.put("</tile>\n");
  }
  out.put(" </tileset>\n");
  for (std::size_t i = 0; i < map.art.tilesets.size(); ++i) {
    const ArtTileset& art = map.art.tilesets[i];
    out.print(R"( <tileset firstgid="{}" name="{}" tilewidth="{}" tileheight="{}" spacing="{}" )"
              R"(margin="{}" tilecount="{}" columns="{}">)",
              map.first_gids[i], xml_text(art.name), art.tile_size.width, art.tile_size.height,
              art.spacing, art.margin, art.count, columns_of(art));
    out.print("\n  <image source=\"{}\"", xml_text(art.image));
    if (!art.clear_colour.empty()) out.print(" trans=\"{}\"", xml_text(art.clear_colour));
    out.print(" width=\"{}\" height=\"{}\"/>\n </tileset>\n", art.image_size.width,
              art.image_size.height);
  }
}

// Some loaders refuse a space after a colon, and any key that they do not know.
inline void print_json(Output& out, const TiledProperties& properties) {
  if (properties.all.empty()) return;
  std::string_view before = ",\"properties\":[";
  for (const auto& [name, type, value] : properties.all) {
    out.print(R"({}{{"name":{},"type":"{}","value":{}}})", std::exchange(before, ","),
              json_string(name), type, type == "string" ? json_string(value) : value);
  }
  out.put(']');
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
    if (map.portable && !tile.walkable) {
      out.print(R"(,"objectgroup":{{"name":"","type":"objectgroup","x":0,"y":0,"opacity":1,)"
                R"("visible":true,"draworder":"index","objects":[{{"id":1,"name":"","type":"",)"
                R"("x":0,"y":0,"width":{},"height":{},"rotation":0,"visible":true}}]}})",
                atlas.tile_size.width, atlas.tile_size.height);
    }
    out.put('}');
  }
  out.put(map.described.empty() ? "}" : "]}");
  for (std::size_t i = 0; i < map.art.tilesets.size(); ++i) {
    const ArtTileset& art = map.art.tilesets[i];
    out.print(
        R"(,{{"firstgid":{},"name":{},"tilewidth":{},"tileheight":{},"spacing":{},"margin":{},)"
        R"("tilecount":{},"columns":{},"image":{},"imagewidth":{},"imageheight":{})",
        map.first_gids[i], json_string(art.name), art.tile_size.width, art.tile_size.height,
        art.spacing, art.margin, art.count, columns_of(art), json_string(art.image),
        art.image_size.width, art.image_size.height);
    if (!art.clear_colour.empty())
      out.print(",\"transparentcolor\":{}", json_string('#' + art.clear_colour));
    out.put('}');
  }
}

}  // namespace warren::detail
