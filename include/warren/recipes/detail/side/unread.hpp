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

// Doors that one body can be in, or stand on, at once. The proofs take each gate by itself.
inline std::optional<Doubt> doubt_touching_doors(const Graph& graph, const Ways& ways) {
  const Terrain& map = ways.stage.map;
  for (std::uint32_t gate = 0; gate < ways.gates.all.size(); ++gate) {
    const auto is_other = [&](int cell) {
      return ways.gates.around(cell) != gate && ways.gates.around(cell) != nothing;
    };
    const Link& link = graph.links[ways.gates.all[gate].link];
    for (const Door& door : link.jumps() ? std::span<const Door>() : graph.doors_of(link)) {
      const int cell = ways.stage.cell(door.at);
      const int above = cell - map.down();
      if (is_other(cell) || is_other(cell + (map.height() - 1) * map.down()) ||
          (map.on_lid(above) && map.on_lid(above + 1) && is_other(cell + 1)))
        return Doubt{DoubtKind::unread_way, door.at,
                     say({"two doors touch at ", ways.stage.words(door.at), "; part them"})};
    }
  }
  return {};
}

// What the player must stand at, where that depends on a door. `warp` is the start's cell, if they
// may return to it, or 0.
inline std::optional<Doubt> doubt_footholds(const Graph& graph, const Ways& ways,
                                            const Landmarks& marks, int warp) {
  List<int> cells;
  if (warp != 0) cells.push_back(warp);
  for (const Spot& goal : marks.goals) cells.push_back(goal.cell);
  for (const Spot& thing : marks.things) cells.push_back(thing.cell);
  for (const Landmarks::Switch& each : marks.switches) cells.push_back(each.spot.cell);
  for (const OwnMove& move : ways.gravity.moves) {
    for (const Position end : {move.from, move.to}) cells.push_back(ways.place_under(end));
  }
  for (const Gate& gate : ways.gates.all) {
    for (std::size_t side = 0; side < 2 && graph.links[gate.link].jumps(); ++side)
      cells.push_back(gate.cells[side]);
  }
  for (const int cell : cells) {
    const bool within = ways.gates.around(cell) != nothing;
    if (!within && !ways.stage.map.on_lid(cell)) continue;
    const Position at = ways.stage.position(cell);
    return Doubt{DoubtKind::unread_way, at,
                 say({"something lies ", within ? "between a lock's doors" : "on top of a door",
                      ", at ", ways.stage.words(at), "; move it onto the ground of a room"})};
  }
  return {};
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
  if (ways.crowded_at != 0)
    add(ways.stage.position(ways.crowded_at), "too many doors are within one jump of ", "");
  return doubts;
}

}  // namespace warren::detail::side
