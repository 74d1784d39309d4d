// Reads the files of a set of rooms.
#pragma once

#include <algorithm>

#include "warren/import/detail/project.hpp"
#include "warren/import/detail/rooms/gravity.hpp"
#include "warren/import/detail/rooms/room.hpp"
#include "warren/import/detail/terrain.hpp"

namespace warren::detail {

class RoomImporter {
 public:
  RoomImporter(Importing& importing, RoomGravity& gravity)
      : importing_(importing), gravity_(gravity), art_(importing, all_.tilesets) {}

  // A file, or those in a folder in the order of their names.
  void add(const std::string& path) {
    for (const std::string& each : project_.files_at(path)) {
      const Mapping& mapping = read_mapping(importing_, folder_of(each));
      gravity_.from_above |= !mapping.side_view;
      importing_.in_doubt = each;
      const EditorFile file = project_.read(each, mapping);
      if (importing_.error) return;
      any_ = any_ || !file.maps.empty();
      if (each != path && !file.maps.empty() && file.maps[0].properties.contains("recipe")) {
        importing_.warn({each, ": it is a level that Warren made, so it is not taken as a room"});
        continue;
      }
      importing_.in_doubt.clear();
      importing_.use(each);
      TerrainReader terrain(importing_, file, mapping, all_.legend);
      for (const EditorMap& map : file.maps) {
        note_gravity(importing_, mapping, file, map, gravity_);
        Grid<Tile> tiles(map.area.size());
        const Grid<bool> told =
            terrain.read(map, terrain.layers_of(map), tiles, Point{} - map.area.corner());
        if (!importing_.error) add_room({file, mapping, map}, tiles, told);
      }
    }
  }

  Result<ImportedRooms> finish(const std::string& path) {
    // The set's other files are read apart from this one, and may be the ones that are wanted.
    if (any_ || !importing_.options.levels.empty()) {
      project_.finish(path);
    } else {
      importing_.warn({path, R"(: the mapping's "levels" leaves none of it)"});
    }
    if (importing_.error) return *importing_.error;
    if (refused_) return bad_.error();
    for (CustomTile& tile : all_.legend.custom) tile.name = as_utf8(tile.name);
    all_.warnings = importing_.warnings;
    return std::move(all_);
  }

 private:
  static bool is_blank(const EditorMap& map) {
    for (const EditorLayer& layer : map.layers) {
      for (const ArtCell cell : layer.cells.cells()) {
        if (cell) return false;
      }
    }
    return map.objects.empty();
  }

  // A room that cannot be used does not stop the reading of the others.
  void add_room(DrawnTemplate source, const Grid<Tile>& tiles, const Grid<bool>& told) {
    const EditorMap& map = source.map;
    source.place = place_of(source.file, map);
    // A set that is embedded knows a room only by its own name, so that may be skipped too.
    const auto name = map.properties.find("name");
    if (name != map.properties.end() && any_fits(source.mapping.skip, name->second.value)) return;
    const auto cells = told.cells();
    if (is_blank(map) && !map.properties.contains("feature") &&
        std::find(cells.begin(), cells.end(), true) == cells.end())
      return importing_.warn({source.place, ": nothing is drawn in it, so it is left out"});
    shaping::RoomReader reader(importing_, art_, all_, std::move(source));
    reader.read(tiles, told);
    if (importing_.error && importing_.error->code != ErrorCode::bad_input) return;
    refused_ = refused_ || importing_.error;
    if (importing_.error) {
      bad_.add(map.name, importing_.error->message);
      return importing_.error.reset();
    }
    if (!reader.fault.empty()) bad_.add(map.name, reader.fault);
    all_.rooms.push_back(std::move(reader.room));
  }

  Importing& importing_;
  RoomGravity& gravity_;
  ProjectReader project_{importing_};
  ImportedRooms all_;
  ArtImporter art_;
  bool any_ = false;  // The mapping has left some level.
  BadRooms bad_;
  bool refused_ = false;  // If not, the bad rooms have only faults, which the set will report.
};

// `gravity` is added to, even if the rooms are refused.
inline Result<ImportedRooms> import_rooms(std::span<const std::string> paths,
                                          const ImportOptions& options, RoomGravity& gravity) {
  Importing importing(options);
  RoomImporter importer(importing, gravity);
  for (const std::string& path : paths) importer.add(path);
  return importer.finish(paths[0]);
}

}  // namespace warren::detail
