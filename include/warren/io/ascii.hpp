// A dungeon as text: its floors with keys and locks drawn in, a legend, and the seed.
#pragma once

#include <string>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"

namespace warren {

// How a dungeon is written as text.
struct AsciiOptions {
  bool colour = false;  // ANSI escapes, for a terminal.
  bool legend = true;   // Whether the legend and the line with the seed follow the map.
};

// Sends nothing unless the dungeon is well formed and has tiles. Linear time; it allocates a copy
// of the floors.
WARREN_API Result<void> write_ascii(const Document& document, const Sink& sink,
                                    const AsciiOptions& options = {});

// The same, as one string.
WARREN_API Result<std::string> to_ascii(const Document& document, const AsciiOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/ascii.hpp"
#endif
