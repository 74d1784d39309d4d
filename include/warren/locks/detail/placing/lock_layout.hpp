// The lock stage from first step to last, and what it asks of a graph.
#pragma once

#include "warren/locks/detail/placing/loops.hpp"
#include "warren/locks/place_locks.hpp"
#include "warren/model/detail/pace_tree.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

// Removes the links whose `from` is no_room, with their corridors. Later links move down.
inline void remove_marked_links(Layout& layout) {
  std::vector<Link>& links = layout.graph.links;
  List<LinkId> moved(links.size(), no_link);
  LinkId kept = 0;
  for (LinkId id = 0; id < links.size(); ++id) {
    if (links[id].from == no_room) continue;
    links[kept] = links[id];
    moved[id] = kept++;
  }
  if (kept == links.size()) return;
  links.resize(kept);
  std::size_t corridors = 0;
  for (const Corridor corridor : layout.corridors) {
    const LinkId link = moved[corridor.link];
    if (link != no_link) layout.corridors[corridors++] = {link, corridor.area};
  }
  layout.corridors.resize(corridors);
  for (LinkId& link : layout.graph.out_of_range) link = moved[link];
  std::erase(layout.graph.out_of_range, no_link);
  for (Attachment& each : layout.graph.attachments)
    each.link = moved[each.link];  // None is a loop.
  layout.graph.refresh_doors();
}

// Intensity climbs from section to section, and relaxes just inside each gate.
inline void pace_sections(Graph& graph, const Sections& sections) {
  for (Room& room : graph.rooms) room.critical = false;
  mark_critical(graph, sections.tree, graph.goals.front());
  const int last = to_int(sections.all.size()) - 1;
  for (int tier = last; tier >= 0; --tier) {  // An opener never lies later than its gate.
    const Section& section = sections.all[tier];
    const RoomId entrance = sections.entrance(section);
    if (graph.rooms[entrance].critical) mark_critical(graph, sections.tree, section.opener);
    const int progress = tier * 100 / greater(1, last);
    for (const RoomId id : sections.rooms_of(section)) {
      Room& room = graph.rooms[id];
      room.depth = sections.tree.nodes[id].depth;
      room.tier = tier;
      const int run = room.depth - sections.tree.nodes[entrance].depth;
      if (last > 0) room.intensity = intensity_at(progress, run);
    }
  }
  mark_ends(graph);
}

// The graph must be valid, with one goal and no locks. Links keep their ids: a loop that has to go
// is only marked, by a `from` of no_room.
template <RandomEngine Engine>
Result<void> lock_in_place(Graph& graph, const Puzzle& puzzle, Seed seed, LoopReport& report) {
  const RoomId goal = graph.goals.front();
  Sections sections = whole_section(graph);
  if (sections.tree.nodes[goal].depth < 0) return malformed({"no links lead to the goal"});
  if (auto ok = puzzle_fits(puzzle, sections.lockable, to_int(graph.rooms.size())); !ok) return ok;
  int path_doors = 0;
  for (RoomId room = goal; room != no_room; room = sections.parent(room)) {
    path_doors += sections.places[room].lockable ? 1 : 0;
  }
  if ((puzzle.boss_key && !sections.places[goal].lockable) ||
      (puzzle.locks > 0 && path_doors == 0)) {
    return fail(ErrorCode::does_not_fit, {"the way into the goal is no door, so it takes no lock"});
  }

  Random<Engine> random(stream(seed, Stream::locks));
  const int boss_gates = puzzle.boss_key ? 1 : 0;
  cut_sections(sections, puzzle.boss_key, puzzle.gates() - boss_gates, puzzle.locks > 0, random);
  // If the boss's is the only door on the way, small keys can matter only by guarding its key.
  std::uint32_t boss_key_section = 0;
  if (puzzle.locks > 0 && path_doors == boss_gates) {
    while (sections.all[boss_key_section].gate != Gate::small_key) ++boss_key_section;
  }
  graph.things.reserve(2 * sections.all.size() + 4);
  graph.needs.reserve(sections.all.size());
  choose_gates(graph, sections, puzzle, random);
  Openers<Engine>(graph, sections, random).place(puzzle.held, boss_key_section);
  resolve_loops(graph, sections, puzzle, random, report);
  if (puzzle.side_rooms > 0) lock_side_rooms(graph, sections, puzzle.side_rooms, random);
  pace_sections(graph, sections);
  sort(graph.things, [](const Thing& a, const Thing& b) {
    return a.room != b.room ? a.room < b.room : a.kind < b.kind;
  });
  return {};
}

template <RandomEngine Engine>
Result<void> lock_layout(Layout& layout, const Puzzle& puzzle, Seed seed, LoopReport& report) {
  Result<void> ok = lock_in_place<Engine>(layout.graph, puzzle, seed, report);
  if (ok) remove_marked_links(layout);
  return ok;
}

inline Result<void> unlocked_with_one_goal(const Graph& graph) {
  if (graph.goals.size() != 1) {
    return malformed({"locks need a graph with one goal, not ", graph.goals.size()});
  }
  int locked = 0;
  bool bare = graph.things.empty() && graph.held.empty();
  for (const Link& link : graph.links) {
    bare = bare && link.toggle == Name::none && link.needs.count + link.terms.count == 0 &&
           !link.one_way && link.key != Name::small_key && link.key != Name::silver_key;
    locked += link.locked() ? 1 : 0;
  }
  for (const auto [room, link] : locked > 0 ? dead_ends(graph) : List<DeadEnd>()) {
    const bool special = !is_ordinary(graph.rooms[room]) && room != graph.goals.front();
    locked -= special && graph.links[link].locked() ? 1 : 0;
  }
  if (bare && locked == 0) return {};
  return malformed({"locks need a graph that has no locks, keys or one-way links yet"});
}

}  // namespace warren::detail

namespace warren {

template <RandomEngine Engine>
Result<Layout> place_locks(Layout layout, const LockOptions& options, Seed seed,
                           LoopReport* loops) {
  const Result<detail::Puzzle> puzzle = detail::puzzle_of(options);
  if (!puzzle) return puzzle.error();
  Result<void> ok = layout.corridors.empty() ? validate(layout.graph) : validate(layout);
  if (ok) ok = detail::unlocked_with_one_goal(layout.graph);
  LoopReport report;
  if (ok) ok = detail::lock_layout<Engine>(layout, *puzzle, seed, report);
  if (!ok) return ok.error();
  if (loops != nullptr) *loops = std::move(report);
  return layout;
}

template <RandomEngine Engine>
Result<Graph> place_locks(Graph graph, const LockOptions& options, Seed seed, LoopReport* loops) {
  auto locked = place_locks<Engine>(Layout{.graph = std::move(graph)}, options, seed, loops);
  if (!locked) return locked.error();
  return std::move(locked->graph);
}

}  // namespace warren
