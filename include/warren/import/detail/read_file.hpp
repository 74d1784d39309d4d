// Reads a file of either editor.
#pragma once

#include "warren/import/detail/ldtk_reader.hpp"
#include "warren/import/detail/tiled_reader.hpp"

namespace warren::detail {

inline EditorFile read_editor_file(Importing& importing, const Mapping& mapping,
                                   const std::string& path) {
  if (!is_editor_file(path))
    importing.refuse({path, ": an editor's file ends in .tmx, .tmj or .ldtk"});
  if (importing.error) return {};
  EditorFile file = extension_of(path) == ".ldtk" ? LdtkReader(importing, mapping).read(path)
                                                  : TiledReader(importing).read(path);
  if (file.maps.empty()) importing.refuse({path, ": it has no levels"});
  for (EditorMap& map : file.maps) {
    if (map.area.empty()) importing.refuse({path, ": it has no tiles"});
    importing.spend_cells(path, map.area.size(), CellUse::maps);
    map.properties.insert(mapping.properties.begin(), mapping.properties.end());
  }
  return file;
}

}  // namespace warren::detail
