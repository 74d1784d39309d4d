// A first look at a project of Tiled's or LDtk's: what it holds, and what that might mean.
#pragma once

#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"
#include "warren/io/image.hpp"

namespace warren {

// What `inspect` finds.
struct Inspection {
  std::string report = {};  // Lines of text: its levels, layers, tiles, objects and fields.
  // A draft of its warren-mapping.json. It is guessed from names and from where things lie, so it
  // is for a person to check. What cannot be guessed is a question in a comment.
  std::string mapping = {};
  // The path of the mapping that it has already. Empty if it has none.
  std::string own_mapping = {};
};

// Of these files, or folders of them. Time and memory are about linear.
WARREN_API Result<Inspection> inspect(const std::vector<std::string>& paths,
                                      const ImportOptions& options = {});

// The maps as Warren reads them, over whatever of their art `images` gives. If the project has no
// mapping, they are read by the draft. At most max_picture_pixels.
WARREN_API Result<Image> picture_as_read(const std::vector<std::string>& paths,
                                         const ImportOptions& options = {},
                                         const ImageReader& images = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/import/detail/inspect/inspect.hpp"
#endif
