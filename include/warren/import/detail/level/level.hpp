#pragma once

#include "warren/import/detail/level/doubts.hpp"
#include "warren/import/detail/level/holes.hpp"
#include "warren/import/detail/mapping/idle_lines.hpp"
#include "warren/import/detail/level/reader.hpp"
#include "warren/import/detail/level/unread_objects.hpp"
#include "warren/import/detail/level/worlds.hpp"
#include "warren/import/detail/read_file.hpp"
#include "warren/import/level.hpp"

namespace warren {

WARREN_API Result<Document> import_level(const std::string& path, const ImportOptions& options) {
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
