// Room templates drawn in Tiled or LDtk. docs/editors.md says how.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "warren/import/detail/rooms.hpp"

namespace warren {

// A room for each map or level in these .tmx, .tmj and .ldtk files, or folders of them. Their art
// stays in the set, for TiledOptions::templates. `shape` is for the rooms that have no such
// property: "1x1" suits the recipes on a slot grid. Linear time and memory.
inline Result<TemplateSet> import_templates(const std::vector<std::string>& paths,
                                            const ImportOptions& options = {},
                                            std::string_view shape = "free") {
  if (paths.empty()) return detail::malformed({"a template set needs a room"});
  const Result<std::string> rooms = detail::import_rooms(paths, options);
  if (!rooms) return rooms.error();
  detail::TemplateBuilder builder;
  if (auto ok = detail::ImportedRoomsReader(builder, shape).read(paths[0], *rooms); !ok)
    return ok.error();
  return builder.finish();
}

}  // namespace warren
