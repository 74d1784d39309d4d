#pragma once

#include "warren/templates/detail/builder.hpp"
#include "warren/templates/make_templates.hpp"

namespace warren {

WARREN_API Result<TemplateSet> make_templates(const std::vector<TemplateSketch>& sketches,
                                              const TemplateOptions& options) {
  if (sketches.empty()) return detail::malformed({"a template set needs a room"});
  if (options.moves != 4 && options.moves != 8)
    return detail::fail(ErrorCode::bad_option, {"moves is ", options.moves,
                                                detail::meaning({"; it must be 4 or 8"}, "moves",
                                                                options.moves < 6 ? 4 : 8)});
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
