// Rooms, the links between them, and the keys, items and levers that lie in them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/records.hpp"

namespace warren {

// What a designer asks of one room of a graph that is yet to be laid out.
struct RoomWish {
  RoomId room = no_room;                    // The room that it is for.
  std::vector<std::string> templates = {};  // It takes one of these, whatever its role.
  // For `flow`. Such a room is not the start or a goal, and has one link or two.
  Interval repeat = {1, 1};  // It becomes a chain of so many rooms.
  int chance = 100;          // Percent. It holds nothing, and without it its two links are one.

  // Where it lies. A room with no floor is on that of the nearest room that has one.
  std::optional<int> floor = {};
  std::optional<Point> pin = {};     // A tile of the map that its bounds hold.
  std::optional<Side> edge = {};     // Its wall is on this edge of the map.
  std::optional<Side> outside = {};  // The same, and a doorway there leads out of the map.
  // By Side: a room that it lies wholly to the north of, to the east of, and so on.
  std::array<RoomId, 4> side_of = {no_room, no_room, no_room, no_room};

  // Whether it says anything of where the room lies.
  [[nodiscard]] bool has_place() const {
    return floor || pin || edge || outside || side_of != RoomWish{}.side_of;
  }
};

namespace detail {

inline bool asks_anything(const RoomWish& wish) {
  return !wish.templates.empty() || wish.repeat != Interval{1, 1} || wish.chance != 100 ||
         wish.has_place();
}

}  // namespace detail

// For `flow`: a link whose `from` the seed picks, among the rooms that meet its conditions.
// It is the only way to the rooms beyond it. Until then its `from` is one of those places.
struct Attachment {
  LinkId link = no_link;           // The link whose `from` is picked.
  bool dead_end = false;           // The room has just one other link. Not with `rooms`.
  Name role = Name::none;          // Unless none, it has this role.
  std::vector<RoomId> rooms = {};  // Unless empty, it is one of these.
  int chance = 100;                // Percent of levels that have the link and all beyond it.
};

// A loop that was made to be played in a certain way.
struct Pattern {
  Name name = Name::none;  // One of pattern_names, or of a pattern of your own.
  // From the room that it leaves, through its own, to the room that it comes back to.
  std::vector<RoomId> rooms = {};
};

// What is in doubt, and what that does to the verdict.
enum class DoubtKind : std::uint8_t {
  no_end,          // The level has no start, or no goal. There is no verdict.
  unread_way,      // Something may be a way that the graph lacks. Any verdict is `unknown`.
  unread_barrier,  // Something may be a wall or a lock that it lacks. It is not `safe`.
  tiles,           // The tiles contradict it. It is not `safe`.
  gravity,  // The level is in side view, which its graph knows nothing of. Solve the dungeon.
  jump,     // In side view, a move that matters is possible but not sure. It is not `safe`.
};

// A reason not to trust a graph that was read from a level.
struct Doubt {
  DoubtKind kind = DoubtKind::tiles;  // What it does to the verdict.
  Position at = {};                   // The tile to look at.
  std::string message = {};           // What and where, and how to settle it.

  friend bool operator==(const Doubt&, const Doubt&) = default;
};

// A dungeon's rooms, links and locks, without its tiles. It is all that `solve` needs.
struct Graph {
  std::vector<Room> rooms = {};    // By RoomId.
  std::vector<Link> links = {};    // By LinkId.
  RoomId start = 0;                // Where the player begins.
  std::vector<RoomId> goals = {};  // Entering any of them wins.
  std::vector<Thing> things = {};  // In order of room, then of kind; add_thing keeps them so.
  std::vector<Name> held = {};     // Items that the player arrives with; one entry for each.
  Names names = {};  // The text of every Name in the graph, and in its dungeon's markers.

  // What Link::needs points into.
  std::vector<Name> needs = {};
  std::vector<Door> doors = {};  // What Link::doors points into.
  std::vector<Slot> slots = {};  // What Room::slots points into.
  std::vector<Term> terms = {};  // What Link::terms points into.

