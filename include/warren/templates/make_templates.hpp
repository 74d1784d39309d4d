// Builds a set of room templates in code, or from an editor's data.
#pragma once

#include <vector>

#include "warren/core/result.hpp"
#include "warren/templates/template_set.hpp"
#include "warren/templates/template_sketch.hpp"

namespace warren {

struct TemplateOptions {
  Legend legend = {};  // For the game's own tiles.
  int moves = 4;       // 8 if the game has diagonal steps.
};

// It makes the same checks as read_templates, and an error names the room and the tile. Linear
// time.
WARREN_API Result<TemplateSet> make_templates(const std::vector<TemplateSketch>& sketches,
                                              const TemplateOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/make_templates.hpp"
#endif
