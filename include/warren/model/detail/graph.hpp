#pragma once

#include "warren/model/graph.hpp"

namespace warren {
namespace detail {

template <class T>
std::span<const T> part_of(const std::vector<T>& all, Range range) {
  WARREN_ASSERT(std::uint64_t{range.first} + range.count <= all.size());
  return {all.data() + range.first, range.count};
}

template <class T>
void extend(std::vector<T>& all, Range& range, T entry) {
  if (range.first + range.count != all.size()) {  // Only the last range can grow in place.
    const Range old = range;
    range.first = to_u32(all.size());
    for (std::uint32_t i = 0; i < old.count; ++i) all.push_back(all[old.first + i]);
  }
  all.push_back(entry);
  ++range.count;
}

inline std::size_t things_before(const std::vector<Thing>& things, RoomId room, int kind) {
  std::size_t low = 0;
  for (std::size_t high = things.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const Thing& thing = things[middle];
    if (thing.room < room || (thing.room == room && to_int(thing.kind) < kind)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

inline void mark_door(Graph& graph, RoomId id, Point door, Side side, RoomId beyond) {
  WARREN_ASSERT(id < graph.rooms.size());
  Room& room = graph.rooms[id];
  room.door_mask |= side_bit(side);
  if (room.slots.count == 0) return;
  Slot* const own = &graph.slots[room.slots.first];
  if (room.slots.count == 1) {
    own->neighbours[to_size(side)] = beyond;
    return;
  }
  // A room is at most two slots across, so the half that the door is in names the slot.
  Rect cells = rect_at(own->cell);
  for (const Slot& slot : graph.slots_of(room)) cells = cells.joined(rect_at(slot.cell));
  const Point middle = room.bounds.center();
  const Point cell = {door.x < middle.x ? cells.x : cells.right() - 1,
                      door.y < middle.y ? cells.y : cells.bottom() - 1};
  for (std::uint32_t i = 0; i < room.slots.count; ++i) {
    if (own[i].cell == cell) own[i].neighbours[to_size(side)] = beyond;
  }
}

inline void mark_doors(Graph& graph, const Link& link) {
  if (link.doors.count == 0 || link.jumps()) return;
  const Door& first = graph.doors_of(link).front();
  const Door& last = graph.doors_of(link).back();
  mark_door(graph, link.from, first.at.point(), first.faces, link.to);
  mark_door(graph, link.to, last.at.point(), opposite(last.faces), link.from);
}

}  // namespace detail

WARREN_API std::span<const Name> Graph::needs_of(const Link& link) const {
  return detail::part_of(needs, link.needs);
}

WARREN_API std::span<const Term> Graph::terms_of(const Link& link) const {
  return detail::part_of(terms, link.terms);
}

WARREN_API std::span<const Name> Graph::templates_of(const Link& link) const {
  return detail::part_of(templates, link.templates);
}

WARREN_API std::span<const Door> Graph::doors_of(const Link& link) const {
  return detail::part_of(doors, link.doors);
}

WARREN_API std::span<const Slot> Graph::slots_of(const Room& room) const {
  return detail::part_of(slots, room.slots);
}

WARREN_API std::span<const OwnField> Graph::fields_of(FieldsId id) const {
  WARREN_ASSERT(detail::to_size(id) <= fields.size());
  if (id == FieldsId::none) return {};
  return fields[detail::to_size(id) - 1];
}

WARREN_API FieldValue Graph::field(FieldsId id, std::string_view name) const {
  for (const OwnField& each : fields_of(id)) {
    if (each.name == name) return each.value;
  }
  return {};
}

WARREN_API std::span<const Thing> Graph::things_in(RoomId room) const {
  const std::size_t first = detail::things_before(things, room, 0);
  return {things.data() + first, detail::things_before(things, room, 3) - first};
}

WARREN_API RoomId Graph::neighbour(RoomId room, Side side) const {
  for (const Slot& slot : slots_of(rooms[room])) {
    if (slot.neighbour(side) != no_room) return slot.neighbour(side);
  }
  return no_room;
}

WARREN_API LinkId Graph::link_between(RoomId a, RoomId b) const {
  for (LinkId id = 0; id < links.size(); ++id) {
    if ((links[id].from == a || links[id].to == a) && links[id].other(a) == b) return id;
  }
  return no_link;
}

WARREN_API std::string Graph::label(RoomId room) const {
  const Name id = rooms[room].id;
  return id == Name::none ? std::to_string(room) : std::string(names[id]);
}

WARREN_API RoomId Graph::add_room(const Room& room) {
  rooms.push_back(room);
  return detail::to_u32(rooms.size() - 1);
}

WARREN_API LinkId Graph::add_link(Link link, std::span<const Door> its_doors) {
  link.doors = {detail::to_u32(doors.size()), detail::to_u32(its_doors.size())};
  if (doors.size() + its_doors.size() > doors.capacity()) {  // `its_doors` may lie in `doors`.
    std::vector<Door> larger;
    larger.reserve(2 * doors.size() + its_doors.size());
    for (const Door& door : doors) larger.push_back(door);
    for (const Door& door : its_doors) larger.push_back(door);
    doors.swap(larger);
  } else {
    for (const Door& door : its_doors) doors.push_back(door);
  }
  links.push_back(link);
  detail::mark_doors(*this, link);
  return detail::to_u32(links.size() - 1);
}

WARREN_API void Graph::add_need(LinkId link, Name item) {
  detail::extend(needs, links[link].needs, item);
}

WARREN_API void Graph::add_alternative(LinkId link, std::span<const Name> items) {
  Range& range = links[link].terms;
  const std::uint32_t number = range.count == 0 ? 1 : terms_of(links[link]).back().alternative + 1;
  for (const Name item : items) detail::extend(terms, range, {item, number});
}

WARREN_API void Graph::add_unless(LinkId link, Name item) {
  Range& range = links[link].terms;
  detail::extend(terms, range, {item});
  std::size_t at = terms.size() - 1;
  if (at > range.first && terms[at - 1].alternative != Term::unless) {
    // Other links may share the range so far, so it is changed only in a copy.
    const Range old = range;
    range = {};
    for (at = old.first; terms[at].alternative == Term::unless; ++at)
      detail::extend(terms, range, terms[at]);
    detail::extend(terms, range, {item});
    for (; at + 1 < old.first + old.count; ++at) detail::extend(terms, range, terms[at]);
  }
}

WARREN_API void Graph::add_template(LinkId link, Name piece) {
  detail::extend(templates, links[link].templates, piece);
}

WARREN_API FieldsId Graph::add_fields(std::vector<OwnField> own) {
  if (own.empty()) return FieldsId::none;
  fields.push_back(std::move(own));
  return FieldsId{detail::to_u32(fields.size())};
}

WARREN_API void Graph::add_thing(const Thing thing) {
  const std::size_t at = detail::things_before(things, thing.room, detail::to_int(thing.kind) + 1);
  things.push_back(thing);
  for (std::size_t i = things.size() - 1; i > at; --i) things[i] = things[i - 1];
  things[at] = thing;
}

WARREN_API void Graph::refresh_doors() {
  for (Room& room : rooms) room.door_mask = 0;
  for (Slot& slot : slots) slot = {.cell = slot.cell};
  for (const Link& link : links) detail::mark_doors(*this, link);
}

}  // namespace warren
