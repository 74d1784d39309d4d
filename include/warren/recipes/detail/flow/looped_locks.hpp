// Locks for a designer's graph, which must keep all of its loops.
#pragma once

#include "warren/layout/detail/lay_out/planning/parts.hpp"
#include "warren/locks/detail/placing/lock_layout.hpp"

namespace warren::detail {

// A loop that the lock stage took out comes back barred from both sides: it opens once the player
// has come to each of its ends some other way. So it is no way round a gate, and is not one more.
// Only the boss key opens every door of the goal, and for that the room before the goal will do.
inline void bar_loop(Graph& graph, LinkId id, const Tree& tree, std::size_t& latches) {
  const RoomId goal = graph.goals.front();
  for (RoomId room : {graph.links[id].from, graph.links[id].to}) {
    if (room == goal && room != graph.start) {
      const Link gate = graph.links[tree.nodes[goal].link];
      const bool boss_door = gate.needs.count > 0 && graph.needs_of(gate)[0] == Name::boss_key;
      if (boss_door) graph.add_need(id, Name::boss_key);
      if (boss_door || !gate.locked()) room = tree.nodes[goal].parent;
    }
    const Name latch = graph.names.intern(say({shortcut_prefix, ++latches}));
    graph.add_need(id, latch);
    graph.add_thing({room, ThingKind::item, latch});
  }
  if (graph.links[id].kind == LinkKind::arch) graph.links[id].kind = LinkKind::door;
}

// The lock stage's refusals, with what to change in a graph.
template <RandomEngine Engine>
Result<void> lock_or_advise(Graph& graph, const Puzzle& puzzle, Seed seed, LoopReport& report) {
  Result<void> ok = lock_in_place<Engine>(graph, puzzle, seed, report);
  if (ok) return ok;
  const Sections sections = whole_section(graph);
  if (!puzzle_fits(puzzle, sections.lockable, to_int(graph.rooms.size()))) return ok;
  bool any_door = false;
  for (RoomId room = graph.goals.front(); room != no_room; room = sections.parent(room))
    any_door |= sections.places[room].lockable;
  Advice advice;
  if (puzzle.boss_key) advice.set("boss_key", "false");
  if (puzzle.locks > 0 && !any_door) advice.set("locks", 0);
  return fail(ok.error().code, {ok.error(), advice});
}

// Gates go on links that lie on no loop, if there are enough. Links keep their ids.
template <RandomEngine Engine>
Result<void> lock_keeping_loops(Graph& graph, const Puzzle& puzzle, Seed seed) {
  if (puzzle.empty()) return {};
  const std::vector<Link> given = graph.links;
  const List<bool> bridge = Parts(graph, List<bool>(given.size())).bridge;
  Graph locked = graph;
  for (LinkId id = 0; id < given.size(); ++id) {
    if (!bridge[id]) locked.links[id].kind = LinkKind::secret;  // Which takes no lock.
  }
  LoopReport report;
  if (lock_in_place<Engine>(locked, puzzle, seed, report) && report.removed.empty()) {
    for (LinkId id = 0; id < given.size(); ++id) {
      if (!bridge[id]) locked.links[id].kind = given[id].kind;
    }
    graph = std::move(locked);
    return {};
  }

  const Tree tree = grow_tree(graph, graph.goals.front());
  locked = graph;
  report = {};
  if (auto ok = lock_or_advise<Engine>(locked, puzzle, seed, report); !ok) return ok;
  graph = std::move(locked);
  std::size_t latches = report.shortcuts.size();
  for (LinkId id = 0; id < given.size(); ++id) {
    if (graph.links[id].from != no_room) continue;
    graph.links[id] = given[id];
    bar_loop(graph, id, tree, latches);
  }
  graph.refresh_doors();
  return {};
}

}  // namespace warren::detail
