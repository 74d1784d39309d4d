// What a side-view level holds that its verdict cannot take in.
#pragma once

#include "warren/query/detail/audit/walk.hpp"
#include "warren/query/detail/jumps/reach.hpp"
#include "warren/query/link_map.hpp"

namespace warren::detail::side {

// The first of each kind.
inline void doubt_tiles(const Dungeon& dungeon, const Stage& stage, std::vector<Doubt>& doubts) {
  bool water = false;
  bool door = false;
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    const Grid<LinkId> links = link_map(dungeon, floor);
    for (const Point point : points_in(links.size())) {
      const Position at = on_floor(point, floor);
      const Tile tile = tiles_on(dungeon, floor)[point];
      if (stage.stuffs.is_unmodelled(tile) && !std::exchange(water, true)) {
        doubts.push_back({DoubtKind::unread_way, at,
                          say({"side view does not model the water at ", stage.words(at),
                               "; draw it as air, solid or spikes"})});
      }
      const bool shuts = tile == Tile::door || tile == Tile::secret_door || tile == Tile::drop;
      if (shuts && links[point] == no_link && !std::exchange(door, true))
        doubts.push_back({DoubtKind::tiles, at, "no link has the door at " + stage.words(at)});
    }
  }
}

inline std::vector<Doubt> unread(const Dungeon& dungeon, const Ways& ways, const Landmarks& marks) {
  const Graph& graph = dungeon.graph;
  std::vector<Doubt> doubts;
  for (const Doubt& doubt : graph.doubts) {
    if (doubt.kind != DoubtKind::gravity) doubts.push_back(doubt);
  }
  doubt_tiles(dungeon, ways.stage, doubts);
  if (dungeon.find(MarkerKind::start) != nullptr) {
    Survey survey(dungeon, Survey::Scope::play);
    audit_marker_list(dungeon, survey);
    for (Fault& fault : survey.faults)
      doubts.push_back({DoubtKind::tiles, fault.at, std::move(fault.message)});
  }
  const auto add = [&](Position at, const char* what, const char* cure) {
    doubts.push_back({DoubtKind::unread_way, at, say({what, ways.stage.words(at), cure})});
  };
  for (const Link& link : graph.links) {
    if (link.doors.count == 0) add(graph.rooms[link.from].at, "a link has no door, from ", "");
  }
  for (std::size_t i = 0; i < graph.things.size(); ++i) {
    const Thing& thing = graph.things[i];
    if (graph.rooms[thing.room].forced && thing.kind != ThingKind::lever)
      add(ways.stage.position(marks.things[i].cell), "in side view nothing is handed over, as at ",
          "; take `forced` off its room");
  }
  for (const List<Spot>* spots : {&marks.goals, &marks.things}) {
    for (const Spot& spot : *spots) {
      if (ways.gates.around(spot.cell) != nothing)
        add(ways.stage.position(spot.cell), "something lies between a lock's doors, at ",
            "; move it into a room");
    }
  }
  if (ways.crowded_at != 0)
    add(ways.stage.position(ways.crowded_at), "too many doors are within one jump of ", "");
  return doubts;
}

}  // namespace warren::detail::side
