// The importers, if WARREN_WITH_IMPORT is defined, as it is by the target warren::import.
#pragma once

#include "warren/import/detail/rooms/importer.hpp"
#include "warren/io/document.hpp"

#ifdef WARREN_WITH_IMPORT
#include "warren/import/level.hpp"
#include "warren/import/templates.hpp"
#endif

namespace warren::detail::config {

#ifdef WARREN_WITH_IMPORT
inline Result<std::string> rooms_from_editor(const std::string& path, const ImportOptions& options,
                                             RoomGravity& gravity) {
  const Result<ImportedRooms> rooms = import_rooms({&path, 1}, options, gravity);
  if (!rooms) return rooms.error();
  return json_of_rooms(*rooms);
}
inline Result<Document> level_from_editor(const std::string& path, const ImportOptions& options) {
  return import_level(path, options);
}
#else
inline Error level_from_editor(const std::string& path, const ImportOptions& /*unused*/) {
  return fail(ErrorCode::bad_option,
              {path, ": to read Tiled or LDtk, link warren::import or define WARREN_WITH_IMPORT"});
}
inline Error rooms_from_editor(const std::string& path, const ImportOptions& options,
                               RoomGravity& /*unused*/) {
  return level_from_editor(path, options);
}
#endif

}  // namespace warren::detail::config
