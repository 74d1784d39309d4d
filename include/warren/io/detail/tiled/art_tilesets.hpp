// The tilesets of the rooms' art and the looks of its layers, as XML and as JSON.
#pragma once

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/output.hpp"
#include "warren/io/detail/tiled/properties.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

inline double opacity_of(const ArtLook& look) { return look.opacity * look.alpha / 1e4; }

inline void print_xml(Output& out, const ArtLook& look) {
  if (opacity_of(look) < 1) out.print(R"( opacity="{}")", opacity_of(look));
  if (!look.tint.empty()) out.print(R"( tintcolor="{}")", xml_text(look.tint));
  if (!look.blend.empty()) out.print(R"( mode="{}")", xml_text(look.blend));
  if (look.offset != Point{})
    out.print(R"( offsetx="{}" offsety="{}")", look.offset.x, look.offset.y);
}

// All but the opacity, which every layer has.
inline void print_json(Output& out, const ArtLook& look) {
  if (!look.tint.empty()) out.print(",\"tintcolor\":{}", json_string(look.tint));
  if (!look.blend.empty()) out.print(",\"mode\":{}", json_string(look.blend));
  if (look.offset != Point{})
    out.print(R"(,"offsetx":{},"offsety":{})", look.offset.x, look.offset.y);
}

inline void print_xml(Output& out, const ArtShape& shape, std::size_t id,
                      const TiledProperties& has) {
  out.print(R"(<object id="{}" x="{}" y="{}" width="{}" height="{}")", id, shape.x, shape.y,
            shape.width, shape.height);
  if (shape.rotation != 0) out.print(R"( rotation="{}")", shape.rotation);
  if (shape.form.empty() && has.all.empty()) return out.put("/>");
  out.put('>');
  print_xml(out, has);
  if (shape.form.empty()) return out.put("</object>");
  out.print("<{}", shape.form);
  std::string_view before;
  if (shape.has_points()) out.put(" points=\"");
  for (const auto& [x, y] : shape.points) out.print("{}{},{}", std::exchange(before, " "), x, y);
  out.put(shape.has_points() ? "\"/></object>" : "/></object>");
}

inline void print_xml(Output& out, const std::vector<ArtShape>& shapes,
                      const TiledProperties& each_has = {}) {
  if (shapes.empty()) return;
  out.put(R"(<objectgroup draworder="index">)");
  for (std::size_t i = 0; i < shapes.size(); ++i) print_xml(out, shapes[i], i + 1, each_has);
  out.put("</objectgroup>");
}

inline void print_json(Output& out, const ArtShape& shape, std::size_t id,
                       const TiledProperties& has) {
  out.print(R"({{"id":{},"name":"","type":"","x":{},"y":{},"width":{},"height":{},"rotation":{},)"
            R"("visible":true)",
            id, shape.x, shape.y, shape.width, shape.height, shape.rotation);
  print_json(out, has);
  if (!shape.form.empty()) out.print(",\"{}\":{}", shape.form, shape.has_points() ? "[" : "true");
  std::string_view before;
  for (const auto& [x, y] : shape.points)
    out.print(R"({}{{"x":{},"y":{}}})", std::exchange(before, ","), x, y);
  out.put(shape.has_points() ? "]}" : "}");
}

inline void print_json(Output& out, const std::vector<ArtShape>& shapes,
                       const TiledProperties& each_has = {}) {
  if (shapes.empty()) return;
  out.put(R"(,"objectgroup":{"name":"","type":"objectgroup","x":0,"y":0,"opacity":1,)"
          R"("visible":true,"draworder":"index","objects":[)");
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    if (i > 0) out.put(',');
    print_json(out, shapes[i], i + 1, each_has);
  }
  out.put("]}");
}

// A collection's ids have gaps, and its count does not.
inline std::size_t tile_count(const ArtTileset& art) {
  return art.image.empty() ? art.tiles.size() : to_size(art.count);
}

