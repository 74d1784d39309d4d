// Writes the dungeon file and the solver's report, one room, link, row or step to a line.
#pragma once

#include <string>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// Sends nothing unless the document is well formed and its text is UTF-8. Linear time; it allocates
// a copy of the names and a buffer of 64 KiB.
WARREN_API Result<void> write_json(const Document& document, const Sink& sink);

// The same, as one string.
WARREN_API Result<std::string> to_json(const Document& document);

// `report` must be what `solve` gave for `graph`. Linear time and memory.
WARREN_API Result<std::string> to_json(const Graph& graph, const SolveReport& report);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/json/write.hpp"
#endif
