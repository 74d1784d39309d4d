// Grants the wishes `repeat` and `chance`, which add rooms to a graph and take them out.
//
// Neither can make a safe graph unsafe. A chain is freely walked, so it plays as the one room did,
// and a room that may go holds nothing and leaves all conditions on the way through it behind.
#pragma once

#include "warren/layout/detail/lay_out/planning/settle.hpp"
#include "warren/query/detail/zones.hpp"

namespace warren::detail {

// What one wish gets.
struct Grant {
  bool goes = false;
  int rooms = 1;

  friend bool operator==(Grant, Grant) = default;
};

enum class Amount : std::uint8_t { fewest, most, drawn };

inline bool varies(const RoomWish& wish) {
  return wish.repeat != Interval{1, 1} || wish.chance < 100;
}

// The ends of links at a room: one that arrives there first, if any does.
inline List<End> ends_of(const Graph& graph, RoomId room) {
  List<End> ends;
  for (const End side : {1U, 0U}) {
    for (End end = side; end < 2 * graph.links.size(); end += 2) {
      if (graph.links[end / 2].from != no_room && room_at(graph, end) == room) ends.push_back(end);
    }
  }
  return ends;
}

inline Result<void> can_grant(const Graph& graph, const RoomWish& wish) {
  const List<End> ends = ends_of(graph, wish.room);
  const bool may_go = wish.chance < 100;
  const bool holds = !graph.things_in(wish.room).empty();
  const auto is_stairs = [&](End end) { return graph.links[end / 2].kind == LinkKind::stairs; };
  const char* cause = nullptr;
  if (is_among(wish.room, graph.goals)) {
    cause = "it is a goal";
  } else if (wish.room == graph.start) {
    cause = "it is the start";
  } else if (ends.empty() || ends.size() > 2) {
    cause = "it must have one link or two";
  } else if (holds && (may_go || graph.rooms[wish.room].forced)) {
    cause = "what it holds could change the verdict";
  } else if (may_go && ends.size() == 2 && !is_plain(graph.links[ends[0] / 2]) &&
             !is_plain(graph.links[ends[1] / 2])) {
    cause = "one of its links must be two-way and have no lock";
  } else if (may_go && ends.size() == 2 && (is_stairs(ends[0]) || is_stairs(ends[1]))) {
    cause = "one of its two links is stairs; put a room that always stays at each end of them";
  }
  if (cause == nullptr) return {};
  return malformed(
      {named_room(graph, wish.room), " cannot have a ", may_go ? "chance" : "repeat", ": ", cause});
}

inline RoomId& room_of_end(Graph& graph, End end) {
  return end % 2 == 0 ? graph.links[end / 2].from : graph.links[end / 2].to;
}

// Of two links that become one. Where both have a name, the first's value stays.
inline FieldsId joined_fields(Graph& graph, FieldsId first, FieldsId second) {
  if (first == FieldsId::none || second == FieldsId::none) return greater(first, second);
  std::vector<OwnField> all = graph.fields[to_size(first) - 1];
  for (const OwnField& field : graph.fields_of(second)) {
    bool known = false;
    for (const OwnField& each : all) known = known || each.name == field.name;
    if (!known) all.push_back(field);
  }
  return graph.add_fields(std::move(all));
}

// Marks the links that go with the room. False if its neighbours' going has left it none to spare.
inline bool bypass(Graph& graph, RoomId room) {
  const List<End> ends = ends_of(graph, room);
  if (ends.empty()) return true;
  End spare = ends[0];
  if (ends.size() == 2) {
    const End kept = is_plain(graph.links[ends[1] / 2]) ? ends[0] : ends[1];
    spare = kept == ends[0] ? ends[1] : ends[0];
    if (!is_plain(graph.links[spare / 2])) return false;
    FieldsId& fields = graph.links[kept / 2].fields;
    fields = joined_fields(graph, fields, graph.links[spare / 2].fields);
    if (Link& link = graph.links[kept / 2]; !link.jumps() && pieces_named_by(graph, link).empty()) {
      const Link& gone = graph.links[spare / 2];
      link.templates = gone.templates;
      link.template_name = gone.template_name;
    }
    const RoomId beyond = room_of_end(graph, kept) = room_at(graph, other_end(spare));
    if (beyond == room_at(graph, other_end(kept))) graph.links[kept / 2].from = no_room;
  }
  graph.links[spare / 2].from = no_room;
  return true;
}

// The new rooms come before it, so that what it holds is at the far end.
inline void add_chain(Graph& graph, const RoomWish& wish, int rooms) {
  const List<End> ends = ends_of(graph, wish.room);
  End end = ends.empty() ? no_end : ends[0];
  for (int number = 1; number < rooms && end != no_end; ++number) {
    Room copy = graph.rooms[wish.room];
    std::string name = say({graph.label(wish.room), "_", number});
    while (graph.names.find(name) != Name::none) name += '_';
    copy.id = graph.names.intern(name);
    copy.id_is_number = false;
    const RoomId id = room_of_end(graph, end) = graph.add_room(copy);
    if (!wish.templates.empty()) graph.wishes.push_back({id, wish.templates});
    end = end % 2 + 2 * graph.add_link(end % 2 == 1 ? Link{id, wish.room} : Link{wish.room, id});
  }
}

// Later rooms move down. One that went by its index keeps that as its id.
inline void remove_rooms(Graph& graph, const List<bool>& gone) {
  List<RoomId> moved(graph.rooms.size(), no_room);
  RoomId kept = 0;
  for (RoomId id = 0; id < moved.size(); ++id) {
    if (id < gone.size() && gone[id]) continue;
    Room room = graph.rooms[id];
    if (kept != id && room.id == Name::none) {
      room.id = graph.names.intern(graph.label(id));
      room.id_is_number = true;
    }
    graph.rooms[moved[id] = kept++] = room;
  }
  graph.rooms.resize(kept);
  std::erase_if(graph.links, [](const Link& link) { return link.from == no_room; });
  std::erase_if(graph.wishes, [&](const RoomWish& wish) { return moved[wish.room] == no_room; });
  for (End end = 0; end < 2 * graph.links.size(); ++end)
    room_of_end(graph, end) = moved[room_at(graph, end)];
  for (RoomWish& wish : graph.wishes) {
    wish.room = moved[wish.room];
    for (RoomId& other : wish.side_of) other = other == no_room ? no_room : moved[other];
  }
  graph.out_of_range.clear();  // It was of an old layout.
  for (Thing& thing : graph.things) thing.room = moved[thing.room];
  for (RoomId& goal : graph.goals) goal = moved[goal];
  graph.start = moved[graph.start];
  for (Pattern& pattern : graph.patterns) {
    for (RoomId& room : pattern.rooms) room = moved[room];
    std::erase(pattern.rooms, no_room);
  }
}

// One for each of the graph's wishes.
template <RandomEngine Engine>
List<Grant> draw_grants(const Graph& graph, Amount amount, Seed seed) {
  List<Grant> grants;
  grants.reserve(graph.wishes.size());
  for (const RoomWish& wish : graph.wishes) {
    Random<Engine> random(stream(seed, Stream::wishes).split(wish.room));
    const int roll = random.between(0, 99);
    const int rooms = random.between(wish.repeat.least, wish.repeat.most);
    grants.push_back(amount == Amount::drawn  ? Grant{roll >= wish.chance, rooms}
                     : amount == Amount::most ? Grant{wish.chance == 0, wish.repeat.most}
                                              : Grant{wish.chance < 100, wish.repeat.least});
  }
  return grants;
}

// Each wish must pass can_grant.
inline Graph grant_wishes(const Graph& given, const List<Grant>& grants) {
  Graph graph = given;
  List<bool> gone(graph.rooms.size());
  for (std::size_t i = 0; i < grants.size(); ++i)
    gone[given.wishes[i].room] = grants[i].goes && bypass(graph, given.wishes[i].room);
  for (std::size_t i = 0; i < grants.size(); ++i) {
    if (grants[i].rooms > 1 && !gone[given.wishes[i].room])
      add_chain(graph, given.wishes[i], grants[i].rooms);
  }
  remove_rooms(graph, gone);
  return graph;
}

// A room that has a template but no place yet is asking for that template.
inline void wish_for_templates(Graph& graph) {
  std::size_t at = 0;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (room.template_name == Name::none || !room.bounds.empty()) continue;
    while (at < graph.wishes.size() && graph.wishes[at].room < id) ++at;
    if (at == graph.wishes.size() || graph.wishes[at].room > id)
      graph.wishes.insert(graph.wishes.begin() + static_cast<std::ptrdiff_t>(at), {id});
    graph.wishes[at].templates.emplace_back(graph.names[room.template_name]);
  }
}

}  // namespace warren::detail
