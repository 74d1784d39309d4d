// How a map is written for Tiled or LDtk.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "warren/io/atlas.hpp"
#include "warren/io/document.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// The shapes that a map has for what cannot be walked on.
enum class Collision : std::uint8_t {
  none,        // No such layer.
  rectangles,  // Those of solid_rects.
  outlines     // Those of solid_outlines.
};

// For write_tmx, write_tmj and write_ldtk.
struct TiledOptions {
  std::optional<Atlas> atlas = {};  // If unset, the map names the image of default_tileset().
  // Whether to suit the loaders of game engines: no name that one reserves or takes for a number,
  // objects marked as areas, and a collision shape on each tile that cannot be walked on.
  bool portable = true;
  Collision collision = Collision::none;  // A layer of solid_rects or solid_outlines.
  // The set that the dungeon was made from, if that came from an editor and has art.
  TemplateSet templates = {};
  std::string art_folder = {};  // The way from the map's folder to where the set's paths begin.
  // Where the map will be saved, such as ".". If set, it takes the place of art_folder, and every
  // path is written from there: an absolute one too, and the atlas's, which then begins at the
  // working folder as the set's do.
  std::string folder = {};
  Sink warn = {};  // Is told, once each, of what the format cannot hold.
};

}  // namespace warren
