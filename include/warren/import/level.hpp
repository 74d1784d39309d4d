// A whole level, made or edited in Tiled or LDtk. docs/editors.md says how.
#pragma once

#include <string>
#include <utility>

#include "warren/import/detail/level/doubts.hpp"
#include "warren/import/detail/level/holes.hpp"
#include "warren/import/detail/level/idle_lines.hpp"
#include "warren/import/detail/level/reader.hpp"
#include "warren/import/detail/level/unread_objects.hpp"
#include "warren/import/detail/level/worlds.hpp"
#include "warren/import/detail/read_file.hpp"

namespace warren {

// From a .tmx, .tmj or .ldtk file. Rooms and links come from the tiles, and locks, keys and markers
// from the objects. It fails only if the file cannot be understood: a level that plays badly is
// read, for `solve` and `audit` to judge, and the document's `faults` are the ways round its locks.
// The graph's `doubts` are all that keeps it from being `safe`, whatever its locks.
// Time and memory are about linear. Each fault costs a search of its floor, and a goal that is no
// dead end costs a `solve`.
inline Result<Document> import_level(const std::string& path, const ImportOptions& options = {}) {
  using namespace detail;
  Importing importing(options);
  const Mapping mapping = read_mapping(importing, path);
  EditorFile file = read_editor_file(importing, mapping, path);
  keep_one_world(importing, file, mapping);
  refuse_idle_lines(importing, file, mapping);
  if (importing.error) return *importing.error;
  DrawnLevel level = LevelReader(importing, file, mapping).read();
  if (importing.error) return *importing.error;
  LevelPlan plan(importing, level, path);
  if (!importing.error) UnreadObjects(importing, level, mapping).look();
  if (importing.error) return *importing.error;
  LevelGraph graph(importing, level, plan, path);
  graph.build();
  if (importing.error) return *importing.error;
  HoleFinder(level, plan, graph).find();
  if (auto ok = validate_for_writing(level.document.dungeon); !ok)
    return fail(ok.error().code, {path, ": ", ok.error().message});
  Doubter(level, plan, mapping).doubt();
  level.document.warnings = std::move(importing.warnings);
  return std::move(level.document);
}

}  // namespace warren