inline bool is_cropped(const ArtTile& tile) {
  return !tile.image.empty() && tile.part != rect_at({}, tile.image_size);
}

inline void print_xml(Output& out, const ArtTileset& art, int first_gid) {
  out.print(R"( <tileset firstgid="{}" name="{}" tilewidth="{}" tileheight="{}" spacing="{}" )"
            R"(margin="{}" tilecount="{}" columns="{}"{}>)",
            first_gid, xml_text(art.name), art.tile_size.width, art.tile_size.height, art.spacing,
            art.margin, tile_count(art), art.tiled_grid().width,
            art.fills_cell ? R"( tilerendersize="grid")" : "");
  if (art.offset != Point{})
    out.print("\n  <tileoffset x=\"{}\" y=\"{}\"/>", art.offset.x, art.offset.y);
  const auto print_image = [&](const std::string& path, Size size) {
    if (path.empty()) return;
    out.print("\n  <image source=\"{}\"", xml_text(path));
    if (!art.clear_colour.empty()) out.print(" trans=\"{}\"", xml_text(art.clear_colour));
    out.print(R"( width="{}" height="{}"/>)", size.width, size.height);
  };
  print_image(art.image, art.image_size);
  for (const auto& [id, tile] : art.tiles) {
    out.print("\n  <tile id=\"{}\"", id);
    if (is_cropped(tile))
      out.print(R"( x="{}" y="{}" width="{}" height="{}")", tile.part.x, tile.part.y,
                tile.part.width, tile.part.height);
    out.put('>');
    print_image(tile.image, tile.image_size);
    print_xml(out, tile.shapes);
    if (!tile.frames.empty()) out.put("<animation>");
    for (const auto& [shown, time] : tile.frames)
      out.print(R"(<frame tileid="{}" duration="{}"/>)", shown, time);
    out.put(tile.frames.empty() ? "</tile>" : "</animation></tile>");
  }
  out.put("\n </tileset>\n");
}

inline void print_json(Output& out, const ArtTileset& art, int first_gid) {
  out.print(R"(,{{"firstgid":{},"name":{},"tilewidth":{},"tileheight":{},"spacing":{},"margin":{},)"
            R"("tilecount":{},"columns":{})",
            first_gid, json_string(art.name), art.tile_size.width, art.tile_size.height,
            art.spacing, art.margin, tile_count(art), art.tiled_grid().width);
  const auto print_image = [&](const std::string& path, Size size) {
    if (!path.empty())
      out.print(R"(,"image":{},"imagewidth":{},"imageheight":{})", json_string(path), size.width,
                size.height);
  };
  print_image(art.image, art.image_size);
  if (!art.clear_colour.empty())
    out.print(",\"transparentcolor\":{}", json_string('#' + art.clear_colour));
  if (art.fills_cell) out.put(R"(,"tilerendersize":"grid")");
  if (art.offset != Point{})
    out.print(R"(,"tileoffset":{{"x":{},"y":{}}})", art.offset.x, art.offset.y);
  std::string_view before = ",\"tiles\":[";
  for (const auto& [id, tile] : art.tiles) {
    out.print("{}\n{{\"id\":{}", std::exchange(before, ","), id);
    print_image(tile.image, tile.image_size);
    if (is_cropped(tile))
      out.print(R"(,"x":{},"y":{},"width":{},"height":{})", tile.part.x, tile.part.y,
                tile.part.width, tile.part.height);
    print_json(out, tile.shapes);
    std::string_view ahead = ",\"animation\":[";
    for (const auto& [shown, time] : tile.frames)
      out.print(R"({}{{"tileid":{},"duration":{}}})", std::exchange(ahead, ","), shown, time);
    out.put(tile.frames.empty() ? "}" : "]}");
  }
  out.put(art.tiles.empty() ? "}" : "]}");
}

}  // namespace warren::detail
