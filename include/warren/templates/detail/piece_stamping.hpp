// Finds where the piece that a link names lies, and copies it onto the map.
#pragma once

#include "warren/templates/detail/stamper.hpp"

namespace warren::detail {

// Nothing unless the set has that piece and turn, and it fits between the link's doors.
inline std::optional<LaidPiece> piece_of(const TemplateData& data, const Graph& graph,
                                         const Link& link) {
  if (link.template_name == Name::none || link.doors.count < 2) return std::nullopt;
  const CorridorPiece* const piece = data.piece_named(graph.names[link.template_name]);
  if (piece == nullptr) return std::nullopt;
  const View<const Door> doors = graph.doors_of(link);
  const auto mouth = [](const Door& first, const Door& last, Side side) {
    const Point in = direction(opposite(side));
    return Mouth{rect_at(first.at.point() + in).joined(rect_at(last.at.point() + in)), side};
  };
  const std::size_t half = doors.size() / 2;
  const Mouths mouths = {mouth(doors[0], doors[half - 1], opposite(doors[0].faces)),
                         mouth(doors[half], doors[doors.size() - 1], doors[half].faces)};
  for (const Pose& pose : piece->poses) {
    if (pose.turn == link.turn) return lay_piece(*piece, pose, mouths);
  }
  return std::nullopt;
}

// Its chance tiles are rolled as it is drawn, and repeat with their rows. It shares a wall that is
// there already. False if anything else of it has no space.
template <RandomEngine Engine>
bool stamp_piece(Grid<Tile>& tiles, const TemplateData& data, const LaidPiece& laid,
                 Random<Engine>& random) {
  const Pose& pose = laid.piece->poses[0];
  Grid<Tile> drawn = pose.tiles;
  Luck luck;
  for (const auto& [at, index] : pose.specials) {
    if (luck.brings(data.glyphs[index], random)) drawn[at] = data.glyphs[index].tile;
  }
  if (!tiles.bounds().contains(laid.box)) return false;
  for (const Point at : points_in(laid.box)) {
    const Tile tile = laid.reaches(at) ? drawn[laid.source(at)] : Tile::edge;
    if (tiles[at] == Tile::edge) {
      tiles[at] = tile;
    } else if (tile > Tile::wall) {
      return false;
    }
  }
  return true;
}

}  // namespace warren::detail
