// The half of the audit that walks the dungeon as a player would, round the markers that block.
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/query/detail/audit/survey.hpp"

namespace warren::detail {

inline void walk_rooms(const Dungeon& dungeon, Survey& survey) {
  for (const Marker& marker : dungeon.markers) {
    for (const Point at : points_in(marker.blocks ? marker.area() : Rect{}))
      survey[on_floor(at, marker.at.floor)].blocked = true;
  }
  for (RoomId id = 0; id < dungeon.graph.rooms.size(); ++id) {
    const auto enter = [&](Position, Survey::Cell& cell) {
      if (!cell.is(Ground::room, id) || cell.blocked || cell.walked) return false;
      cell.walked = true;
      return true;
    };
    const Position at = dungeon.graph.rooms[id].at;
    if (enter(at, survey[at])) {
      dungeon.moves == 8 ? survey.flood<true>(at, enter) : survey.flood<false>(at, enter);
    } else if (survey[at].blocked) {
      survey.report(FaultKind::out_of_reach, at,
                    {"a marker blocks the free spot of room ", dungeon.graph.label(id)});
    }
  }
}

inline bool steps_into(Position door, RoomId room, Survey& survey) {
  for (const Side side : all_sides) {
    const Survey::Cell cell = survey[stepped(door, direction(side))];
    if ((cell.is(Ground::room, room) && cell.walked) || cell.ground == Ground::leak) return true;
  }
  return false;
}

// From `from` onto the first door, along the link to its last door, and off that into `to`.
inline void walk_links(const Graph& graph, Survey& survey) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    const auto doors = graph.doors_of(link);
    if (doors.empty()) continue;
    const auto enter = [&](Position, Survey::Cell& cell) {
      const bool own = cell.ground >= Ground::corridor && cell.owner == id;
      if (!own || cell.blocked || cell.walked) return false;
      cell.walked = true;
      return true;
    };
    const Position first = doors.front().at;
    const Position last = doors.back().at;
    if (enter(first, survey[first])) survey.flood<false>(first, enter);
    if (link.jumps()) enter(last, survey[last]);
    const bool leaks =
        survey.count_round(first, Ground::leak) > 0 && survey.count_round(last, Ground::leak) > 0;
    if (!leaks && (!steps_into(first, link.from, survey) || !survey[last].walked ||
                   !steps_into(last, link.to, survey))) {
      survey.report(FaultKind::bad_link, first,
                    {"link ", id, " cannot be walked from room ", graph.label(link.from),
                     " to room ", graph.label(link.to), "; it begins"});
    }
    for (const Door& door : doors) {
      // The way to the other doors is lost with the corridor.
      if (leaks && enter(door.at, survey[door.at])) survey.flood<false>(door.at, enter);
      if (!survey[door.at].blocked) continue;
      survey.report(FaultKind::out_of_reach, door.at, {"a marker blocks a door of link ", id});
    }
  }
}

inline void find_cut_off_rooms(const Graph& graph, Survey& survey) {
  DisjointSets groups(graph.rooms.size());
  for (const Link& link : graph.links) groups.join(link.from, link.to);
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    if (!groups.join(id, graph.start)) continue;
    survey.report(FaultKind::out_of_reach, graph.rooms[id].at,
                  {"no links lead from the start to room ", graph.label(id)});
  }
}

// A monster, loot or a prop may also be on a wall or over a pit, and in or beside a corridor that
// leads from its room.
inline bool takes_scenery(const Graph& graph, RoomId id, Position at, Survey& survey) {
  const auto in_corridor = [&](Position tile) {
    const Survey::Cell cell = survey[tile];
    return cell.ground == Ground::corridor &&
           (graph.links[cell.owner].from == id || graph.links[cell.owner].to == id);
  };
  const Survey::Cell cell = survey[at];
  if (cell.ground != Ground::solid)
    return cell.ground == Ground::leak || cell.is(Ground::room, id) || in_corridor(at);
  const Room& room = graph.rooms[id];
  bool beside = at.floor == room.at.floor && room.bounds.grown(1).contains(at.point());
  for (const Side side : all_sides) beside = beside || in_corridor(stepped(at, direction(side)));
  return beside;
}

inline void audit_marker_places(const Dungeon& dungeon, Survey& survey) {
  const Graph& graph = dungeon.graph;
  for (const Marker& marker : dungeon.markers) {
    const Survey::Cell cell = survey[marker.at];
    const bool scenery = is_spawn(marker.kind);
    if (cell.ground == Ground::leak || (scenery && !survey.of_all())) continue;
    bool placed = scenery || cell.is(Ground::room, marker.room);
    for (const Point at : points_in(scenery ? marker.area() : Rect{}))
      placed = placed && takes_scenery(graph, marker.room, on_floor(at, marker.at.floor), survey);
    if (!placed) {
      survey.report(FaultKind::bad_marker, marker.at,
                    {"a marker of room ", graph.label(marker.room), " is off its floor"});
    } else if (!scenery && !cell.walked &&
               !(marker.blocks && steps_into(marker.at, marker.room, survey))) {
      survey.report(FaultKind::out_of_reach, marker.at,
                    {"the player cannot reach a marker of room ", graph.label(marker.room)});
    }
  }
}

// The graph calls for a start, goals, things and switches. The markers must be just those, but a
// room may have several switches.
inline void audit_marker_list(const Dungeon& dungeon, Survey& survey) {
  const Graph& graph = dungeon.graph;
  const auto pack = [](RoomId room, MarkerKind kind, Name name = Name::none) {
    return std::uint64_t{room} << 40 | std::uint64_t{to_u32(kind)} << 32 | to_u32(name);
  };
  List<std::uint64_t> wanted;
  if (has_start(dungeon)) {
    wanted.push_back(pack(graph.start, MarkerKind::start));
  }
  for (const RoomId goal : graph.goals) wanted.push_back(pack(goal, MarkerKind::goal));
  for (const Thing& thing : graph.things) {
    wanted.push_back(pack(thing.room, marker_of(thing.kind), thing.name));
  }
  List<bool> lacks_switch(graph.rooms.size());
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    if (graph.rooms[id].shutter != Shutter::floor_switch) continue;
    wanted.push_back(pack(id, MarkerKind::floor_switch));
    lacks_switch[id] = true;
  }
  List<std::uint64_t> found;
  for (const Marker& marker : dungeon.markers) {
    const bool its_switch =
        marker.kind == MarkerKind::floor_switch && std::exchange(lacks_switch[marker.room], false);
    if (marker.kind > MarkerKind::lever && !its_switch) continue;
    const bool thing = marker.kind >= MarkerKind::key && !its_switch;
    found.push_back(pack(marker.room, marker.kind, thing ? marker.name : Name::none));
  }
  sort(wanted);
  sort(found);

  const auto report = [&](std::uint64_t packed, const char* problem) {
    const RoomId room = to_u32(packed >> 40);
    const std::size_t kind = to_size(packed >> 32 & 0xff);
    survey.report(FaultKind::bad_marker, graph.rooms[room].at,
                  {kind == to_size(MarkerKind::item) ? "an " : "a ", marker_words[kind], problem,
                   graph.label(room)});
  };
  for (std::size_t w = 0, f = 0; w < wanted.size() || f < found.size();) {
    if (f == found.size() || (w < wanted.size() && wanted[w] < found[f])) {
      report(wanted[w++], " that the graph lists has no marker in room ");
    } else if (w == wanted.size() || found[f] < wanted[w]) {
      report(found[f++], " marker that the graph does not list is in room ");
    } else {
      ++w;
      ++f;
    }
  }
}

}  // namespace warren::detail
