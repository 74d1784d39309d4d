// The tilesets, the looks of layers and the typed properties in embedded rooms, out and in. A field
// is left out while it has its usual value.
#pragma once

#include "warren/io/detail/json/text.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

inline constexpr int most_art_pixels = 1 << 20;

inline std::string json_of_pair(Point at) { return fmt::format("[{},{}]", at.x, at.y); }
inline std::string json_of_pair(Size size) { return json_of_pair(Point{size.width, size.height}); }

inline std::string text_field(std::string_view key, std::string_view text) {
  return text.empty() ? "" : fmt::format(",\"{}\":{}", key, json_string(text));
}

template <class All, class Print>
std::string list_field(std::string_view key, const All& all, Print print) {
  return all.empty() ? "" : fmt::format(",\"{}\":{}", key, json_list(all, print));
}

inline std::string json_of_shape(const ArtShape& shape) {
  return fmt::format(
      R"({{"x":{},"y":{},"width":{},"height":{},"rotation":{}{}{}}})", shape.x, shape.y,
      shape.width, shape.height, shape.rotation, text_field("form", shape.form),
      list_field("points", shape.points,
                 [](auto at) { return fmt::format(R"({{"x":{},"y":{}}})", at[0], at[1]); }));
}

inline std::string json_of_tile(const std::pair<const int, ArtTile>& entry) {
  const ArtTile& tile = entry.second;
  std::string json = fmt::format("{{\"id\":{}", entry.first);
  json += list_field("shapes", tile.shapes, json_of_shape);
  json += list_field("frames", tile.frames,
                     [](auto frame) { return fmt::format("[{},{}]", frame[0], frame[1]); });
  if (!tile.image.empty()) {
    json += fmt::format(R"(,"image":{},"image_size":{},"corner":{},"size":{})",
                        json_string(tile.image), json_of_pair(tile.image_size),
                        json_of_pair(tile.part.corner()), json_of_pair(tile.part.size()));
  }
  return json + "}";
}

// What version 1 had no place for.
inline std::string newer_fields(const ArtTileset& art) {
  return (art.offset == Point{} ? "" : ",\"offset\":" + json_of_pair(art.offset)) +
         (art.ldtk_ids ? ",\"ldtk_ids\":true" : "") +
         (art.fills_cell ? ",\"fills_cell\":true" : "") +
         list_field("tiles", art.tiles, json_of_tile);
}
inline std::string newer_fields(const ArtLook& look) {
  return (look.alpha == 100 ? "" : fmt::format(",\"alpha\":{}", look.alpha)) +
         text_field("tint", look.tint) + text_field("blend", look.blend) +
         (look.offset == Point{} ? "" : ",\"offset\":" + json_of_pair(look.offset));
}

inline std::string json_of_tileset(const ArtTileset& art) {
  return fmt::format(
      R"({{"name":{},"image":{},"image_size":{},"tile_size":{},"margin":{},"spacing":{},"count":{},"clear_colour":{}{}}})",
      json_string(art.name), json_string(art.image), json_of_pair(art.image_size),
      json_of_pair(art.tile_size), art.margin, art.spacing, art.count,
      json_string(art.clear_colour), newer_fields(art));
}

inline std::string json_of_value(const PropertyValue& value) {
  return fmt::format("{{\"type\":{}{}{}{}{}{}{}{}}}", json_string(value.type),
                     text_field("name", value.name), text_field("custom", value.custom),
                     text_field("text", value.text), text_field("path", value.path),
                     text_field("words", value.words.value_or("")),
                     value.target ? ",\"target\":" + json_of_pair(*value.target) : "",
                     list_field("parts", value.parts, json_of_value));
}

inline Point read_point(JsonValue json, int most) {
  const auto [x, y] = json.wholes<2>("[x, y]", -most, most);
  return {x, y};
}

inline double read_real(JsonValue json) {
  if (json.type() != JsonType::whole && !json.is(JsonType::fraction, "a number")) return 0;
  const auto number = nlohmann::json::parse(json.spelling(), nullptr, /*allow_exceptions=*/false);
  return number.is_number() ? number.get<double>() : 0;
}

inline ArtShape read_art_shape(JsonValue json) {
  ArtShape shape = {{},
                    read_real(json["x"]),
                    read_real(json["y"]),
                    read_real(json["width"]),
                    read_real(json["height"]),
                    read_real(json["rotation"])};
  if (json["form"]) shape.form = shape_forms[json["form"].choice<std::size_t>(shape_forms)];
  json["points"].each([&](JsonValue at) {
    shape.points.push_back({read_real(at["x"]), read_real(at["y"])});
  });
  return shape;
}

inline ArtTileset read_art_tileset(JsonValue json) {
  ArtTileset art = {std::string(json["name"].text()),
                    std::string(json["image"].text()),
                    read_size(json["image_size"], 0, most_art_pixels),
                    read_size(json.needed("tile_size"), 1, most_art_pixels),
                    json["margin"].whole(0, most_art_pixels),
                    json["spacing"].whole(0, most_art_pixels),
                    json["count"].whole(0, max_tileset_tiles),
                    std::string(json["clear_colour"].text()),
                    read_point(json["offset"], most_art_pixels),
                    json["ldtk_ids"].flag(),
                    json["fills_cell"].flag()};
  json["tiles"].each([&](JsonValue each) {
    ArtTile& tile = art.tiles[each["id"].whole(0, max_tileset_tiles - 1)];
    each["shapes"].each([&](JsonValue shape) { tile.shapes.push_back(read_art_shape(shape)); });
    each["frames"].each([&](JsonValue frame) {
      tile.frames.push_back(frame.wholes<2>("[id, milliseconds]", 0, INT32_MAX));
    });
    tile.image = each["image"].text();
    tile.image_size = read_size(each["image_size"], 0, most_art_pixels);
    tile.part = rect_at(read_point(each["corner"], most_art_pixels),
                        read_size(each["size"], 0, most_art_pixels));
  });
  return art;
}

inline ArtLook read_art_look(JsonValue json) {
  return {json["opacity"].whole(0, 100), json["alpha"] ? json["alpha"].whole(0, 100) : 100,
          std::string(json["tint"].text()), std::string(json["blend"].text()),
          read_point(json["offset"], 2 * most_art_pixels)};
}

// The spelling of a number or a flag goes into exports as it is, so one that is none becomes text.
inline void settle_type(PropertyValue& value) {
  if (value.type != "int" && value.type != "float" && value.type != "bool") return;
  const auto json = nlohmann::json::parse(value.text.substr(0, 64), nullptr,
                                          /*allow_exceptions=*/false);
  if (!json.is_number() && !json.is_boolean()) {
    value.type = "string";
    return;
  }
  value.text = json.dump();
  if (value.type == "bool" && json.is_number()) value.text = json != 0 ? "true" : "false";
  if (json.is_boolean()) value.type = "bool";
  if (json.is_number_float() && value.type == "int") value.type = "float";
}

inline PropertyValue read_property_value(JsonValue json) {
  PropertyValue value = {.name = std::string(json["name"].text()),
                         .type = std::string(json["type"].text()),
                         .custom = std::string(json["custom"].text()),
                         .text = std::string(json["text"].text()),
                         .path = std::string(json["path"].text())};
  if (json["words"]) value.words = json["words"].text();
  if (json["target"]) value.target = read_point(json["target"], 1 << 26);
  json["parts"].each([&](JsonValue part) { value.parts.push_back(read_property_value(part)); });
  settle_type(value);
  return value;
}

}  // namespace warren::detail
