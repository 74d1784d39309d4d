#pragma once

#include "warren/import/detail/level/doubts.hpp"
#include "warren/import/detail/level/holes.hpp"
#include "warren/import/detail/level/reader.hpp"
#include "warren/import/detail/level/unread_objects.hpp"
#include "warren/import/detail/level/worlds.hpp"
#include "warren/import/level.hpp"

namespace warren {
namespace detail {

inline Result<Document> build_level(Importing& importing, const LevelFiles& from,
                                    std::vector<LevelPart> parts, const std::string& path) {
  const Mapping& mapping = *from.mapping;
  DrawnLevel level = LevelReader(importing, mapping, std::move(parts), path).read(from.placing);
  if (importing.error) return *importing.error;
  LevelPlan plan(importing, level, path);
  if (!importing.error) UnreadObjects(importing, level, mapping).look();
  if (importing.error) return *importing.error;
  LevelGraph graph(importing, level, plan, path);
  graph.build();
  if (importing.error && !level.lacks_figures.empty())
    importing.error->message += ". But " + level.lacks_figures;
  if (importing.error) return *importing.error;
  // With gravity, a way round a lock may be out of reach, and the verdict takes in any that is not.
  if (!level.document.dungeon.gravity) HoleFinder(level, plan, graph).find();
  if (auto ok = validate_for_writing(level.document.dungeon); !ok)
    return fail(ok.error().code, {path, ": ", ok.error().message});
  Doubter(level, plan, mapping).doubt();
  level.document.warnings = std::move(importing.warnings);
  return std::move(level.document);
}

// An export that is refused may have been misread, and then says how.
inline Result<Document> make_level(Importing& importing, const LevelFiles& from,
                                   const std::vector<LevelPart>& parts, const std::string& path) {
  Result<Document> made = build_level(importing, from, parts, path);
  if (made || parts[0].map->doubts.empty()) return made;
  const ExportDoubt& doubt = parts[0].map->doubts[0];
  Error error = made.error();
  error.message += say({". But ", doubt.what, " at ", doubt.at, doubt.cure});
  return error;
}

}  // namespace detail

WARREN_API Result<Document> import_level(const std::string& path, const ImportOptions& options) {
  using namespace detail;
  Importing importing(options);
  LevelFiles from = read_level_files(importing, {path});
  for (EditorFile& file : from.files) keep_one_world(importing, file, *from.mapping);
  if (importing.error) return *importing.error;
  return make_level(importing, from, from.parts(), path);
}

WARREN_API Result<std::vector<ImportedStage>> import_each_level(const std::string& path,
                                                                const ImportOptions& options) {
  using namespace detail;
  Importing importing(options);
  LevelFiles from = read_level_files(importing, {path});
  if (importing.error) return *importing.error;
  const std::optional<Gravity>& gravity = from.mapping->gravity;
  if (gravity && !gravity->moves.empty() && from.parts().size() > 1)
    return malformed({from.mapping->path,
                      ": gravity.moves does not say which stage each is in; put them in that "
                      "level's own property gravity"});
  std::vector<ImportedStage> stages;
  for (const LevelPart& part : from.parts()) {
    Importing alone(options);
    if (stages.empty()) alone.warnings = importing.warnings;
    stages.push_back({part.map->name, make_level(alone, from, {part}, part.file->path)});
  }
  return stages;
}

}  // namespace warren
