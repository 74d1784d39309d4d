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

// Gives `bare` the choice of levels of the project's own mapping, and returns that one's path, or
// nothing. A mapping that is broken is an error only if it was asked for.
inline std::string take_own_levels(Importing& bare, const ImportOptions& options,
                                   const std::string& path) {
  Importing importing(options);
  const Mapping& own = read_mapping(importing, mapping_folder(options, path));
  read_mapping(bare, "");
  if (!options.mapping.empty()) bare.error = importing.error;
  Mapping& mapping = *bare.mappings.begin()->second;
  for (const LevelPattern& each : own.only) mapping.only.push_back({each.typed, true});
  for (const LevelPattern& each : own.skip) mapping.skip.push_back({each.typed, true});
  return own.found ? own.path : "";
}

// Keeps that choice, and skips what could not be read. Gives the report's words for the latter.
inline std::string draft_levels(const Importing& importing, const Mapping& mapping,
                                MappingDraft& draft) {
  std::vector<std::string> only;
  std::vector<std::string> skip;
  only.reserve(mapping.only.size());
  skip.reserve(mapping.skip.size());
  for (const LevelPattern& each : mapping.only) only.push_back(json_string(each.typed));
  for (const LevelPattern& each : mapping.skip) skip.push_back(json_string(each.typed));
  std::string report;
  for (const auto& [path, error] : *importing.unread) {
    report += say({report.empty() ? "\nLeft out, as they cannot be read:\n" : "", "  - ",
                   error.message, "\n"});
    if (extension_of(path) != ".ldtk") skip.push_back(json_string(stem_of(path)));
  }
  std::vector<std::string> lists;
  if (!only.empty()) lists.push_back(fmt::format(R"("only": [{}])", fmt::join(only, ", ")));
  if (!skip.empty()) lists.push_back(fmt::format(R"("skip": [{}])", fmt::join(skip, ", ")));
  if (!lists.empty())
    draft.add(MappingDraft::Section::top, "levels", fmt::format("{{{}}}", fmt::join(lists, ", ")),
              report.empty() ? "" : "Some maps cannot be read.");
  return report;
}

}  // namespace detail

WARREN_API Result<Inspection> inspect(const std::vector<std::string>& paths,
                                      const ImportOptions& options) {
  using namespace detail;
  if (paths.empty()) return malformed({"name a file or a folder to inspect"});
  const ImportOptions bare = with_mapping(options, "{}");
  Importing importing(bare);
  importing.takes_any_grids = true;
  importing.unread.emplace();
  const std::string own_mapping = take_own_levels(importing, options, paths[0]);
  const LevelFiles from = read_level_files(importing, paths);
  if (importing.error) return *importing.error;
  const Census census(from.files);
  MappingDraft draft;
  const ViewGuess view(census, options.figures != Figures());
  view.write(draft);
  const std::string unread = draft_levels(importing, *from.mapping, draft);
  const TerrainGuess terrain(census, draft, view.side_view);
  const std::set<std::string> on_walls =
      kinds_on_walls(from.files, with_mapping(options, draft.text()));
  ObjectGuess(census, terrain.wall_kinds, on_walls).write(draft);
  return Inspection{report_of(census) + unread + view.words_for_report(), draft.text(),
                    own_mapping};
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
    importing.unread.emplace();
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
