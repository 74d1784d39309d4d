// Locks and keys that cannot trap the player, on any layout or graph. Safe by construction.
#pragma once

#include <utility>

#include "warren/core/list.hpp"
#include "warren/core/sort.hpp"
#include "warren/locks/loops.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

// Intensity climbs from zone to zone, and relaxes just inside each gate.
inline void pace_zones(Graph& graph, const Zones& zones) {
  for (Room& room : graph.rooms) room.critical = false;
  mark_critical(graph, zones.tree, graph.goals.front());
  const int last = to_int(zones.all.size()) - 1;
  for (int tier = last; tier >= 0; --tier) {  // An opener never lies later than its gate.
    const Zone& zone = zones.all[to_size(tier)];
    const RoomId entrance = zones.entrance(zone);
    if (graph.rooms[entrance].critical) mark_critical(graph, zones.tree, zone.opener);
    const int progress = tier * 100 / greater(1, last);
    for (const RoomId id : zones.rooms_of(zone)) {
      Room& room = graph.rooms[id];
      room.depth = zones.tree.nodes[id].depth;
      room.tier = tier;
      const int run = room.depth - zones.tree.nodes[entrance].depth;
      if (last > 0) room.intensity = intensity_at(progress, run);
    }
  }
  mark_ends(graph);
}

// The graph must be valid, with one goal and no locks.
template <RandomEngine Engine>
Result<void> lock_layout(Layout& layout, const Puzzle& puzzle, Seed seed, LoopReport& report) {
  Graph& graph = layout.graph;
  const RoomId goal = graph.goals.front();
  Zones zones = whole_zone(graph);
  if (zones.tree.nodes[goal].depth < 0) return malformed({"no links lead to the goal"});
  if (auto ok = puzzle_fits(puzzle, zones.lockable, to_int(graph.rooms.size())); !ok) return ok;
  int path_doors = 0;
  for (RoomId room = goal; room != no_room; room = zones.parent(room)) {
    path_doors += zones.places[room].lockable ? 1 : 0;
  }
  if ((puzzle.boss_key && !zones.places[goal].lockable) || (puzzle.locks > 0 && path_doors == 0)) {
    return fail(ErrorCode::does_not_fit, {"the way into the goal is no door, so it takes no lock"});
  }

  Random<Engine> random(stream(seed, Stream::locks));
  const int boss_gates = puzzle.boss_key ? 1 : 0;
  cut_zones(zones, puzzle.boss_key, puzzle.gates() - boss_gates, puzzle.locks > 0, random);
  // If the boss's is the only door on the way, small keys can matter only by guarding its key.
  std::uint32_t boss_key_zone = 0;
  if (puzzle.locks > 0 && path_doors == boss_gates) {
    while (zones.all[boss_key_zone].gate != Gate::small_key) ++boss_key_zone;
  }
  graph.things.reserve(2 * zones.all.size() + 4);
  graph.needs.reserve(zones.all.size());
  choose_gates(graph, zones, puzzle, random);
  Openers<Engine>(graph, zones, random).place(puzzle.held, boss_key_zone);
  settle_loops(graph, zones, puzzle, random, report);
  if (puzzle.side_rooms > 0) lock_side_rooms(graph, zones, puzzle.side_rooms, random);
  pace_zones(graph, zones);

  remove_marked_links(layout);
  sort(graph.things, [](const Thing& a, const Thing& b) {
    return a.room != b.room ? a.room < b.room : a.kind < b.kind;
  });
  return {};
}

inline Result<void> unlocked_with_one_goal(const Graph& graph) {
  if (graph.goals.size() != 1) {
    return malformed({"locks need a graph with one goal, not ", graph.goals.size()});
  }
  int locked = 0;
  bool bare = graph.things.empty() && graph.held.empty();
  for (const Link& link : graph.links) {
    bare = bare && link.toggle == Name::none && link.needs.count == 0 && !link.one_way &&
           link.key != Name::small_key && link.key != Name::silver_key;
    locked += link.locked() ? 1 : 0;
  }
  for (const auto [room, link] : locked > 0 ? dead_ends(graph) : List<DeadEnd>()) {
    const bool special = !is_ordinary(graph.rooms[room]) && room != graph.goals.front();
    locked -= special && graph.links[link].locked() ? 1 : 0;
  }
  if (bare && locked == 0) return {};
  return malformed({"locks need a graph that has no locks, keys or one-way links yet"});
}

}  // namespace detail

// The result is `safe`, cannot be won without a small key if it has any, nor without its boss key,
// and has no spare key. The graph must have one goal, and no locks, things or one-way links yet,
// but for those of special rooms. It holds as many gates as its spanning tree has doors. A loop
// that would undo a lock is made a shortcut, a drop or a second gate, or else is removed; `loops`,
// if given, is told which. Sets each room's tier, intensity and critical flag. Time is about the
// rooms times the logarithm of the gates.
template <RandomEngine Engine = DefaultEngine>
Result<Layout> place_locks(Layout layout, const LockOptions& options, Seed seed,
                           LoopReport* loops = nullptr) {
  const Result<detail::Puzzle> puzzle = detail::settle(options);
  if (!puzzle) return puzzle.error();
  Result<void> ok = layout.corridors.empty() ? validate(layout.graph) : validate(layout);
  if (ok) ok = detail::unlocked_with_one_goal(layout.graph);
  LoopReport report;
  if (ok) ok = detail::lock_layout<Engine>(layout, *puzzle, seed, report);
  if (!ok) return ok.error();
  if (loops != nullptr) *loops = std::move(report);
  return layout;
}

// The same for a graph with no tiles.
template <RandomEngine Engine = DefaultEngine>
Result<Graph> place_locks(Graph graph, const LockOptions& options, Seed seed,
                          LoopReport* loops = nullptr) {
  auto locked = place_locks<Engine>(Layout{.graph = std::move(graph)}, options, seed, loops);
  if (!locked) return locked.error();
  return std::move(locked->graph);
}

}  // namespace warren
