// A whole level, made or edited in Tiled or LDtk. docs/editors.md says how.
#pragma once

#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"

namespace warren {

// From a file of either editor's, a folder of them, or a .world of Tiled's. Rooms and links come
// from the tiles, and locks, keys and markers from the objects. It fails only if the file cannot be
// understood: a level that plays badly is read, for `solve` and `audit` to judge, and the
// document's `faults` are the ways round its locks. The graph's `doubts` are all that keeps it from
// being `safe`, whatever its locks. Time and memory are about linear. Each fault costs a search of
// its floor, and a goal that is no dead end costs a `solve`.
WARREN_API Result<Document> import_level(const std::string& path,
                                         const ImportOptions& options = {});

// One map or level, from import_each_level.
struct ImportedStage {
  std::string name;        // As the editor's files name it.
  Result<Document> level;  // Or why this one could not be read.
};

// The same, but each map or level by itself. It fails only if the files cannot be read at all.
WARREN_API Result<std::vector<ImportedStage>> import_each_level(const std::string& path,
                                                                const ImportOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/import/detail/level/level.hpp"
#endif
