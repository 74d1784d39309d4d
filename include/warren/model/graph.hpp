// Rooms, the links between them, and the keys, items and levers that lie in them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/assert.hpp"
#include "warren/model/records.hpp"

namespace warren {

// What a designer asks of one room of a graph that is yet to be laid out.
struct RoomWish {
  RoomId room = no_room;
  std::vector<std::string> templates = {};  // It takes one of these, whatever its role.
  // For `flow`. Such a room is not the start or a goal, and has one link or two.
  Interval repeat = {1, 1};  // It becomes a chain of so many rooms.
  int chance = 100;          // Percent. It holds nothing, and without it its two links are one.
};

// A loop that was made to be played in a certain way.
struct Pattern {
  Name name = Name::none;
  // From the room that it leaves, through its own, to the room that it comes back to.
  std::vector<RoomId> rooms = {};
};

enum class DoubtKind : std::uint8_t {
  no_end,          // The level has no start, or no goal. There is no verdict.
  unread_way,      // Something may be a way that the graph lacks. Any verdict is `unknown`.
  unread_barrier,  // Something may be a wall or a lock that it lacks. It is not `safe`.
  tiles,           // The tiles contradict it. It is not `safe`.
};

// A reason not to trust a graph that was read from a level.
struct Doubt {
  DoubtKind kind = DoubtKind::tiles;
  Position at = {};
  std::string message = {};  // What and where, and how to settle it.

  friend bool operator==(const Doubt&, const Doubt&) = default;
};

struct Graph {
  std::vector<Room> rooms = {};
  std::vector<Link> links = {};
  RoomId start = 0;
  std::vector<RoomId> goals = {};  // Entering any of them wins.
  std::vector<Thing> things = {};  // In order of room, then of kind; add_thing keeps them so.
  std::vector<Name> held = {};     // Items that the player arrives with; one entry for each.
  Names names = {};

  // The arrays that the records' ranges point into.
  std::vector<Name> needs = {};
  std::vector<Door> doors = {};
  std::vector<Slot> slots = {};
  std::vector<Term> terms = {};

  std::vector<RoomWish> wishes = {};   // In order of room, and at most one for each.
  std::vector<Pattern> patterns = {};  // Of a mission; the large loop first.
  // Set in the rare level for which the seed's own tries all failed, so that a fixed seed's stands
  // in, wholly or in part. It keeps every promise, but other seeds may give the same.
  bool stand_in = false;
  std::vector<Doubt> doubts = {};  // Of a level from an editor. `solve` heeds them.

  [[nodiscard]] std::span<const Name> needs_of(const Link& link) const {
    return part(needs, link.needs);
  }
  // In order of alternative, so those that shut it come first.
  [[nodiscard]] std::span<const Term> terms_of(const Link& link) const {
    return part(terms, link.terms);
  }
  // In order from `from` to `to`. Empty in a graph without tiles.
  [[nodiscard]] std::span<const Door> doors_of(const Link& link) const {
    return part(doors, link.doors);
  }
  // Empty unless the room is on a slot grid.
  [[nodiscard]] std::span<const Slot> slots_of(const Room& room) const {
    return part(slots, room.slots);
  }

  // Logarithmic time.
  [[nodiscard]] std::span<const Thing> things_in(RoomId room) const {
    const std::size_t first = things_before(room, 0);
    return {things.data() + first, things_before(room, 3) - first};
  }

  // On a slot grid, the room through the door on that side, or no_room. A large room can have
  // two doors on a side: this gives the first, and slots_of gives them all.
  [[nodiscard]] RoomId neighbour(RoomId room, Side side) const {
    for (const Slot& slot : slots_of(rooms[room])) {
      if (slot.neighbour(side) != no_room) return slot.neighbour(side);
    }
    return no_room;
  }

  // The first link that joins two rooms, either way round, or no_link. Linear in the links.
  [[nodiscard]] LinkId link_between(RoomId a, RoomId b) const {
    for (LinkId id = 0; id < links.size(); ++id) {
      if ((links[id].from == a || links[id].to == a) && links[id].other(a) == b) return id;
    }
    return no_link;
  }

  // A room's id as text: its name if it has one, else its index.
  [[nodiscard]] std::string label(RoomId room) const {
    const Name id = rooms[room].id;
    return id == Name::none ? std::to_string(room) : std::string(names[id]);
  }

