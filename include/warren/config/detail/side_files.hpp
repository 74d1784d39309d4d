// What figures do to a file that is no editor's: text is a sketch, and a saved level takes them.
#pragma once

#include "warren/carve/sketch.hpp"
#include "warren/io/detail/paths.hpp"
#include "warren/io/document.hpp"
#include "warren/model/detail/body.hpp"

namespace warren::detail::config {

// JSON may begin with a comment, or with a byte order mark.
inline bool may_be_sketch(std::string_view path, std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return extension_of(path) != ".json" && first != text.npos &&
         std::string_view("{[/").find(text[first]) == text.npos;
}

inline Result<Document> sketch_document(std::string_view path, std::string_view text,
                                        const Figures& figures) {
  if (figures == Figures()) {
    return malformed({path, ": this is not JSON; to read it as a side-view sketch, give the ",
                      "player's figures, such as --jump 3 --gap 4"});
  }
  Result<Dungeon> dungeon = read_sketch(text, figures, path);
  if (!dungeon) return dungeon.error();
  return Document{std::move(*dungeon)};
}

// Its graph was true for its own figures, and may not be for these.
inline Result<void> give_figures(Dungeon& dungeon, const Figures& given) {
  if (given == Figures()) return {};
  if (dungeon.floors.empty())
    return malformed({"a graph without \"floors\" has no tiles, so figures do not apply to it"});
  Gravity gravity = dungeon.gravity.value_or(Gravity());
  const Result<side::Body> before = side::body_of(gravity.figures);
  const Result<side::Body> body = side::body_of(side::overridden(gravity.figures, given));
  if (!body) return body.error();
  if (before && *before == *body) return {};
  gravity.figures = body->figures();
  dungeon.gravity = std::move(gravity);
  Graph& graph = dungeon.graph;
  for (const Doubt& doubt : graph.doubts) {
    if (doubt.kind == DoubtKind::gravity) return {};
  }
  graph.doubts.push_back({DoubtKind::gravity, graph.rooms[graph.start].at,
                          "the level is in side view, so its graph alone cannot be judged"});
  return {};
}

}  // namespace warren::detail::config
