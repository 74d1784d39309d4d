// The tileset of a Tiled map: reads and checks a game's own atlas, and draws the default one.
#pragma once

#include <string_view>

#include "warren/io/atlas.hpp"
#include "warren/io/raster.hpp"

namespace warren {

// The image of the default tileset, which is the same for every dungeon: 256x144 pixels.
WARREN_API Image default_tileset();

// Reads an atlas from JSON, in which comments are allowed. Linear time and memory.
WARREN_API Result<Atlas> read_atlas(std::string_view text);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/tiled/atlas.hpp"
#endif
