// The flat records that a graph is made of. All are trivially copyable: ids are indexes, text is
// interned, and a list is a range of one of the graph's shared arrays.
#pragma once

#include <array>
#include <cstdint>

#include "warren/core/geometry.hpp"
#include "warren/model/fields.hpp"
#include "warren/model/names.hpp"

namespace warren {

using RoomId = std::uint32_t;  // An index into Graph::rooms.
using LinkId = std::uint32_t;  // An index into Graph::links.

inline constexpr RoomId no_room = UINT32_MAX;  // Where a RoomId names none.
inline constexpr LinkId no_link = UINT32_MAX;  // Where a LinkId names none.

// A list that is part of one of the graph's shared arrays.
struct Range {
  std::uint32_t first = 0;  // An index into that array.
  std::uint32_t count = 0;  // 0 for an empty list.

  friend bool operator==(Range, Range) = default;
};

// What is carved within a room's bounds, unless it is stamped from a template. Only `delve` makes
// the last two; `carve` draws them as boxes.
enum class RoomShape : std::uint8_t {
  box,    // All of its bounds.
  round,  // An oval.
  cave,   // A ragged outline.
  cross,  // Two bars, which may also make a T or an L.
  hall    // A box with pillars.
};

// What opens a room's doors again after they shut behind the player.
enum class Shutter : std::uint8_t {
  none,          // They never shut.
  floor_switch,  // The player presses its switch.
  monsters       // Its monsters are all dead.
};

// A place that the player can cross without passing a link.
struct Room {
  Name id = Name::none;  // A hand-made room's name. Without one, a room goes by its index.
  // What it is for: one of Warren's, such as Name::boss, or the game's own.
  Name role = Name::normal;
  Rect bounds = {};                  // The box round its floor. Its walls lie just outside.
  Position at = {};                  // A free floor tile inside it.
  Range slots = {};                  // See Graph::slots_of.
  Name template_name = Name::none;   // The template that it was made from, if any.
  int depth = 0;                     // Links from the start, by the shortest way, ignoring locks.
  int tier = 0;                      // Its place in the order in which locks are opened; 0 first.
  std::uint16_t rerolls = 0;         // Raise it for another template and other spawns in this room.
  std::uint8_t intensity = 0;        // 0 to 100, to scale fights by. It rises and relaxes.
  std::uint8_t door_mask = 0;        // The sides that have a door: see side_bit.
  RoomShape shape = RoomShape::box;  // Unless it was made from a template.
  Shutter shutter = Shutter::none;   // Whether its doors shut behind the player, and till when.
  bool critical = false;             // On the way to the goal, or to something that it takes.
  bool id_is_number = false;         // Whether a file gives `id` as a number and not a string.
  bool forced = false;               // Its keys and items are taken on entering, or at the start.
  bool pockets = false;              // Some floor in its bounds may be out of reach.
  // Which way round its template is: 4 swaps x and y, then 1 mirrors left to right and 2 top to
  // bottom.
  std::uint8_t turn = 0;
  // If so, files, the fingerprint and a dungeon's `==` leave `turn` out. They keep it for a
  // template that has art, or that `lay_out` placed.
  bool turn_unsaved = false;
  FieldsId fields = FieldsId::none;  // The game's own. See Graph::field.
  Name theme = Name::none;           // What it was furnished as, such as "library".

  // `turn` as files and the fingerprint have it.
  [[nodiscard]] std::uint8_t saved_turn() const { return turn_unsaved ? std::uint8_t{0} : turn; }

  friend bool operator==(const Room&, const Room&) = default;
};

// One screen of a room on a slot grid. A large room has up to four.
struct Slot {
  Point cell = {};  // Column and row.
  // The room through the door on each side, or no_room. Indexed by Side.
  std::array<RoomId, 4> neighbours = {no_room, no_room, no_room, no_room};

