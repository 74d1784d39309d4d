// The figures that a designer compares dungeons by.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/locks/detail/play_measures.hpp"
#include "warren/locks/detail/tile_measures.hpp"
#include "warren/locks/solve.hpp"

namespace warren {

// Most are of the graph, so they say nothing of a dungeon that is one room, such as a cave.
// A junction is never counted as a room. The first three leave out secret rooms and their links.
struct Measures {
  int rooms = 0;
  int dead_ends = 0;  // Rooms, besides the start, with exactly one link.
  int loops = 0;      // Links that could go without parting any rooms; 0 for a tree.
  int solution = 0;   // Moves into a room on the solver's way to a goal, which is not the shortest.
  int backtracking = 0;  // Those of them that enter a room again.

  int forks = 0;       // Rooms with ways to three others or more.
  int slots_used = 0;  // Percent of the box round each floor's slots; 0 off a slot grid.

  // Of the puzzle. They are -1 for one too large to measure: about a million rooms times key doors.
  int items = 0;                 // That open a gate. A boss key, a latch or a token is not counted.
  int gates = 0;                 // Links that those open.
  int gates_in_sight = 0;        // Those of them that can be come to without their item.
  int key_doors = 0;             // Links that take a small key.
  int doors_with_way_round = 0;  // Those of them with both ends in reach while they are shut.
  int doors_by_key = 0;          // Those with a small key in the room before them.
  int dilemma = 0;  // 1 if some play holds small keys, but fewer than there are doors in sight.
  int boss_keys_by_door = 0;  // Boss keys within one room of their door.

  // Of the tiles, so they are 0 unless a Dungeon is measured.
  int corridor = 0;  // Floor tiles between a link's two doors: the mean, to the nearest tile.
  int longest_corridor = 0;
  int fill = 0;  // Percent of the map that is not `edge`.

  friend bool operator==(const Measures&, const Measures&) = default;
};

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

// For a valid graph and steps from its start, such as a SolveReport's. Linear time and memory, and
// at most some tens of milliseconds more for the puzzle.
inline Measures measure(const Graph& graph, std::span<const Step> solution) {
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

// The same for a valid dungeon, with the measures of its tiles.
inline Measures measure(const Dungeon& dungeon, std::span<const Step> solution) {
  Measures found = measure(dungeon.graph, solution);
  const auto [mean, longest] = detail::corridor_lengths(dungeon);
  found.corridor = mean;
  found.longest_corridor = longest;
  found.fill = detail::percent_filled(dungeon);
  return found;
}

// Solves the graph first, at that cost. With no solution, the measures of that are 0.
inline Result<Measures> measure(const Graph& graph) {
  const Result<SolveReport> report = solve(graph);
  if (!report) return report.error();
  return measure(graph, report->solution);
}

}  // namespace warren
