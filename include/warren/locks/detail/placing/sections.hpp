// Cuts a dungeon's spanning tree into sections, with a gate on the way into each.
//
// Whatever opens a gate will lie in the section before it, so a section's slack is its rooms less
// the gates that lead out of it. The section with most slack is cut in two, again and again. While
// gates number under half of the rooms, some cut leaves no section short: a least subtree with
// slack of 0 or more has at most 1. Then no two keys need share a room, and none need lie at the
// start.
#pragma once

#include <algorithm>

#include "warren/core/detail/sort.hpp"
#include "warren/core/limits.hpp"
#include "warren/core/random.hpp"
#include "warren/model/detail/exits.hpp"

namespace warren::detail {

// A room as the lock stage sees it.
struct Place {
  std::uint32_t order = 0;  // In a depth-first walk that takes the way to the goal last.
  std::uint32_t size = 1;   // Rooms in its subtree.
  std::uint32_t section = 0;
  int children = 0;  // Not counting those behind a gate.
  int slack = 0;
  int things = 0;
  bool holds = false;     // Things may lie here.
  bool lockable = false;  // The link from its parent can take a gate, and has none yet.
  bool gated = false;
  bool secret = false;   // So things lie here only as a last resort.
  bool on_path = false;  // From the start to the goal.
  // Working sums over its subtree within the section being cut.
  int slack_below = 0;
  std::uint32_t size_below = 0;
};

enum class Gate : std::uint8_t { none, small_key, boss_key, item, toggle };

// Sections are numbered in the depth-first order, which is an order in which they can be opened.
struct Section {
  Range rooms = {};  // In Sections::rooms. The first is its entrance.
  Gate gate = Gate::none;
  std::uint32_t parent = 0;
  std::uint32_t end = 0;    // One past its last descendant.
  RoomId opener = no_room;  // Where the key, item or lever for its gate lies.
  Name item = Name::none;
};

struct Sections {
  Tree tree;
  List<Place> places;  // By room.
  List<RoomId> rooms;
  List<Section> all;
  int lockable = 0;

