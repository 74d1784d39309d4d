#pragma once

#include "warren/import/detail/rooms.hpp"
#include "warren/import/templates.hpp"

namespace warren {

WARREN_API Result<TemplateSet> import_templates(const std::vector<std::string>& paths,
                                                const ImportOptions& options,
                                                std::string_view shape) {
  if (paths.empty()) return detail::malformed({"a template set needs a room"});
  const Result<std::string> rooms = detail::import_rooms(paths, options);
  if (!rooms) return rooms.error();
  detail::TemplateBuilder builder;
  if (auto ok = detail::ImportedRoomsReader(builder, shape).read(paths[0], *rooms); !ok)
    return ok.error();
  return builder.finish();
}

}  // namespace warren
