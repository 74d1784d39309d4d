// The C++ API, as far as the manual shows it. The sources beside this one only have to compile. A
// line of theirs that stops compiling has broken somebody's program: mend the library, and leave
// the line.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <warren/config/formats.hpp>
#include <warren/config/generator.hpp>
#include <warren/config/options.hpp>
#include <warren/config/sweep.hpp>
#include <warren/import/inspect.hpp>
#include <warren/import/level.hpp>
#include <warren/import/limits.hpp>
#include <warren/import/templates.hpp>
#include <warren/io/ascii.hpp>
#include <warren/io/dot.hpp>
#include <warren/io/explain.hpp>
#include <warren/io/file.hpp>
#include <warren/io/image.hpp>
#include <warren/io/json.hpp>
#include <warren/io/ldtk.hpp>
#include <warren/io/lock_labels.hpp>
#include <warren/io/palette.hpp>
#include <warren/io/raster.hpp>
#include <warren/io/state_json.hpp>
#include <warren/io/svg.hpp>
#include <warren/io/tiled.hpp>
#include <warren/io/tileset.hpp>
#include <warren/warren.hpp>

namespace api {

using namespace warren;

}  // namespace api
