// The half of the audit that holds the graph against the tiles: walls, rooms, doors and corridors.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/query/detail/audit/leaks.hpp"

namespace warren::detail {

// A door is drawn as the threshold of its link's kind, or as one of the game's own tiles.
inline void find_undrawn_door(const Dungeon& dungeon, LinkId id, Survey& survey) {
  const Link& link = dungeon.graph.links[id];
  for (const Door& door : dungeon.graph.doors_of(link)) {
    const Tile tile = dungeon.tile(door.at);
    const Tile wanted = threshold_of(dungeon.graph, link, door);
    if (!is_walkable(tile) || tile == wanted) continue;
    survey.report(FaultKind::bad_link, door.at,
                  {"a door of link ", id, " is drawn as ", dungeon.legend.name(tile), ", not ",
                   dungeon.legend.name(wanted), ","});
    return;
  }
}

inline void claim_doors(const Dungeon& dungeon, Survey& survey) {
  const Graph& graph = dungeon.graph;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    if (link.doors.count == 0) {
      survey.report(FaultKind::bad_link, graph.rooms[link.from].at,
                    {"link ", id, " has no door; it leaves the room"});
    }
    find_undrawn_door(dungeon, id, survey);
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

// A room is all the floor that its `at` reaches with every door shut, diagonals included.
inline void claim_floor(const Dungeon& dungeon, RoomId id, Survey& survey) {
  const Room& room = dungeon.graph.rooms[id];
  std::optional<Position> hole;
  if (!room.bounds.contains(room.at.point())) hole = room.at;
  survey.flood<true>(room.at, [&](Position at, Survey::Cell& cell) {
    if (cell.ground == Ground::unclaimed && (cell.opening || room.bounds.contains(at.point()))) {
      cell.claim(Ground::room, id);
      return true;
    }
    const bool leaks =
        cell.ground == Ground::unclaimed || (cell.ground == Ground::room && cell.owner != id);
    if (leaks && !hole) hole = at;
    return false;
  });
  if (hole) report_room_leak(dungeon, id, *hole, survey);
}

inline void sort_by_area(const Graph& graph, List<RoomId>& rooms) {
  const auto area = [&](RoomId id) { return graph.rooms[id].bounds.size().area(); };
  sort(rooms, [&](RoomId a, RoomId b) { return area(a) < area(b); });
}

// Small rooms go first. A maze's bounds take in the rooms that it winds round, so only theirs show
// where a hole between the two is.
inline void claim_rooms(const Dungeon& dungeon, Survey& survey) {
  const Graph& graph = dungeon.graph;
  List<RoomId> order;
  order.reserve(graph.rooms.size());
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Position at = graph.rooms[id].at;
    Survey::Cell& first = survey[at];
    if (first.ground == Ground::room) {
      survey.report(
          FaultKind::rooms_joined, at,
          {"rooms ", graph.label(first.owner), " and ", graph.label(id), " share their floor"});
    } else if (first.ground != Ground::unclaimed) {
      survey.report(FaultKind::out_of_reach, at, {"room ", graph.label(id), " has no floor"});
    } else {
      first.claim(Ground::room, id);
      order.push_back(id);
    }
  }
  sort_by_area(graph, order);
  for (const RoomId id : order) {
    if (survey[graph.rooms[id].at].ground != Ground::leak) claim_floor(dungeon, id, survey);
  }
}

// A room with pockets also has the floor in its bounds that nothing else has claimed.
inline void claim_pockets(const Graph& graph, Survey& survey) {
  List<RoomId> order;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    if (graph.rooms[id].pockets) order.push_back(id);
  }
  sort_by_area(graph, order);
  for (const RoomId id : order) {
    for (const Point at : points_in(graph.rooms[id].bounds)) {
      Survey::Cell& cell = survey[on_floor(at, graph.rooms[id].at.floor)];
      if (cell.ground == Ground::unclaimed) cell.claim(Ground::room, id);
    }
  }
}

// A link is its doors and the floor between them, and may touch only its own two rooms.
inline void claim_corridor(const Graph& graph, LinkId id, Position door, Survey& survey) {
  const Link& link = graph.links[id];
  std::optional<Position> met;
  bool strays = false;
  const auto tiles = survey.flood<true>(door, [&](Position at, Survey::Cell& cell) {
    const std::uint32_t other = cell.owner;
    if (cell.ground == Ground::unclaimed) {
      cell.claim(Ground::corridor, id);
      return true;
    }
    if (cell.ground == Ground::room && other != link.from && other != link.to) {
      if (std::exchange(strays, true)) return false;
      survey.report(
          FaultKind::bad_link, at,
          {"link ", id, " opens onto room ", graph.label(other), ", which it does not name,"});
    } else if (cell.ground == Ground::door && other != id &&
               chebyshev(at.point(), door.point()) == 1) {
      if (other > id) {
        survey.report(FaultKind::doors_touch, at,
                      {"doors of links ", id, " and ", other, " touch"});
      }
    } else if (cell.ground >= Ground::corridor && other != id && !met) {
      met = at;
    }
    return false;
  });
  if (!met) return;
  const Survey::Cell other = survey[*met];
  report_shared_corridor(id, other.owner, other.ground == Ground::door ? tiles.back() : *met, *met,
                         survey);
}

// A door is walked straight through, between two jambs. A wide door's next tile counts as a jamb.
inline bool framed(Position door, LinkId id, Survey& survey) {
  const auto through = [&](Side side) { return survey[stepped(door, direction(side))].open(); };
  const auto jamb = [&](Side side) {
    const Survey::Cell cell = survey[stepped(door, direction(side))];
    return !cell.open() || cell.is(Ground::door, id) || cell.ground == Ground::leak;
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
      if (survey.of_all() && !link.jumps() && !framed(door.at, id, survey)) {
        survey.report(FaultKind::door_in_corner, door.at,
                      {"a door of link ", id, " is in a corner, or lacks a wall to each side,"});
      }
    }
    if (link.kind == LinkKind::portal && !doors.empty() && doors.size() != 2)
      survey.report(FaultKind::bad_link, doors[0].at,
                    {"portal ", id, " does not have two pads; one is"});
    if (stairs && !doors.empty() &&
        (doors.size() != 2 || doors[0].at.point() != doors[1].at.point() ||
         doors[0].at.floor == doors[1].at.floor)) {
      survey.report(FaultKind::bad_link, doors[0].at,
                    {"the two ends of stairs ", id, " do not line up"});
    }
  }
}

}  // namespace warren::detail
