// Refuses a link that no corridor piece could ever serve.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/layout/detail/lay_out/pieces.hpp"
#include "warren/layout/detail/lay_out/planning/settle.hpp"
#include "warren/layout/lay_out_options.hpp"

namespace warren::detail {

inline Result<void> has_a_piece(const Graph& graph, LinkId id, const Outlines& outlines,
                                const LayOutOptions& options) {
  const TemplateData& data = outlines.data;
  const Link& link = graph.links[id];
  const auto refuse = [&](std::initializer_list<Word> words) {
    Error error = {ErrorCode::does_not_fit, named_link(graph, id)};
    for (const Word& word : words) word.append_to(error);
    return error;
  };
  const View<const Name> names = pieces_named_by(graph, link);
  for (const Name name : names) {
    if (data.piece_named(graph.names[name]) != nullptr && !link.jumps()) continue;
    return malformed({named_link(graph, id), " lists \"", graph.names[name], "\", but ",
                      link.jumps() ? "stairs and portals have no corridor"
                                   : "the set has no corridor of that name"});
  }
  if (names.empty() && (data.pieces.empty() || link.jumps() || options.corridor.least == 0))
    return {};
  const CorridorPiece* any = nullptr;
  bool wide_enough = false;
  bool bent = false;
  int nearest = -1;  // Of the lengths that a piece has.
  const auto miss = [&](int length) {
    return greater(options.corridor.least - length, length - options.corridor.most);
  };
  for (std::size_t i = 0; i < data.pieces.size(); ++i) {
    const CorridorPiece& piece = data.pieces[i];
    if (!may_take(graph, link, data.corridors[i])) continue;
    any = &piece;
    if (outlines.kinds_of_width(piece.width()) == 0) continue;
    wide_enough = true;
    bent = bent || !piece.is_straight();
    for (int length = 1; length <= range::corridor.most; ++length) {
      if (!(options.bends || piece.is_straight()) || !can_be_of_length(piece, length)) continue;
      if (miss(length) <= 0) return {};
      if (nearest < 0 || miss(length) < miss(nearest)) nearest = length;
    }
  }
  if (any == nullptr) {
    return refuse(
        {" has no corridor piece, as none has the role normal; give one that role, or "
         "the link `templates`"});
  }
  if (!wide_enough) {
    return refuse(
        {" has no corridor piece as wide as any room's doorway; one is ", any->width(), " wide",
         outlines.kinds.empty() ? "" : say({", so draw one of ", outlines.kinds[0].width})});
  }
  if (nearest < 0 && bent && !options.bends)
    return refuse({" has only corridor pieces with a corner", set_to("bends", "true")});
  return refuse({" has no corridor piece from ", options.corridor.least, " to ",
                 options.corridor.most, " tiles long; draw one",
                 nearest < 0 ? Advice{}
                             : set_to("corridor",
                                      say({lesser(nearest, options.corridor.least), "..",
                                           greater(nearest, options.corridor.most)}),
                                      ", or set ")});
}

}  // namespace warren::detail
