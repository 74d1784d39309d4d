// The audit's last look, when everything has been claimed and walked: at each tile on its own.
#pragma once

#include "warren/query/detail/audit/survey.hpp"

namespace warren::detail {

enum class TileFlaw : std::uint8_t { none, unwalled, linkless, unowned, unreached };

// Stairs on the start or a goal lead out of the dungeon, and need no link.
inline bool leaves_dungeon(const Dungeon& dungeon, Position at, View<const Position> ends) {
  const Tile tile = dungeon.tile(at);
  return (tile == Tile::stairs_up || tile == Tile::stairs_down) && is_among(at, ends);
}

inline TileFlaw flaw_at(const Dungeon& dungeon, Position at, View<const Position> ends,
                        Survey& survey) {
  const Survey::Cell cell = survey[at];
  if (!cell.open() || cell.excused || cell.ground == Ground::leak) return TileFlaw::none;
  if (is_threshold(dungeon.tile(at)) && cell.ground != Ground::door &&
      !leaves_dungeon(dungeon, at, ends)) {
    return TileFlaw::linkless;
  }
  if (!survey.of_all()) return TileFlaw::none;
  if (cell.ground == Ground::unclaimed) return TileFlaw::unowned;
  if (!cell.opening && !dungeon.gravity && survey.count_round(at, Ground::rock) > 0)
    return TileFlaw::unwalled;
  const bool pocket = cell.ground == Ground::room && dungeon.graph.rooms[cell.owner].pockets;
  return cell.walked || cell.blocked || pocket ? TileFlaw::none : TileFlaw::unreached;
}

// Floor that touches one tile of rock lacks the wall that belongs there. Floor that touches more
// has been dug through its wall.
inline Position hole_by(Position at, Survey& survey) {
  if (survey.count_round(at, Ground::rock) > 1) return at;
  for (const Point step : all_directions) {
    if (survey[stepped(at, step)].ground == Ground::rock) return stepped(at, step);
  }
  return at;
}

inline void report_flaw(TileFlaw flaw, Position at, Survey& survey) {
  if (flaw == TileFlaw::unwalled) {
    survey.report(FaultKind::open_wall, at, {"the wall has a hole"});
  } else if (flaw == TileFlaw::linkless) {
    survey.report(FaultKind::bad_link, at, {"no link has the door"});
  } else if (flaw == TileFlaw::unowned) {
    survey.report(FaultKind::stray_floor, at, {"no room or link has the floor"});
  } else {
    survey.report(FaultKind::out_of_reach, at, {"orthogonal steps cannot reach the floor"});
  }
}

// Neighbouring tiles with the same flaw are one fault.
inline void sweep_tiles(const Dungeon& dungeon, Survey& survey) {
  List<Position> ends;
  for (const Marker& marker : dungeon.markers) {
    if (marker.kind <= MarkerKind::goal) ends.push_back(marker.at);
  }
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    const Size size = tiles_on(dungeon, floor).size();
    for (Position at = {0, 0, floor}; at.y < size.height; ++at.y) {
      for (at.x = 0; at.x < size.width; ++at.x) {
        const TileFlaw flaw = flaw_at(dungeon, at, ends, survey);
        if (flaw == TileFlaw::none) continue;
        const Position where = flaw == TileFlaw::unwalled ? hole_by(at, survey) : at;
        report_flaw(flaw, where, survey);
        survey[at].excused = true;
        survey.flood<true>(at, [&](Position next, Survey::Cell& cell) {
          if (flaw_at(dungeon, next, ends, survey) != flaw) return false;
          cell.excused = true;
          return true;
        });
        if (where != at) survey[where].claim(Ground::solid, 0);  // It may have floor on both sides.
      }
    }
  }
}

}  // namespace warren::detail