  RoomId add_room(const Room& room) {
    rooms.push_back(room);
    return detail::to_u32(rooms.size() - 1);
  }

  // Adds a link with its doors, in order from `from` to `to`, and marks the rooms' door masks.
  LinkId add_link(Link link, std::span<const Door> its_doors = {}) {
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
    mark_doors(link);
    return detail::to_u32(links.size() - 1);
  }

  void add_need(LinkId link, Name item) { extend(needs, links[link].needs, item); }

  // Adds one more list of items that would serve. It must not be empty.
  void add_alternative(LinkId link, std::span<const Name> items) {
    Range& range = links[link].terms;
    const std::uint32_t number =
        range.count == 0 ? 1 : terms_of(links[link]).back().alternative + 1;
    for (const Name item : items) extend(terms, range, {item, number});
  }

  // Shuts the link for good once the player holds `item`.
  void add_unless(LinkId link, Name item) {
    Range& range = links[link].terms;
    extend(terms, range, {item});
    std::size_t at = terms.size() - 1;
    if (at > range.first && terms[at - 1].alternative != Term::unless) {
      // Other links may share the range so far, so it is changed only in a copy.
      const Range old = range;
      range = {};
      for (at = old.first; terms[at].alternative == Term::unless; ++at)
        extend(terms, range, terms[at]);
      extend(terms, range, {item});
      for (; at + 1 < old.first + old.count; ++at) extend(terms, range, terms[at]);
    }
  }

  // Constant time when things are added in order, else linear.
  void add_thing(const Thing thing) {
    const std::size_t at = things_before(thing.room, detail::to_int(thing.kind) + 1);
    things.push_back(thing);
    for (std::size_t i = things.size() - 1; i > at; --i) things[i] = things[i - 1];
    things[at] = thing;
  }

  // Works out every door mask and every slot's neighbours again, after links were removed.
  void refresh_doors() {
    for (Room& room : rooms) room.door_mask = 0;
    for (Slot& slot : slots) slot = {.cell = slot.cell};
    for (const Link& link : links) mark_doors(link);
  }

 private:
  template <class T>
  static std::span<const T> part(const std::vector<T>& all, Range range) {
    WARREN_ASSERT(std::uint64_t{range.first} + range.count <= all.size());
    return {all.data() + range.first, range.count};
  }

  template <class T>
  static void extend(std::vector<T>& all, Range& range, T entry) {
    if (range.first + range.count != all.size()) {  // Only the last range can grow in place.
      const Range old = range;
      range.first = detail::to_u32(all.size());
      for (std::uint32_t i = 0; i < old.count; ++i) all.push_back(all[old.first + i]);
    }
    all.push_back(entry);
    ++range.count;
  }

  [[nodiscard]] std::size_t things_before(RoomId room, int kind) const {
    std::size_t low = 0;
    for (std::size_t high = things.size(); low < high;) {
      const std::size_t middle = (low + high) / 2;
      const Thing& thing = things[middle];
      if (thing.room < room || (thing.room == room && detail::to_int(thing.kind) < kind)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  void mark_doors(const Link& link) {
    if (link.doors.count == 0 || link.jumps()) return;
    const Door& first = doors_of(link).front();
    const Door& last = doors_of(link).back();
    mark_door(link.from, first.at.point(), first.faces, link.to);
    mark_door(link.to, last.at.point(), opposite(last.faces), link.from);
  }

  void mark_door(RoomId id, Point door, Side side, RoomId beyond) {
    WARREN_ASSERT(id < rooms.size());
    Room& room = rooms[id];
    room.door_mask |= side_bit(side);
    if (room.slots.count == 0) return;
    Slot* const own = &slots[room.slots.first];
    if (room.slots.count == 1) {
      own->neighbours[detail::to_size(side)] = beyond;
      return;
    }
    // A room is at most two slots across, so the half that the door is in names the slot.
    Rect cells = rect_at(own->cell);
    for (const Slot& slot : slots_of(room)) cells = cells.joined(rect_at(slot.cell));
    const Point middle = room.bounds.center();
    const Point cell = {door.x < middle.x ? cells.x : cells.right() - 1,
                        door.y < middle.y ? cells.y : cells.bottom() - 1};
    for (std::uint32_t i = 0; i < room.slots.count; ++i) {
      if (own[i].cell == cell) own[i].neighbours[detail::to_size(side)] = beyond;
    }
  }
};

}  // namespace warren
