#pragma once

#include "warren/import/detail/rooms/importer.hpp"
#include "warren/import/templates.hpp"
#include "warren/templates/detail/read_files.hpp"

namespace warren {

WARREN_API Result<TemplateSet> import_templates(const std::vector<std::string>& paths,
                                                const ImportOptions& options,
                                                std::string_view shape) {
  if (paths.empty()) return detail::malformed({"a template set needs a room"});
  detail::RoomGravity gravity;
  Result<detail::ImportedRooms> rooms = detail::import_rooms(paths, options, gravity);
  if (gravity.came_late())
    rooms = detail::import_rooms(paths, detail::in_side_view(options), gravity);
  if (!rooms) return rooms.error();
  detail::TemplateBuilder builder;
  builder.data.figures = gravity.overridden_by(options.figures);
  if (auto ok = detail::add_rooms(builder, std::move(*rooms), paths[0], shape); !ok)
    return ok.error();
  return detail::finish_with(builder, {});
}

}  // namespace warren
