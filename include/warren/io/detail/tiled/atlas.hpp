#pragma once

#include "warren/io/detail/tiled/tileset.hpp"
#include "warren/io/tileset.hpp"

namespace warren {

WARREN_API Image default_tileset() {
  detail::Scene scene = {.size = detail::default_tileset_size};
  for (std::size_t value = 0; value < 256; ++value) {
    const auto tile = static_cast<Tile>(value);
    if (tile <= Tile::block || tile >= Tile::first_custom) detail::draw_default_tile(scene, tile);
  }
  using detail::side::Stuff;
  for (const Stuff stuff : {Stuff::platform, Stuff::ladder, Stuff::spikes})
    detail::draw_default_tile(scene, stuff);
  return detail::paint(scene);
}

WARREN_API Result<Atlas> read_atlas(std::string_view text) {
  using namespace detail;
  JsonTree tree;
  if (auto ok = parse_json(text, tree); !ok) return ok.error();
  const JsonValue root(tree, 0);
  root.allow_only(words("image", "image_size", "tile_size", "margin", "spacing", "tiles"));
  Atlas atlas = {.image = std::string(root.needed("image").text()),
                 .image_size = read_size(root.needed("image_size"), 1, 32'768),
                 .tile_size = read_size(root.needed("tile_size"), 1, 1'024),
                 .margin = root["margin"].whole(0, 1'024),
                 .spacing = root["spacing"].whole(0, 1'024)};
  const auto read_tile = [&](JsonValue entry) {
    AtlasTile& tile = atlas.tiles.emplace_back(AtlasTile{std::string(entry.key())});
    const auto add = [&](JsonValue id) {
      tile.ids.push_back(id ? id.whole(0, INT32_MAX) : no_tile);
    };
    entry.type() == JsonType::list ? entry.each_child(add) : add(entry);
  };
  if (root.needed("tiles").is(JsonType::object, "an object")) root["tiles"].each_child(read_tile);
  if (tree.error) return *tree.error;
  if (auto ok = validate_atlas(atlas); !ok) return ok.error();
  return atlas;
}

}  // namespace warren
