#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/locks/detail/play_measures.hpp"
#include "warren/locks/detail/tile_measures.hpp"
#include "warren/locks/measures.hpp"
#include "warren/locks/solve.hpp"

namespace warren {
namespace detail {

inline void measure_shape(const Graph& graph, Measures& found) {
  const Exits exits(graph);
  List<RoomId> counted_for(graph.rooms.size(), no_room);
  List<Rect> boxes;  // By floor.
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    int others = 0;
    for (auto exit = exits.first(id); exit != Exits::end; exit = exits.next(exit))
      others += std::exchange(counted_for[exits.beyond(exit)], id) != id ? 1 : 0;
    found.forks += others > 2 ? 1 : 0;
    const std::size_t floor = to_size(clamped(graph.rooms[id].at.floor, 0, max_floors));
    for (const Slot& slot : graph.slots_of(graph.rooms[id])) {
      boxes.resize(greater(boxes.size(), floor + 1));
      boxes[floor] =
          boxes[floor].empty() ? rect_at(slot.cell) : boxes[floor].joined(rect_at(slot.cell));
    }
  }
  std::int64_t area = 0;
  for (const Rect& box : boxes) area += box.size().area();
  if (area > 0) found.slots_used = to_int(100 * std::int64_t{to_int(graph.slots.size())} / area);
}

inline void measure_item(const Graph& graph, const Thing& item, PlayMeasurer& play,
                         Measures& found) {
  const bool boss_key = item.name == Name::boss_key;
  if (!boss_key && !play.is_tool(item.name)) return;
  play.reach([](LinkId) { return true; }, item.name);
  int gates = 0;
  bool by_door = false;
  for (const Link& link : graph.links) {
    if (!play.opens(item.name, link)) continue;
    by_door =
        by_door ||
        (boss_key && (play.is_beside(item.room, link.from) || play.is_beside(item.room, link.to)));
    if (boss_key) continue;
    ++gates;
    found.gates_in_sight += play.has_seen(link.from) || play.has_seen(link.to) ? 1 : 0;
  }
  found.items += gates > 0 ? 1 : 0;
  found.gates += gates;
  found.boss_keys_by_door += by_door ? 1 : 0;
}

inline void measure_puzzle(const Graph& graph, Measures& found) {
  PlayMeasurer play(graph);
  for (const Thing& thing : graph.things) {
    if (thing.kind == ThingKind::item && !play.gave_up()) measure_item(graph, thing, play, found);
  }
  for (const LinkId door : play.small_doors) {
    if (play.gave_up()) break;
    const Link& link = graph.links[door];
    play.reach([&](LinkId id) { return id != door; });
    bool by_key = false;
    for (const RoomId room : {link.from, link.to}) {
      for (const Thing& thing : graph.things_in(room))
        by_key |=
            play.has_seen(room) && thing.kind == ThingKind::key && thing.name == Name::small_key;
    }
    ++found.key_doors;
    found.doors_with_way_round += play.has_seen(link.from) && play.has_seen(link.to) ? 1 : 0;
    found.doors_by_key += by_key ? 1 : 0;
  }
  found.dilemma = play.has_dilemma() ? 1 : 0;
  if (!play.gave_up()) return;
  found.items = found.gates = found.gates_in_sight = found.key_doors = found.doors_with_way_round =
      found.doors_by_key = found.dilemma = found.boss_keys_by_door = -1;
}

}  // namespace detail

WARREN_API Measures measure(const Graph& graph, std::span<const Step> solution) {
  Measures found;
  detail::List<int> links(graph.rooms.size());
  detail::DisjointSets joined(graph.rooms.size());
  const auto role = [&](RoomId room) { return graph.rooms[room].role; };
  for (const Link& link : graph.links) {
    if (role(link.from) == Name::secret || role(link.to) == Name::secret) continue;
    ++links[link.from];
    ++links[link.to];
    if (!joined.join(link.from, link.to)) ++found.loops;
  }
  for (RoomId room = 0; room < graph.rooms.size(); ++room) {
    if (role(room) == Name::junction || role(room) == Name::secret) continue;
    ++found.rooms;
    if (links[room] == 1 && room != graph.start) ++found.dead_ends;
  }

  detail::List<std::uint8_t> seen(graph.rooms.size());
  seen[graph.start] = 1;
  for (const Step& step : solution) {
    const bool moves = step.action == Action::go || step.action == Action::warp;
    if (!moves || role(step.room) == Name::junction) continue;
    ++found.solution;
    found.backtracking += seen[step.room];
    seen[step.room] = 1;
  }
  detail::measure_shape(graph, found);
  detail::measure_puzzle(graph, found);
  return found;
}

WARREN_API Measures measure(const Dungeon& dungeon, std::span<const Step> solution) {
  Measures found = measure(dungeon.graph, solution);
  const auto [mean, longest] = detail::corridor_lengths(dungeon);
  found.corridor = mean;
  found.longest_corridor = longest;
  found.fill = detail::percent_filled(dungeon);
  return found;
}

WARREN_API Result<Measures> measure(const Graph& graph) {
  const Result<SolveReport> report = solve(graph);
  if (!report) return report.error();
  return measure(graph, report->solution);
}

}  // namespace warren
