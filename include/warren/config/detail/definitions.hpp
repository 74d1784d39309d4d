// The definitions of all that io/, import/ and config/ declare.
#pragma once

#include "warren/config/detail/formats.hpp"
#include "warren/config/detail/generator.hpp"
#include "warren/config/detail/option_info.hpp"
#include "warren/config/detail/sweep.hpp"
#include "warren/config/detail/sweep_report.hpp"
#include "warren/io/detail/ascii.hpp"
#include "warren/io/detail/dot.hpp"
#include "warren/io/detail/explain.hpp"
#include "warren/io/detail/file.hpp"
#include "warren/io/detail/json/read.hpp"
#include "warren/io/detail/json/saved_game.hpp"
#include "warren/io/detail/json/write.hpp"
#include "warren/io/detail/ldtk/write.hpp"
#include "warren/io/detail/lock_labels.hpp"
#include "warren/io/detail/picture/paint.hpp"
#include "warren/io/detail/picture/palette.hpp"
#include "warren/io/detail/picture/svg.hpp"
#include "warren/io/detail/scene/build.hpp"
#include "warren/io/detail/scene/plain_kit.hpp"
#include "warren/io/detail/scene/read_kit.hpp"
#include "warren/io/detail/tiled/atlas.hpp"
#include "warren/io/detail/tiled/write.hpp"

#ifdef WARREN_WITH_IMPORT
#include "warren/import/detail/inspect/inspect.hpp"
#include "warren/import/detail/level/level.hpp"
#include "warren/import/detail/templates.hpp"
#endif
