// Reads a dungeon file or a hand-written graph, with its fields in any order.
#pragma once

#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/document.hpp"

namespace warren {

// Fails only if the text is not JSON, is past a limit in document.hpp or does not hold together; a
// dungeon that merely plays badly is read, for `solve` and `audit` to judge. Linear time. Besides
// the result, it allocates a table of ids and room for one record.
WARREN_API Result<Document> read_json(std::string_view text);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/json/read.hpp"
#endif
