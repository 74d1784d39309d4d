// Whether each id, name and range of a graph points at something.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

constexpr bool fits(Range range, std::size_t size) {
  return std::uint64_t{range.first} + range.count <= size;
}

inline Result<void> validate_rooms(const Graph& graph) {
  const Names& names = graph.names;
  List<std::uint8_t> used;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!names.contains(
            greater(greater(room.id, room.role), greater(room.template_name, room.theme))) ||
        !fits(room.slots, graph.slots.size())) {
      return malformed({"room ", id, " has a name or a slot that the graph lacks"});
    }
    if (to_size(room.fields) > graph.fields.size())
      return malformed({"room ", id, " has fields that the graph lacks; use add_fields"});
    if (room.id == Name::none) continue;
    used.resize(names.size());
    if (used[room.id]++ != 0) {
      return malformed({"two rooms have the id \"", names[room.id], "\""});
    }
  }
  return {};
}

inline Result<void> validate_links(const Graph& graph) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    if (const RoomId end = greater(link.from, link.to); end >= graph.rooms.size()) {
      return malformed({"link ", id, " leads to room ", end, ", which does not exist"});
    }
    if (!graph.names.contains(greater(link.key, link.toggle)) ||
        !fits(link.needs, graph.needs.size()) || !fits(link.doors, graph.doors.size()) ||
        !fits(link.terms, graph.terms.size()) || link.kind > LinkKind::portal) {
      return malformed({"link ", id, " has a name, a kind or a door that the graph lacks"});
    }
    if (to_size(link.fields) > graph.fields.size())
      return malformed({"link ", id, " has fields that the graph lacks; use add_fields"});
    if (!graph.names.contains(link.template_name) || !fits(link.templates, graph.templates.size()))
      return malformed({"link ", id, " has a template that the graph lacks; use add_template"});
    if (link.cost == 0 || (link.cost > 1 && link.key == Name::none)) {
      return malformed({"link ", id, " has a cost of ", link.cost,
                        link.cost == 0 ? "; the least is 1" : ", but no key"});
    }
    std::uint32_t last = 0;
    for (const Term term : graph.terms_of(link)) {
      if (term.item == Name::none || !graph.names.contains(term.item) ||
          term.alternative - last > 1) {
        return malformed({"link ", id,
                          " has a term with no name, or out of order; add them with "
                          "add_alternative and add_unless"});
      }
      last = term.alternative;
    }
    if (link.kind == LinkKind::drop && !link.one_way) {
      return malformed({"link ", id, " is a drop, so it must have one_way set"});
    }
  }
  for (const Name piece : graph.templates) {
    if (piece == Name::none || !graph.names.contains(piece))
      return malformed({"a template that a link lists has no name"});
  }
  LinkId least = 0;
  for (const LinkId link : graph.out_of_range) {
    if (link < least || link >= graph.links.size())
      return malformed({"out_of_range must list links that exist, in order, and each once"});
    least = link + 1;
  }
  return {};
}

inline Result<void> validate_things(const Graph& graph) {
  const auto named = [&](Name name) { return name != Name::none && graph.names.contains(name); };
  for (const std::vector<Name>* items : {&graph.needs, &graph.held}) {
    for (const Name item : *items) {
      if (!named(item)) return malformed({"an item that is needed or held has no name"});
    }
  }
  const Thing* last = nullptr;
  for (const Thing& thing : graph.things) {
    if (thing.room >= graph.rooms.size() || !named(thing.name) || thing.kind > ThingKind::lever) {
      return malformed({"a key, item or lever has no name, or lies in no room"});
    }
    if (last != nullptr &&
        (last->room > thing.room || (last->room == thing.room && last->kind > thing.kind))) {
      return malformed({"things are out of order; add them with add_thing"});
    }
    last = &thing;
  }
  return {};
}

