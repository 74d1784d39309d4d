// What the lock stage does off the spanning tree: loops that would undo a lock, and side rooms.
#pragma once

#include <algorithm>

#include "warren/locks/detail/placing/gates.hpp"

namespace warren::detail {

inline void turn_round(Graph& graph, Link& link) {
  std::swap(link.from, link.to);
  Door* const doors = graph.doors.data() + link.doors.first;
  std::reverse(doors, doors + link.doors.count);
  for (std::uint32_t i = 0; i < link.doors.count; ++i) doors[i].faces = opposite(doors[i].faces);
}

// A loop between sections is harmless only if it can first be used from the deeper side, and leads
// to a section that the player has come through. Any other is marked for removal.
template <RandomEngine Engine>
void resolve_loops(Graph& graph, Sections& sections, const Puzzle& puzzle, Random<Engine>& random,
                   LoopReport& report) {
  const RoomId goal = graph.goals.front();
  LinkId kept = 0;  // The id that this link will have once the marked ones are gone.
  for (LinkId id = 0; id < graph.links.size(); ++id, ++kept) {
    Link& link = graph.links[id];
    const Tree::Node& from = sections.tree.nodes[link.from];
    const Tree::Node& to = sections.tree.nodes[link.to];
    const std::uint32_t early =
        lesser(sections.places[link.from].section, sections.places[link.to].section);
    const std::uint32_t late =
        greater(sections.places[link.from].section, sections.places[link.to].section);
    if (from.link == id || to.link == id || early == late || from.depth < 0 || to.depth < 0)
      continue;

    const bool homeward =
        sections.leads_to(early, late) && takes_lock(link) && link.from != goal && link.to != goal;
    const int roll = homeward ? random.between(0, 99) : INT32_MAX;
    if (roll < puzzle.shortcuts + puzzle.drops && sections.places[link.from].section == early) {
      turn_round(graph, link);
    }
    if (roll < puzzle.shortcuts) {
      report.shortcuts.push_back(kept);
      const Name latch = graph.names.intern(say({shortcut_prefix, report.shortcuts.size()}));
      link.kind = LinkKind::door;
      graph.add_need(id, latch);
      put_thing(graph, sections, {link.from, ThingKind::item, latch});
    } else if (roll < puzzle.shortcuts + puzzle.drops) {
      report.drops.push_back(kept);
      link.kind = LinkKind::drop;
      link.one_way = true;
    } else if (homeward && sections.all[late].gate == Gate::item &&
               sections.all[late].parent == early) {
      report.gated.push_back(kept);
      link.kind = LinkKind::door;
      graph.add_need(id, sections.all[late].item);
    } else {
      report.removed.push_back(link);
      link.from = no_room;
      --kept;
    }
  }
}

// Locks some of the dead ends that hold nothing. Each key lies in the same section as its door, in
// another dead end if one is left. The keys are of their own kind, so they cannot be missed later.
template <RandomEngine Engine>
void lock_side_rooms(Graph& graph, Sections& sections, int percent, Random<Engine>& random) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {  // A dead end has just the one link.
    const Link& link = graph.links[id];
    if (link.from == no_room) continue;
    for (const RoomId room : {link.from, link.to}) {
      if (sections.tree.nodes[room].link != id) sections.places[room].lockable = false;
    }
  }
  const auto empty = [&](RoomId room) {
    const Place& place = sections.places[room];
    return place.holds && place.things == 0 && room != graph.start &&
           graph.rooms[room].role == Name::normal;
  };
  for (const Section& section : sections.all) {
    const View<const RoomId> rooms = sections.rooms_of(section);
    std::size_t dead_end = 0;  // Two searches for a place for the key, which never go back.
    std::size_t inner = 0;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      const Place& place = sections.places[rooms[i]];
      if (!place.lockable || !empty(rooms[i]) || !random.chance(percent)) continue;
      const auto seek = [&](std::size_t& at, bool leaf) {
        while (at < rooms.size() &&
               !(empty(rooms[at]) && (sections.places[rooms[at]].size == 1) == leaf)) {
          ++at;
        }
        return at < rooms.size() ? rooms[at] : no_room;
      };
      dead_end = greater(dead_end, i + 1);
      RoomId key = seek(dead_end, true);
      if (key == no_room) key = seek(inner, false);
      if (key == no_room) break;
      Link& door = graph.links[sections.tree.nodes[rooms[i]].link];
      door.kind = LinkKind::door;
      door.key = Name::silver_key;
      graph.rooms[rooms[i]].role = Name::treasure;
      put_thing(graph, sections, {key, ThingKind::key, Name::silver_key});
    }
  }
}

}  // namespace warren::detail
