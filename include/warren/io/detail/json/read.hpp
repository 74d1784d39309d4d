#pragma once

#include "warren/io/detail/json/document_reader.hpp"
#include "warren/io/json_read.hpp"

namespace warren {

WARREN_API Result<Document> read_json(std::string_view text) {
  detail::JsonTree tree;
  detail::DocumentReader reader;
  const auto take = [&](std::string_view list, detail::JsonValue entry) {
    return reader.take(list, entry, tree.error.has_value());
  };
  if (auto ok = detail::parse_json(text, tree, take); !ok) return ok.error();
  return reader.finish(tree);
}

}  // namespace warren
