// Checks an atlas, and draws the tiles of the default tileset.
#pragma once

#include <set>

#include "warren/io/atlas.hpp"
#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/picture/scene.hpp"
#include "warren/query/detail/jumps/terrain.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

inline ArtTileset tileset_of(const Atlas& atlas) {
  return {"warren", atlas.image, atlas.image_size, atlas.tile_size, atlas.margin, atlas.spacing};
}

// Columns and rows.
inline Size grid_of(const Atlas& atlas) { return tileset_of(atlas).tiled_grid(); }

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

// Tiled counts the tiles that fit after the left and top margins, and Phaser those that leave the
// same margin at the right and bottom. Where the counts differ, so does the picture that an id
// means.
inline Result<void> validate_far_margins(const Atlas& atlas) {
  const Size step = {atlas.tile_size.width + atlas.spacing, atlas.tile_size.height + atlas.spacing};
  if (const int most = lesser(step.width, step.height) - 1; atlas.margin > most) {
    return malformed({"margin is ", atlas.margin, "; crop it to ", most});
  }
  const Size grid = grid_of(atlas);
  const int border = 2 * atlas.margin - atlas.spacing;
  const Size whole = {greater(atlas.image_size.width, grid.width * step.width + border),
                      greater(atlas.image_size.height, grid.height * step.height + border)};
  if (whole == atlas.image_size) return {};
  return malformed({"an image of ", atlas.image_size, " lacks its margin at the right or bottom; ",
                    "pad it to ", whole});
}

// The built-in tiles, and then all that a game could have, so that one image serves every map.
inline constexpr Size default_tileset_size = {16 * 16, 9 * 16};

constexpr int default_id(Tile tile) {
  return tile < Tile::first_custom ? to_int(tile) : to_int(tile) - to_int(Tile::first_custom) + 16;
}

// In side view these three have the places after the built-in tiles.
constexpr int default_id(side::Stuff stuff) {
  return default_id(Tile::block) + 1 + to_int(stuff) - to_int(side::Stuff::platform);
}

inline void draw_default_tile(Scene& scene, side::Stuff stuff) {
  const int x = default_id(stuff) * 16;
  scene.box({x, 0, 16, 16}, plain_room);
  if (stuff == side::Stuff::platform) {
    scene.box({x, 0, 16, 4}, tile_colour("platform"));
    for (const int strut : {2, 12}) scene.box({x + strut, 4, 2, 3}, tile_colour("platform"), 60);
  } else if (stuff == side::Stuff::ladder) {
    for (const int rail : {2, 12}) scene.box({x + rail, 0, 2, 16}, tile_colour("ladder"));
    for (const int rung : {1, 5, 9, 13}) scene.box({x + 4, rung, 8, 2}, tile_colour("ladder"));
  } else {
    for (int row = 0; row < 4; ++row) {
      for (const int tip : {4, 12})
        scene.box({x + tip - 1 - row, 4 + 3 * row, 2 + 2 * row, 3}, tile_colour("spikes"));
    }
  }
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

}  // namespace warren::detail
