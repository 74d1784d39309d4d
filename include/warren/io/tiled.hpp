// A dungeon as a map for the Tiled editor and its importers: TMX, which is XML, or TMJ, which is
// JSON. Each floor is a tile layer, the rooms' art if they have any, and three or four object
// layers. Only the first floor's are visible.
#pragma once

#include <string>

#include "warren/io/tiled_options.hpp"

namespace warren {

// As TMX. It sends nothing unless the dungeon is well formed and has tiles, and the atlas has them
// all. Linear time. It allocates 8 bytes for each room, door and marker, the art and the collision.
WARREN_API Result<void> write_tmx(const Document& document, const Sink& sink,
                                  const TiledOptions& options = {});

// As TMJ. It fails and costs as write_tmx does.
WARREN_API Result<void> write_tmj(const Document& document, const Sink& sink,
                                  const TiledOptions& options = {});

// These two give the map as one string.
WARREN_API Result<std::string> to_tmx(const Document& document, const TiledOptions& options = {});
WARREN_API Result<std::string> to_tmj(const Document& document, const TiledOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/tiled/write.hpp"
#endif