  [[nodiscard]] View<const RoomId> rooms_of(const Section& section) const {
    return {rooms.data() + section.rooms.first, section.rooms.count};
  }
  [[nodiscard]] RoomId entrance(const Section& section) const { return rooms[section.rooms.first]; }
  [[nodiscard]] RoomId parent(RoomId room) const { return tree.nodes[room].parent; }
  // Whether section `a` is `b` or on the way to it.
  [[nodiscard]] bool leads_to(std::uint32_t a, std::uint32_t b) const {
    return a <= b && b < all[a].end;
  }
};

constexpr bool takes_lock(const Link& link) {
  return link.kind == LinkKind::door || link.kind == LinkKind::arch;
}

constexpr bool is_ordinary(const Room& room) {
  return room.role == Name::normal || room.role == Name::junction;
}

// One section of all the rooms that can be reached. A dead end with a role of its own, such as a
// shop, is left alone.
inline Sections whole_section(const Graph& graph) {
  const RoomId goal = graph.goals.front();
  Sections sections = {grow_tree(graph, goal), List<Place>(graph.rooms.size()), {}, {}};
  const List<RoomId>& order = sections.tree.order;
  List<Place>& places = sections.places;
  for (RoomId room = goal; room != no_room; room = sections.parent(room))
    places[room].on_path = true;
  for (std::size_t i = order.size(); i-- > 1;) {
    const RoomId room = order[i];
    Place& place = places[room];
    const bool spare = place.size > 1 || is_ordinary(graph.rooms[room]);
    place.holds = spare && room != goal;
    place.secret = graph.rooms[room].role == Name::secret;
    place.slack = place.holds && !place.secret ? 1 : 0;
    place.lockable =
        (spare || room == goal) && takes_lock(graph.links[sections.tree.nodes[room].link]);
    sections.lockable += place.lockable ? 1 : 0;
    places[sections.parent(room)].size += place.size;
    ++places[sections.parent(room)].children;
  }
  places[graph.start].holds = true;
  sections.rooms.resize(order.size(), graph.start);
  for (std::size_t i = 1; i < order.size(); ++i) {
    Place& place = places[order[i]];
    Place& parent = places[sections.parent(order[i])];
    place.order = parent.order + (place.on_path ? parent.size - place.size : 1 + parent.size_below);
    if (!place.on_path) parent.size_below += place.size;
    sections.rooms[place.order] = order[i];
  }
  sections.all.push_back({.rooms = {0, to_u32(order.size())}});
  return sections;
}

// Puts a gate on the way into the room at `index` of Sections::rooms, which has `size` rooms below
// it in section `id`. They move to the end of that section's range, and become a new section.
inline void cut_section(Sections& sections, std::uint32_t id, std::uint32_t index,
                        std::uint32_t size, Gate gate) {
  Range& range = sections.all[id].rooms;
  Place& place = sections.places[sections.rooms[index]];
  Place& parent = sections.places[sections.parent(sections.rooms[index])];
  place.gated = true;
  place.lockable = false;
  --parent.slack;
  --parent.children;
  RoomId* const rooms = sections.rooms.data();
  RoomId* const end = rooms + range.first + range.count;
  std::reverse(rooms + index, end);
  std::reverse(rooms + index, end - size);
  std::reverse(end - size, end);
  range.count -= size;
  const Range moved = {range.first + range.count, size};
  sections.all.push_back({.rooms = moved, .gate = gate});
}

struct Cut {
  bool made = false;
  int slack_above = 0;
  int slack_below = 0;
};

// The best cut shares the slack evenly, lies on the way to the goal, and is at a fork, where the
// player can see the gate and has somewhere else to look for its key.
template <RandomEngine Engine>
Cut split_section(Sections& sections, std::uint32_t id, bool path_first, Random<Engine>& random) {
  const Range range = sections.all[id].rooms;
  const View<const RoomId> rooms = sections.rooms_of(sections.all[id]);
  int slack = -1;  // Less the gate to come.
  for (const RoomId room : rooms) {
    Place& place = sections.places[room];
    place.slack_below = place.slack;
    place.size_below = 1;
    slack += place.slack;
  }
  const std::int64_t scale = greater(slack, 0) + 2;
  std::int64_t best_score = INT64_MIN;
  std::uint32_t best = 0;
  for (std::uint32_t i = range.count; i-- > 1;) {
    const Place& place = sections.places[rooms[i]];
    Place& parent = sections.places[sections.parent(rooms[i])];
    parent.slack_below += place.slack_below;
    parent.size_below += place.size_below;
    if (!place.lockable) continue;
    const int above = slack - place.slack_below;
    const std::int64_t shortfall = greater(0, -above) + greater(0, -place.slack_below);
    const int path_bonus = path_first ? 1'000'000 : 20;
    const int taste = (place.on_path ? path_bonus : 0) + (parent.children > 1 ? 30 : 0) +
                      to_int(random.bits() >> 27);
    const std::int64_t score = (taste - 1000 * lesser<std::int64_t>(shortfall, 500)) * scale -
                               100 * std::int64_t{gap(above, place.slack_below)};
    if (score <= best_score) continue;
    best_score = score;
    best = i;
  }
  if (best == 0) return {};
  const Place& place = sections.places[rooms[best]];
  cut_section(sections, id, range.first + best, place.size_below, Gate::none);
  return {true, slack - place.slack_below, place.slack_below};
}

// Puts the sections in depth-first order, and tells each room its section and each section its kin.
inline void number_sections(Sections& sections) {
  sort(sections.all, [&](const Section& a, const Section& b) {
    return sections.places[sections.entrance(a)].order <
           sections.places[sections.entrance(b)].order;
  });
  for (std::uint32_t id = 0; id < sections.all.size(); ++id) {
    Section& section = sections.all[id];
    for (const RoomId room : sections.rooms_of(section)) sections.places[room].section = id;
    if (id > 0)
      section.parent = sections.places[sections.parent(sections.entrance(section))].section;
    section.end = id + 1;
  }
  for (std::size_t id = sections.all.size(); id-- > 1;) {
    Section& parent = sections.all[sections.all[id].parent];
    parent.end = greater(parent.end, sections.all[id].end);
  }
}

// Makes `gates` cuts besides the boss's, which there must be lockable links for. If `small_first`,
// the first is a small key's door, and it bars the way to the goal wherever a door can.
template <RandomEngine Engine>
void cut_sections(Sections& sections, bool boss_key, int gates, bool small_first,
                  Random<Engine>& random) {
  sections.all.reserve(to_size(gates) + 2);
  if (boss_key) cut_section(sections, 0, to_u32(sections.rooms.size() - 1), 1, Gate::boss_key);
  List<std::uint64_t> heap;  // Slack, then section: no ties.
  heap.reserve(to_size(gates) + 1);
  const auto offer = [&](std::uint32_t id, int slack) {
    heap.push_back(std::uint64_t{to_u32(slack + max_rooms)} << 32 | ~id);
    std::push_heap(heap.data(), heap.data() + heap.size());
  };
  offer(0, 0);
  for (int made = 0; made < gates;) {
    std::pop_heap(heap.data(), heap.data() + heap.size());
    const std::uint32_t id = ~to_u32(heap.back());
    heap.pop_back();
    const Cut cut = split_section(sections, id, made == 0, random);
    if (!cut.made) continue;
    if (made++ == 0 && small_first) sections.all.back().gate = Gate::small_key;
    offer(id, cut.slack_above);
    offer(to_u32(sections.all.size() - 1), cut.slack_below);
  }
  number_sections(sections);
}

}  // namespace warren::detail
