#pragma once

#include "warren/io/detail/tiled/parts.hpp"
#include "warren/io/tiled.hpp"

namespace warren {

WARREN_API Result<void> write_tmx(const Document& document, const Sink& sink,
                                  const TiledOptions& options) {
  using namespace detail;
  const Result<TiledMap> planned = plan_map(document, options);
  if (!planned) return planned.error();
  const TiledMap& map = *planned;
  tell_losses(map, options);
  Output out(sink);
  out.put("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  out.print(R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" )"
            R"(height="{}" tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="{}" )"
            R"(nextobjectid="{}">)",
            map.size.width, map.size.height, map.atlas.tile_size.width, map.atlas.tile_size.height,
            map.layer_count() + 1, map.object_count + 1);
  print_xml(out, map.properties);
  out.end_line();
  print_xml_tileset(out, map);
  std::size_t layers = 0;
  std::size_t objects = 0;
  for (std::size_t floor = 0; floor < map.objects.size(); ++floor) {
    const std::string_view hidden = floor == 0 ? "" : R"( visible="0")";
    for (std::size_t layer = 0; layer < map.tile_layers(); ++layer) {
      out.print(R"( <layer id="{}" name="{}" width="{}" height="{}"{})", ++layers,
                xml_text(tile_layer_name(map, floor, layer)), map.size.width, map.size.height,
                hidden);
      print_xml(out, look_of(map, layer));
      out.put('>');
      print_xml(out, terrain_properties(map, floor, layer));
      out.put("\n  <data encoding=\"csv\">\n");
      print_gids(out, map, floor, layer);
      out.put("</data>\n </layer>\n");
    }
    for (std::size_t layer = 0; layer < map.object_layers; ++layer) {
      out.print(" <objectgroup id=\"{}\" name=\"{}\"{}>\n", ++layers,
                layer_name(floor, object_layer_words[layer]), hidden);
      each_object(map, floor, layer, [&](const TiledObject& object) {
        const Rect area = map.pixels(object.area);
        out.print(R"(  <object id="{}" name="{}" type="{}" x="{}" y="{}" width="{}" height="{}">)",
                  ++objects, xml_text(object.name), object.type, area.x, area.y, area.width,
                  area.height);
        print_xml(out, object.properties);
        print_xml_outline(out, map, object.outline);
        out.put("</object>");
        out.end_line();
      });
      out.put(" </objectgroup>\n");
    }
  }
  out.put("</map>\n");
  out.flush();
  return {};
}

WARREN_API Result<void> write_tmj(const Document& document, const Sink& sink,
                                  const TiledOptions& options) {
  using namespace detail;
  const Result<TiledMap> planned = plan_map(document, options);
  if (!planned) return planned.error();
  const TiledMap& map = *planned;
  tell_losses(map, options);
  Output out(sink);
  out.print(R"({{"type":"map","version":"1.8","tiledversion":"1.8.0","orientation":"orthogonal",)"
            R"("renderorder":"right-down","width":{},"height":{},"tilewidth":{},"tileheight":{},)"
            R"("infinite":false,"nextlayerid":{},"nextobjectid":{})",
            map.size.width, map.size.height, map.atlas.tile_size.width, map.atlas.tile_size.height,
            map.layer_count() + 1, map.object_count + 1);
  print_json(out, map.properties);
  out.put(",\n\"tilesets\":[");
  print_json_tileset(out, map);
  out.put("],\n\"layers\":[");
  std::size_t layers = 0;
  std::size_t objects = 0;
  for (std::size_t floor = 0; floor < map.objects.size(); ++floor) {
    const auto open_layer = [&](const std::string& name, std::string_view type, double opacity) {
      out.put(layers++ == 0 ? "\n" : ",\n");
      out.print(R"({{"id":{},"name":{},"type":"{}","x":0,"y":0,"opacity":{},"visible":{},)", layers,
                json_string(name), type, opacity, floor == 0);
    };
    for (std::size_t layer = 0; layer < map.tile_layers(); ++layer) {
      open_layer(tile_layer_name(map, floor, layer), "tilelayer", opacity_of(look_of(map, layer)));
      out.print("\"width\":{},\"height\":{},\"data\":[", map.size.width, map.size.height);
      print_gids(out, map, floor, layer);
      out.put(']');
      print_json(out, look_of(map, layer));
      print_json(out, terrain_properties(map, floor, layer));
      out.put('}');
    }
    for (std::size_t layer = 0; layer < map.object_layers; ++layer) {
      open_layer(layer_name(floor, object_layer_words[layer]), "objectgroup", 1);
      out.put(R"("draworder":"topdown","objects":[)");
      const std::size_t before = objects;
      each_object(map, floor, layer, [&](const TiledObject& object) {
        if (objects++ > before) out.put(',');
        out.end_line();
        const Rect area = map.pixels(object.area);
        out.print(R"({{"id":{},"name":{},"type":"{}","x":{},"y":{},"width":{},"height":{},)"
                  R"("rotation":0,"visible":true)",
                  objects, json_string(object.name), object.type, area.x, area.y, area.width,
                  area.height);
        print_json(out, object.properties);
        print_json_outline(out, map, object.outline);
        out.put('}');
      });
      out.put("]}");
    }
  }
  out.put("]}\n");
  out.flush();
  return {};
}

WARREN_API Result<std::string> to_tmx(const Document& document, const TiledOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_tmx(document, sink, options); });
}

WARREN_API Result<std::string> to_tmj(const Document& document, const TiledOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_tmj(document, sink, options); });
}

}  // namespace warren