  std::vector<RoomWish> wishes = {};   // In order of room, and at most one for each.
  std::vector<Pattern> patterns = {};  // Of a mission; the large loop first.
  // Set in the rare level for which the seed's own tries all failed, so that a fixed seed's stands
  // in, wholly or in part. It keeps every promise, but other seeds may give the same.
  bool stand_in = false;
  // Of a `flow`: the links whose corridors are not as asked, since no try found a way. In order.
  // It only describes the tiles, so the fingerprint and `==` leave it out.
  std::vector<LinkId> out_of_range = {};
  std::vector<Doubt> doubts = {};                  // Of a level from an editor. `solve` heeds them.
  std::vector<std::vector<OwnField>> fields = {};  // A FieldsId is a place here, plus one.
  std::vector<Attachment> attachments = {};        // In order of link, and at most one for each.
  int weight = 1;                                  // Its odds among the graphs of a `flow`.
  std::optional<int> picked = {};    // Of a `flow` with several graphs: which, from 0.
  std::vector<Name> templates = {};  // What Link::templates points into.
  Name story = Name::none;           // Of a temple that was asked for one, such as "wings".

  // The items that must all be held to pass it. One listed twice takes two.
  [[nodiscard]] WARREN_API std::span<const Name> needs_of(const Link& link) const;
  // In order of alternative, so those that shut it come first.
  [[nodiscard]] WARREN_API std::span<const Term> terms_of(const Link& link) const;
  // In order from `from` to `to`. Empty in a graph without tiles.
  [[nodiscard]] WARREN_API std::span<const Door> doors_of(const Link& link) const;
  // The corridor pieces that it asks for.
  [[nodiscard]] WARREN_API std::span<const Name> templates_of(const Link& link) const;
  // Empty unless the room is on a slot grid.
  [[nodiscard]] WARREN_API std::span<const Slot> slots_of(const Room& room) const;

  // Of a room or a link, as in `fields_of(room.fields)`, in the order in which they were given.
  [[nodiscard]] WARREN_API std::span<const OwnField> fields_of(FieldsId id) const;
  // Null if there is none of that name. Linear in that record's fields.
  [[nodiscard]] WARREN_API FieldValue field(FieldsId id, std::string_view name) const;

  // Logarithmic time.
  [[nodiscard]] WARREN_API std::span<const Thing> things_in(RoomId room) const;

  // On a slot grid, the room through the door on that side, or no_room. A large room can have
  // two doors on a side: this gives the first, and slots_of gives them all.
  [[nodiscard]] WARREN_API RoomId neighbour(RoomId room, Side side) const;

  // The first link that joins two rooms, either way round, or no_link. Linear in the links.
  [[nodiscard]] WARREN_API LinkId link_between(RoomId a, RoomId b) const;

  // A room's id as text: its name if it has one, else its index.
  [[nodiscard]] WARREN_API std::string label(RoomId room) const;

  // Adds it last, so no id changes.
  WARREN_API RoomId add_room(const Room& room);

  // Adds a link with its doors, in order from `from` to `to`, and marks the rooms' door masks.
  WARREN_API LinkId add_link(Link link, std::span<const Door> its_doors = {});

  // Adds an item that must be held to pass. To add one twice is to ask for two.
  WARREN_API void add_need(LinkId link, Name item);

  // Adds one more list of items that would serve. It must not be empty.
  WARREN_API void add_alternative(LinkId link, std::span<const Name> items);

  // Shuts the link for good once the player holds `item`.
  WARREN_API void add_unless(LinkId link, Name item);

  // Adds one more corridor piece that the link may take.
  WARREN_API void add_template(LinkId link, Name piece);

  // As in `room.fields = graph.add_fields({{"music", "drip"}, {"waves", 3}})`.
  [[nodiscard]] WARREN_API FieldsId add_fields(std::vector<OwnField> own);

  // Constant time when things are added in order, else linear.
  WARREN_API void add_thing(const Thing thing);

  // Works out every door mask and every slot's neighbours again, after links were removed.
  WARREN_API void refresh_doors();
};

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/model/detail/graph.hpp"
#endif
