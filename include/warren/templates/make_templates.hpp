// Builds a set of room templates in code, or from an editor's data.
#pragma once

#include <vector>

#include "warren/templates/detail/builder.hpp"
#include "warren/templates/template_sketch.hpp"

namespace warren {

struct TemplateOptions {
  Legend legend = {};  // For the game's own tiles.
  int moves = 4;       // 8 if the game has diagonal steps.
};

// It makes the same checks as read_templates, and an error names the room and the tile. Linear
// time.
inline Result<TemplateSet> make_templates(const std::vector<TemplateSketch>& sketches,
                                          const TemplateOptions& options = {}) {
  if (sketches.empty()) return detail::malformed({"a template set needs a room"});
  if (options.moves != 4 && options.moves != 8)
    return detail::fail(ErrorCode::bad_option, {"moves is ", options.moves, "; it must be 4 or 8"});
  if (options.legend.custom.size() > 127)
    return detail::fail(ErrorCode::too_large, {"a set has at most 127 tiles of its own"});
  detail::TemplateBuilder builder;
  builder.data.legend = options.legend;
  builder.data.moves = options.moves;
  for (const TemplateSketch& sketch : sketches) {
    if (auto ok = builder.add(sketch, {}); !ok) return ok.error();
  }
  return builder.finish();
}

}  // namespace warren
