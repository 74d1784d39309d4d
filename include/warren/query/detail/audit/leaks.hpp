// Reports a hole in a wall as one fault, however much floor it joins up.
#pragma once

#include "warren/query/detail/audit/survey.hpp"

namespace warren::detail {

// What a hole has joined up, with every door shut.
struct Leak {
  View<const Position> tiles;  // Valid until the next flood.
  RoomId other_room = no_room;
};

inline Leak spread_leak(Position hole, RoomId room, Survey& survey) {
  Leak leak;
  const auto enter = [&](Position, Survey::Cell& cell) {
    if (!cell.open() || cell.ground == Ground::door || cell.ground == Ground::leak) return false;
    if (cell.ground == Ground::room && cell.owner != room && leak.other_room == no_room) {
      leak.other_room = cell.owner;
    }
    cell.claim(Ground::leak, 0);
    return true;
  };
  enter(hole, survey[hole]);
  leak.tiles = survey.flood<true>(hole, enter);
  return leak;
}

// `hole` is the first tile by which the room's floor leaves its bounds or meets another's.
inline void report_room_leak(const Dungeon& dungeon, RoomId room, Position hole, Survey& survey) {
  const Graph& graph = dungeon.graph;
  const RoomId other = spread_leak(hole, room, survey).other_room;
  if (is_threshold(dungeon.tile(hole))) {
    survey.report(FaultKind::bad_link, hole, {"no link has the door"});
  } else if (other != no_room) {
    survey.report(
        FaultKind::rooms_joined, hole,
        {"with every door shut, room ", graph.label(room), " joins room ", graph.label(other)});
  } else if (survey.count_round(hole, Ground::rock) > 0) {
    survey.report(FaultKind::open_wall, hole,
                  {"the wall of room ", graph.label(room), " has a hole"});
  } else {
    survey.report(FaultKind::stray_floor, hole,
                  {"the floor of room ", graph.label(room), " spills out of its bounds"});
  }
}

// How much a tile looks like a gap in a thin wall: 0 unless it has wall on just two opposite sides,
// and then the more open corners the better.
//
//    ...
//    #?#
//    ...
inline int gap_score(Position at, Survey& survey) {
  const auto open = [&](int x, int y) { return survey[stepped(at, {x, y})].open() ? 1 : 0; };
  const int across = open(-1, 0) + open(1, 0);
  const int down = open(0, -1) + open(0, 1);
  if (across + down != 2 || across == 1) return 0;
  return open(-1, -1) + open(1, -1) + open(-1, 1) + open(1, 1);
}

// Corridors have no bounds to go by, so the hole is taken to be the tile most like a gap, or else
// `met`, where one link ran into the other.
inline void report_shared_corridor(LinkId id, LinkId other, Position from, Position met,
                                   Survey& survey) {
  Position hole = met;
  int best = 1;  // A bend has one open corner.
  for (const Position at : spread_leak(from, no_room, survey).tiles) {
    const int score = gap_score(at, survey);
    if (score <= best) continue;
    best = score;
    hole = at;
  }
  survey.report(FaultKind::stray_floor, hole, {"links ", id, " and ", other, " share a corridor"});
}

}  // namespace warren::detail
