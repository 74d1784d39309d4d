#pragma once

#include "warren/import/detail/inspect/guess_objects.hpp"
#include "warren/import/detail/inspect/guess_terrain.hpp"
#include "warren/import/detail/inspect/guess_view.hpp"
#include "warren/import/detail/inspect/picture.hpp"
#include "warren/import/detail/level/reader.hpp"
#include "warren/import/detail/level/unread_objects.hpp"
#include "warren/import/detail/level/worlds.hpp"
#include "warren/import/inspect.hpp"

namespace warren {
namespace detail {

inline constexpr std::string_view draft_path = "the drafted mapping";

// The same options, but with this text for their mapping.
inline ImportOptions with_mapping(ImportOptions options, std::string text) {
  options.mapping = draft_path;
  options.files = [files = options.files, text = std::move(text)](const std::string& path,
                                                                  std::size_t limit) {
    return path == draft_path ? Result<std::string>(text) : read_through(files, path, limit);
  };
  return options;
}

// The kinds of object of which some lie on no floor, if the walls are as drafted.
inline std::set<std::string> kinds_on_walls(std::vector<EditorFile> files,
                                            const ImportOptions& options) {
  Importing importing(options);
  const Mapping& mapping = read_mapping(importing, "");
  std::set<std::string> kinds;
  for (EditorFile& file : files) {
    Legend legend;
    TerrainReader terrain(importing, file, mapping, legend);
    for (EditorMap& map : file.maps) {
      Translator(importing, file, mapping).translate(map);
      Grid<Tile> tiles(map.area.size());
      terrain.read(map, terrain.layers_of(map), tiles, Point{} - map.area.corner());
      for (const EditorObject& object : map.objects) {
        if (!legend.walkable(tiles.get(object.at - map.area.corner())))
          kinds.insert(Census::kind_of(file, object).second);
      }
    }
  }
  return kinds;
}

}  // namespace detail

WARREN_API Result<Inspection> inspect(const std::vector<std::string>& paths,
                                      const ImportOptions& options) {
  using namespace detail;
  if (paths.empty()) return malformed({"name a file or a folder to inspect"});
  const ImportOptions bare = with_mapping(options, "{}");
  Importing importing(bare);
  importing.takes_any_grids = true;
  const LevelFiles from = read_level_files(importing, paths);
  if (importing.error) return *importing.error;
  const Census census(from.files);
  MappingDraft draft;
  const ViewGuess view(census, options.figures != Figures());
  view.write(draft);
  const TerrainGuess terrain(census, draft, view.side_view);
  const std::set<std::string> on_walls =
      kinds_on_walls(from.files, with_mapping(options, draft.text()));
  ObjectGuess(census, terrain.wall_kinds, on_walls).write(draft);
  Inspection found = {report_of(census) + view.words_for_report(), draft.text(), options.mapping};
  const std::string usual = say({mapping_folder(options, paths[0]), usual_mapping});
  if (options.mapping.empty() && read_through(options.files, usual, max_import_file_bytes))
    found.own_mapping = usual;
  return found;
}

WARREN_API Result<Image> picture_as_read(const std::vector<std::string>& paths,
                                         const ImportOptions& options, const ImageReader& images) {
  using namespace detail;
  const Result<Inspection> found = inspect(paths, options);
  if (!found) return found.error();
  const ImportOptions how =
      found->own_mapping.empty() ? with_mapping(options, found->mapping) : options;
  // Levels that lie on each other, or far apart, are drawn side by side.
  Error error;
  for (const bool apart : {false, true}) {
    Importing importing(how);
    LevelFiles from = read_level_files(importing, paths);
    if (importing.error) return *importing.error;
    LevelReader reader(importing, *from.mapping, from.parts(), paths[0]);
    DrawnLevel level = reader.read(apart ? Placing::apart : from.placing);
    if (!importing.error) UnreadObjects(importing, level, *from.mapping).look();
    if (!importing.error) return ReadingPicture(level, reader.parts()).draw(images);
    error = *importing.error;
  }
  return error;
}

}  // namespace warren
