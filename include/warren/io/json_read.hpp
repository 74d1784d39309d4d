// Reads a dungeon file or a hand-written graph, with its fields in any order.
#pragma once

#include <string_view>

#include "warren/io/detail/json/document_reader.hpp"

namespace warren {

// Fails only if the text is not JSON, is past a limit in document.hpp or does not hold together; a
// dungeon that merely plays badly is read, for `solve` and `audit` to judge. Linear time. Besides
// the result, it allocates a table of ids and room for one record.
inline Result<Document> read_json(std::string_view text) {
  detail::JsonTree tree;
  detail::DocumentReader reader;
  const auto take = [&](std::string_view list, detail::JsonValue entry) {
    return reader.take(list, entry, tree.error.has_value());
  };
  if (auto ok = detail::parse_json(text, tree, take); !ok) return ok.error();
  return reader.finish(tree);
}

}  // namespace warren