  // The room through the door on that side, or no_room.
  [[nodiscard]] RoomId neighbour(Side side) const { return neighbours[detail::to_size(side)]; }
  friend bool operator==(const Slot&, const Slot&) = default;
};

// What a link looks like on the map. Its conditions are apart from that.
enum class LinkKind : std::uint8_t {
  door,    // Its doors are Tile::door.
  arch,    // An open doorway.
  secret,  // Its doors look like wall.
  drop,    // A ledge or a hole, for a one-way link.
  stairs,  // Between floors, with a stair in each room.
  portal   // Its doors are two pads, one on the floor of each room.
};

// A way between two rooms, and what it takes to pass.
struct Link {
  // These two are its rooms. It leads both ways unless it is `one_way`.
  RoomId from = no_room;
  RoomId to = no_room;
  Name key = Name::none;     // It takes `cost` keys of this kind, once, and then stays unlocked.
  Name toggle = Name::none;  // It is passable only while this toggle's state equals `on`.
  Range needs = {};          // Items to hold; one listed twice takes two. See Graph::needs_of.
  Range doors = {};          // See Graph::doors_of.
  LinkKind kind = LinkKind::door;  // What it looks like on the map.
  bool one_way = false;            // Only from `from` to `to`.
  bool on = false;                 // The state that `toggle` must be in.
  std::uint8_t cost = 1;           // Keys, all spent at once; 1 or more.
  Range terms = {};  // Its alternatives, and the items that shut it. See Graph::terms_of.
  FieldsId fields = FieldsId::none;  // The game's own. See Graph::field.
  Range templates = {};  // For `flow`: its corridor is one of these. See Graph::templates_of.
  Name template_name = Name::none;  // The piece that its corridor was made from, if any.
  std::uint8_t turn = 0;            // Of that piece, as for a room.

  // The room at its far end. `room` must be one of its two.
  [[nodiscard]] RoomId other(RoomId room) const { return from ^ to ^ room; }
  // Whether to step onto one of its doors is to come out at the other, with no tiles between.
  [[nodiscard]] bool jumps() const { return kind >= LinkKind::stairs; }
  // Whether a key, an item or a toggle has a say in passing it.
  [[nodiscard]] bool locked() const {
    return key != Name::none || toggle != Name::none || needs.count > 0 || terms.count > 0;
  }
  friend bool operator==(const Link&, const Link&) = default;
};

// One item in a link's further conditions. Besides the link's needs, the player must hold all the
// items of one of its alternatives, if it has any.
struct Term {
  static constexpr std::uint32_t unless = 0;  // The link is shut for good once this item is held.

  Name item = Name::none;              // The one to hold, or not to.
  std::uint32_t alternative = unless;  // Or the alternative that it is part of, from 1.

  friend bool operator==(Term, Term) = default;
};

// One tile that cuts a link when it is shut, or one end of a stair or a portal.
struct Door {
  Position at = {};          // Its tile.
  Side faces = Side::north;  // The way that the player walks through it, going `from` to `to`.

  friend bool operator==(const Door&, const Door&) = default;
};

// The three things that bear on locks.
enum class ThingKind : std::uint8_t {
  key,   // It is spent on a link.
  item,  // It is kept, and serves every link that needs it.
  lever  // It stays in its room, and flips a toggle.
};

// Something in a room that bears on locks. The name is a key's kind, an item or a lever's toggle.
struct Thing {
  RoomId room = no_room;            // Where it lies.
  ThingKind kind = ThingKind::key;  // It decides what `name` means.
  Name name = Name::none;           // A key's kind, an item or a lever's toggle.

  friend bool operator==(const Thing&, const Thing&) = default;
};

namespace detail {

// For tables with an entry for each name and each kind of thing.
constexpr std::size_t thing_index(ThingKind kind, Name name) {
  return 3 * to_size(name) + to_size(kind);
}

}  // namespace detail
}  // namespace warren
