// Which of a set's corridor pieces a link may take, and the space that they need.
#pragma once

#include "warren/core/random.hpp"
#include "warren/layout/detail/lay_out/placing/bends.hpp"
#include "warren/model/layout.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

// A link that has a template but no doors yet is asking for that template.
inline View<const Name> pieces_named_by(const Graph& graph, const Link& link) {
  if (link.templates.count > 0) return graph.templates_of(link);
  return {&link.template_name, link.template_name != Name::none && link.doors.count == 0 ? 1U : 0U};
}

inline bool may_take(const Graph& graph, const Link& link, const RoomTemplate& corridor) {
  const View<const Name> names = pieces_named_by(graph, link);
  for (const Name name : names) {
    if (graph.names[name] == corridor.name) return true;
  }
  return names.empty() && has_role(corridor, "normal");
}

inline bool has_only_corners(const TemplateData& data, const Graph& graph, const Link& link) {
  bool any = false;
  for (std::size_t i = 0; i < data.pieces.size(); ++i) {
    if (!may_take(graph, link, data.corridors[i])) continue;
    if (data.pieces[i].is_straight()) return false;
    any = true;
  }
  return any;
}

// What a stretch of corridor keeps clear, beyond what a thin wall would.
struct Clearance {
  int of_rooms = 0;
  int of_corridors = 0;
};

// Enough for any piece, so that it shares at most the outermost tile of its wall.
inline Clearance clearance_for_pieces(const TemplateData& data, int wall) {
  Clearance most;
  for (const CorridorPiece& piece : data.pieces) {
    most.of_rooms = greater(most.of_rooms, greater(piece.reach, piece.bulge + wall) - 1);
    most.of_corridors =
        greater(most.of_corridors, greater(2 * piece.reach - 2, 2 * piece.bulge + wall - 1));
  }
  return most;
}

// Calls `visit(piece's number, turn)` for each way in which a piece can be this corridor.
template <class Visit>
void each_fitting_piece(const TemplateData& data, const Graph& graph, const Link& link,
                        const DoorPlace& from, const DoorPlace& to, View<const Corridor> stretches,
                        Visit visit) {
  const Mouths mouths = {
      {{from.corridor(1), opposite(from.side)}, {to.corridor(1), opposite(to.side)}}};
  const auto [first, second] = lane_between(mouths);
  for (const Corridor& each : stretches) {
    if (!first.contains(each.area) && !second.contains(each.area)) return;
  }
  for (std::size_t i = 0; i < data.pieces.size() && !stretches.empty(); ++i) {
    if (!may_take(graph, link, data.corridors[i])) continue;
    for (const Pose& pose : data.pieces[i].poses) {
      if (lay_piece(data.pieces[i], pose, mouths)) visit(i, pose.turn);
    }
  }
}

}  // namespace warren::detail
