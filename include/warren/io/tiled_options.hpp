// How a Tiled map is written.
#pragma once

#include <cstdint>
#include <optional>

#include "warren/io/atlas.hpp"

namespace warren {

enum class Collision : std::uint8_t { none, rectangles, outlines };

struct TiledOptions {
  std::optional<Atlas> atlas = {};  // If unset, the map names the image of default_tileset().
  // Whether to suit the loaders of game engines: no name that one reserves or takes for a number,
  // objects marked as areas, and a collision shape on each tile that cannot be walked on.
  bool portable = false;
  Collision collision =
      Collision::none;  // Gives each floor a layer of solid_rects or solid_outlines.
};

}  // namespace warren
