// A dungeon as SVG.
//
// Each room, link, marker and step of the solution is a group that a page can find and style:
// <g class="room" data-room="3">. The numbers are indexes, and each group has a tooltip.
#pragma once

#include <string>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/picture_options.hpp"

namespace warren {

// Sends nothing unless the dungeon is well formed and has tiles. Time, memory and output are linear
// in the map, but for a sort of its runs of tiles; the solution costs a solve, and a search of one
// room for each step.
WARREN_API Result<void> write_svg(const Document& document, const Sink& sink,
                                  const PictureOptions& options = {});

// The same, as one string.
WARREN_API Result<std::string> to_svg(const Document& document, const PictureOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/picture/svg.hpp"
#endif
