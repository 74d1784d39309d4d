// A dungeon as a project for the LDtk editor and its loaders. Each floor is a level, with the
// terrain as an IntGrid, tile layers for the atlas and the art, and the objects of a Tiled map as
// entities.
#pragma once

#include <string>

#include "warren/io/tiled_options.hpp"

namespace warren {

// It fails and costs as write_tmx does, and also needs square tiles and no art turned by a quarter.
// `portable` has no effect.
WARREN_API Result<void> write_ldtk(const Document& document, const Sink& sink,
                                   const TiledOptions& options = {});

// The same, as one string.
WARREN_API Result<std::string> to_ldtk(const Document& document, const TiledOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/ldtk/write.hpp"
#endif