inline Result<void> validate_place(const Graph& graph, const RoomWish& wish) {
  const Point pin = wish.pin.value_or(Point{});
  if (auto ok = in_range({{"floor", wish.floor.value_or(0), 0, max_floors - 1},
                          {"the x of pin", pin.x, 0, max_side - 1},
                          {"the y of pin", pin.y, 0, max_side - 1}});
      !ok)
    return ok;
  if (wish.edge > Side::west || wish.outside > Side::west)
    return malformed({"edge or outside is an unknown side"});
  if (wish.edge && wish.outside == opposite(*wish.edge))
    return malformed({"edge and outside are opposite sides; take edge out"});
  for (const RoomId other : wish.side_of) {
    if (other == wish.room) return malformed({"it cannot lie to one side of itself"});
    if (other != no_room && other >= graph.rooms.size())
      return malformed({"it is to lie to one side of room ", other, ", which does not exist"});
  }
  return {};
}

inline Result<void> validate_wishes(const Graph& graph) {
  RoomId least = 0;
  for (const RoomWish& wish : graph.wishes) {
    if (wish.room < least || wish.room >= graph.rooms.size())
      return malformed({"wishes must be for rooms that exist, in order, and one for each at most"});
    least = wish.room + 1;
    Result<void> ok =
        in_range({{"repeat", wish.repeat.least, 1, max_repeat},
                  {"the end of repeat", wish.repeat.most, wish.repeat.least, max_repeat},
                  {"chance", wish.chance, range::percent}});
    if (ok) ok = validate_place(graph, wish);
    if (!ok) return malformed({"room ", graph.label(wish.room), ": ", ok.error().message});
  }
  return {};
}

inline Result<void> validate_variety(const Graph& graph) {
  if (auto ok = in_range(
          {{"the weight", graph.weight, 0, max_graph_weight},
           {"the graph picked", graph.picked.value_or(0), 0, max_flow_graphs - 1},
           {"the number of attached links", to_int(graph.attachments.size()), 0, max_attachments}});
      !ok)
    return malformed({ok.error().message});
  LinkId least = 0;
  for (const auto& [link, dead_end, role, rooms, chance] : graph.attachments) {
    bool known = link >= least && link < graph.links.size() && graph.names.contains(role);
    for (const RoomId room : rooms) known = known && room < graph.rooms.size();
    if (!known)
      return malformed({"attachments must be in order of link, and name only what the graph has"});
    least = link + 1;
    if (auto ok = in_range({{"chance", chance, range::percent}}); !ok)
      return malformed({"link ", link, ": ", ok.error().message});
    if (dead_end && !rooms.empty())
      return malformed({"link ", link, " asks for both a dead end and a list; give just the list"});
    if (graph.links[link].doors.count > 0)
      return malformed({"link ", link, " has doors, but no fixed `from`; only `flow` picks one"});
  }
  return {};
}

inline Result<void> validate_patterns(const Graph& graph) {
  if (!graph.names.contains(graph.story))
    return malformed({"the story has a name that the graph lacks"});
  for (const Pattern& pattern : graph.patterns) {
    bool known = pattern.name != Name::none && graph.names.contains(pattern.name);
    for (const RoomId room : pattern.rooms) known = known && room < graph.rooms.size();
    if (!known) return malformed({"a pattern has a name or a room that the graph lacks"});
  }
  return {};
}

// All that validate(graph) asks, but that there be a goal.
inline Result<void> validate_records(const Graph& graph) {
  const std::size_t rooms = graph.rooms.size();
  if (rooms == 0) return malformed({"the graph has no rooms"});
  if (rooms > max_rooms) {
    return fail(ErrorCode::too_large, {"the graph has ", rooms, " rooms; the most is ", max_rooms});
  }
  if (graph.start >= rooms) return malformed({"the start, room ", graph.start, ", does not exist"});
  for (const RoomId goal : graph.goals) {
    if (goal >= rooms) return malformed({"the goal, room ", goal, ", does not exist"});
  }
  if (auto ok = validate_rooms(graph); !ok) return ok;
  if (auto ok = validate_links(graph); !ok) return ok;
  if (auto ok = validate_wishes(graph); !ok) return ok;
  if (auto ok = validate_variety(graph); !ok) return ok;
  if (auto ok = validate_patterns(graph); !ok) return ok;
  return validate_things(graph);
}

// Whether `area` is not empty and lies `margin` tiles or more inside the map. Cannot overflow.
constexpr bool inside(Rect area, Size size, int margin) {
  return !area.empty() && area.x >= margin && area.y >= margin &&
         std::int64_t{area.x} + area.width + margin <= size.width &&
         std::int64_t{area.y} + area.height + margin <= size.height;
}

}  // namespace warren::detail
