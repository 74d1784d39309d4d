// The half of the audit that holds the graph against the tiles: walls, rooms, doors and corridors.
#pragma once

#include "warren/query/detail/audit/survey.hpp"

namespace warren::detail {

using Ground = Survey::Ground;

inline void claim_doors(const Graph& graph, Survey& survey) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    if (link.doors.count == 0) {
      survey.report(FaultKind::bad_link, graph.rooms[link.from].at,
                    {"link ", id, " has no door; it leaves the room"});
    }
    for (const Door& door : graph.doors_of(link)) {
      Survey::Cell& cell = survey[door.at];
      if (!cell.open()) {
        survey.report(FaultKind::bad_link, door.at, {"a door of link ", id, " is not walkable"});
      } else if (cell.ground == Ground::door && cell.owner != id) {
        survey.report(FaultKind::doors_touch, door.at,
                      {"links ", to_u32(cell.owner), " and ", id, " share a door"});
      } else {
        cell.claim(Ground::door, id);
      }
    }
  }
}

// Each room is all the floor that its `at` reaches with every door shut, diagonals included.
inline void claim_rooms(const Graph& graph, Survey& survey) {
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    Survey::Cell& first = survey[room.at];
    if (first.ground == Ground::room) {
      survey.report(FaultKind::rooms_joined, room.at,
                    {"with every door shut, room ", graph.label(first.owner), " joins room ",
                     graph.label(id)});
      continue;
    }
    if (first.ground != Ground::unclaimed) {
      survey.report(FaultKind::out_of_reach, room.at, {"room ", graph.label(id), " has no floor"});
      continue;
    }
    first.claim(Ground::room, id);
    const auto floor = survey.flood<true>(room.at, [&](Position, Survey::Cell& cell) {
      if (cell.ground != Ground::unclaimed) return false;
      cell.claim(Ground::room, id);
      return true;
    });
    for (const Position at : floor) {
      if (room.bounds.contains(at.point())) continue;
      survey.report(FaultKind::stray_floor, at,
                    {"the floor of room ", graph.label(id), " spills out of its bounds"});
      break;
    }
  }
}

// A link is its doors and the floor between them, and may touch only its own two rooms.
inline void claim_corridor(const Graph& graph, LinkId id, Position door, Survey& survey) {
  const Link& link = graph.links[id];
  survey.flood<true>(door, [&](Position at, Survey::Cell& cell) {
    const std::uint32_t other = cell.owner;
    if (cell.ground == Ground::unclaimed) {
      cell.claim(Ground::corridor, id);
      return true;
    }
    if (cell.ground == Ground::room && other != link.from && other != link.to) {
      survey.report(
          FaultKind::bad_link, at,
          {"link ", id, " opens onto room ", graph.label(other), ", which it does not name,"});
    } else if (cell.ground == Ground::door && other != id &&
               chebyshev(at.point(), door.point()) == 1) {
      if (other > id) {
        survey.report(FaultKind::doors_touch, at,
                      {"doors of links ", id, " and ", other, " touch"});
      }
    } else if (cell.ground >= Ground::corridor && other != id) {
      survey.report(FaultKind::stray_floor, at,
                    {"links ", id, " and ", other, " share a corridor"});
    }
    return false;
  });
}

// A door is walked straight through, between two jambs. A wide door's next tile counts as a jamb.
inline bool framed(Position door, LinkId id, Survey& survey) {
  const auto through = [&](Side side) {
    return survey[Survey::beside(door, direction(side))].open();
  };
  const auto jamb = [&](Side side) {
    return !through(side) || survey[Survey::beside(door, direction(side))].is(Ground::door, id);
  };
  return (through(Side::north) && through(Side::south) && jamb(Side::east) && jamb(Side::west)) ||
         (through(Side::east) && through(Side::west) && jamb(Side::north) && jamb(Side::south));
}

inline void claim_links(const Graph& graph, Survey& survey) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    const auto doors = graph.doors_of(link);
    const bool stairs = link.kind == LinkKind::stairs;
    for (const Door& door : doors) {
      if (!survey[door.at].is(Ground::door, id)) continue;
      claim_corridor(graph, id, door.at, survey);
      if (!stairs && !framed(door.at, id, survey)) {
        survey.report(FaultKind::door_in_corner, door.at,
                      {"a door of link ", id, " is in a corner, or lacks a wall to each side,"});
      }
    }
    if (stairs && !doors.empty() &&
        (doors.size() != 2 || doors[0].at.point() != doors[1].at.point() ||
         doors[0].at.floor == doors[1].at.floor)) {
      survey.report(FaultKind::bad_link, doors[0].at,
                    {"the two ends of stairs ", id, " do not line up"});
    }
  }
}

// Run last, when everything has been claimed and walked.
inline void sweep_tiles(const Dungeon& dungeon, Survey& survey) {
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    const Size size = dungeon.floors[to_size(floor)].size();
    for (Position at = {0, 0, floor}; at.y < size.height; ++at.y) {
      for (at.x = 0; at.x < size.width; ++at.x) {
        const Survey::Cell cell = survey[at];
        if (!cell.open()) continue;
        bool enclosed = true;
        for (const Point step : all_directions) {
          enclosed &= survey[Survey::beside(at, step)].ground != Ground::rock;
        }
        if (!enclosed) survey.report(FaultKind::open_wall, at, {"no wall encloses the floor"});
        if (is_threshold(dungeon.tile(at)) && cell.ground != Ground::door) {
          survey.report(FaultKind::bad_link, at, {"no link has the door"});
        }
        if (cell.ground == Ground::unclaimed) {
          survey.report(FaultKind::stray_floor, at, {"no room or link has the floor"});
        } else if (!cell.walked && !cell.blocked) {
          survey.report(FaultKind::out_of_reach, at, {"orthogonal steps cannot reach the tile"});
        }
      }
    }
  }
}

}  // namespace warren::detail
