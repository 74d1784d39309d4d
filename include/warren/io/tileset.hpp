// The tileset of a Tiled map: reads and checks a game's own atlas, and draws the default one.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "warren/io/atlas.hpp"
#include "warren/io/escape.hpp"
#include "warren/io/raster.hpp"

namespace warren {

namespace detail {

// Columns and rows.
inline Size grid_of(const Atlas& atlas) {
  const auto count = [&](int image, int tile) {
    return greater(0, (image - atlas.margin + atlas.spacing) / (tile + atlas.spacing));
  };
  return {count(atlas.image_size.width, atlas.tile_size.width),
          count(atlas.image_size.height, atlas.tile_size.height)};
}

// Tiled opens a map with any of these faults and says nothing.
inline Result<void> validate_atlas(const Atlas& atlas) {
  if (atlas.image.empty()) return malformed({"image: the atlas needs the path of one"});
  if (auto ok = validate_utf8("the image", atlas.image); !ok) return ok;
  if (auto ok = in_range({{"the image's width", atlas.image_size.width, 1, 32'768},
                          {"the image's height", atlas.image_size.height, 1, 32'768},
                          {"a tile's width", atlas.tile_size.width, 1, 1'024},
                          {"a tile's height", atlas.tile_size.height, 1, 1'024},
                          {"margin", atlas.margin, 0, 1'024},
                          {"spacing", atlas.spacing, 0, 1'024}});
      !ok) {
    return ok;
  }
  const std::int64_t count = grid_of(atlas).area();
  if (count == 0 || count > 1'048'576) {
    return malformed({"an image of ", atlas.image_size, " holds ", count, " tiles of ",
                      atlas.tile_size, "; it must hold from 1 to 1048576"});
  }
  std::set<std::string> seen;
  for (const AtlasTile& tile : atlas.tiles) {
    const std::string name = in_quotes(tile.name);
    if (!seen.insert(folded(tile.name)).second)
      return malformed({"tile ", name, " is given twice"});
    if (tile.ids.size() != 1 && tile.ids.size() != 16 && tile.ids.size() != 47) {
      return malformed({"tile ", name, " has ", tile.ids.size(), " ids; give 1, 16 or 47"});
    }
    for (const int id : tile.ids) {
      if (id >= no_tile && id < count) continue;
      return malformed(
          {"tile ", name, " has id ", id, ", but the image holds ids 0 to ", count - 1});
    }
  }
  return {};
}

// The built-in tiles, and then all that a game could have, so that one image serves every map.
inline constexpr Size default_tileset_size = {16 * 16, 9 * 16};

constexpr int default_id(Tile tile) {
  return tile < Tile::first_custom ? to_int(tile) : to_int(tile) - to_int(Tile::first_custom) + 16;
}

inline void draw_default_tile(Scene& scene, Tile tile) {
  const Rect cell = {default_id(tile) % 16 * 16, default_id(tile) / 16 * 16, 16, 16};
  const bool ground = tile == Tile::floor || tile == Tile::door;
  scene.box(cell, ground ? plain_room : tile_colour(tile));
  if (tile == Tile::edge) return;
  scene.box({cell.x, cell.y, 16, 1}, paper, 18);
  scene.box({cell.x, cell.y + 1, 1, 15}, paper, 18);
  const auto sign = [&](Tile which, Icon icon, Colour colour, Side faces = Side::north) {
    if (tile == which) scene.icon(icon, cell.center(), 16, colour, faces);
  };
  sign(Tile::door, Icon::swatch, wood);
  sign(Tile::secret_door, Icon::secret, tile_colour(Tile::wall));
  sign(Tile::drop, Icon::heading, chalk, Side::south);
  sign(Tile::stairs_up, Icon::stairs_up, faded);
  sign(Tile::stairs_down, Icon::stairs_down, faded);
  if (tile == Tile::block) scene.box({cell.x, cell.bottom() - 5, 16, 5}, paper, 40);
}

}  // namespace detail

// The image of the default tileset, which is the same for every dungeon: 256x144 pixels.
inline Image default_tileset() {
  detail::Scene scene = {.size = detail::default_tileset_size};
  for (std::size_t value = 0; value < 256; ++value) {
    const auto tile = static_cast<Tile>(value);
    if (tile <= Tile::block || tile >= Tile::first_custom) detail::draw_default_tile(scene, tile);
  }
  return detail::paint(scene);
}

// Reads an atlas from JSON, in which comments are allowed. Linear time and memory.
inline Result<Atlas> read_atlas(std::string_view text) {
  using namespace detail;
  JsonTree tree;
  if (auto ok = parse_json(text, tree); !ok) return ok.error();
  const JsonValue root(tree, 0);
  root.allow_only(words("image", "image_size", "tile_size", "margin", "spacing", "tiles"));
  const auto size = [&](std::string_view name, int most) {
    const auto sides = root.needed(name).wholes<2>("[width, height]", 1, most);
    return Size{sides[0], sides[1]};
  };
  Atlas atlas = {.image = std::string(root.needed("image").text()),
                 .image_size = size("image_size", 32'768),
                 .tile_size = size("tile_size", 1'024),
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
