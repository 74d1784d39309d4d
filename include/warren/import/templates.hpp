// Room templates drawn in Tiled or LDtk. docs/editors.md says how.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "warren/io/document.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// A room for each map or level in these .tmx, .tmj and .ldtk files, or folders of them. Their art
// stays in the set, for TiledOptions::templates. `shape` is for the rooms that have no such
// property: "1x1" suits the recipes on a slot grid. Linear time and memory.
WARREN_API Result<TemplateSet> import_templates(const std::vector<std::string>& paths,
                                                const ImportOptions& options = {},
                                                std::string_view shape = "free");

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/import/detail/templates.hpp"
#endif
