// Hands out dead ends, and finds the best place for a secret room.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/core/random.hpp"
#include "warren/layout/special_rooms.hpp"
#include "warren/model/detail/exits.hpp"
#include "warren/model/detail/slot_tiles.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

// As a flag takes them, with gold in place of the key `unsafe`.
inline std::vector<std::string> texts_of(View<const SpecialRoom> rules,
                                         std::string_view unsafe = "") {
  std::vector<std::string> texts;
  for (const SpecialRoom& rule : rules)
    texts.push_back(rule.role + (rule.key.empty()     ? ""
                                 : rule.key == unsafe ? ":gold"
                                                      : ":" + rule.key));
  return texts;
}

// How many of the rules must be met.
inline Result<int> certain_rooms(View<const SpecialRoom> rules) {
  int certain = 0;
  for (const SpecialRoom& rule : rules) {
    if (auto ok = in_range({{"a special room's chance", rule.chance, range::percent},
                            {"a special room's placement", to_int(rule.placement), 0, 2}});
        !ok) {
      return ok.error();
    }
    if (is_among(role_named(rule.role), {"", "start", "normal", "boss", "junction"})) {
      return fail(ErrorCode::bad_option, {"a special room cannot have the role \"", rule.role, "\"",
                                          take_out("specials", texts_of(rules), rule.role)});
    }
    if (rule.key == "small" || rule.key == "silver") {
      const std::vector<std::string> safe = texts_of(rules, rule.key);
      return fail(
          ErrorCode::bad_option,
          {"a special room's key cannot be \"", rule.key, "\", which could strand the player",
           meaning({"; try \"gold\""}, "specials", listed(safe.data(), safe.size()))});
    }
    certain += rule.chance == 100 ? 1 : 0;
  }
  return certain;
}

template <RandomEngine Engine>
Result<void> hand_out_dead_ends(Graph& graph, View<const SpecialRoom> rules, Seed seed) {
  const Result<int> certain = certain_rooms(rules);
  if (!certain) return certain.error();
  List<DeadEnd> ends;
  ends.reserve(graph.rooms.size());
  for (const DeadEnd end : dead_ends(graph)) {
    if (graph.rooms[end.room].role == Name::normal && graph.things_in(end.room).empty() &&
        !graph.links[end.link].locked() && graph.links[end.link].kind != LinkKind::stairs) {
      ends.push_back(end);
    }
  }
  int owed = *certain;
  if (owed > to_int(ends.size())) {
    return fail(ErrorCode::does_not_fit, {"the special rooms need ", owed,
                                          " of the free dead ends; there are ", ends.size()});
  }
  Random<Engine> random(stream(seed, Stream::special_rooms));
  for (const SpecialRoom& rule : rules) {
    const int last = to_int(ends.size()) - 1;
    if (rule.chance < 100 && (!random.chance(rule.chance) || last < owed)) continue;
    owed -= rule.chance == 100 ? 1 : 0;
    const std::size_t at =
        to_size(rule.placement == Placement::farthest  ? last
                : rule.placement == Placement::nearest ? 0
                                                       : random.between(0, last));
    graph.rooms[ends[at].room].role = graph.names.intern(role_named(rule.role));
    graph.links[ends[at].link].key = graph.names.intern(rule.key);
    ends.erase(at);
  }
  return {};
}

// The doors that a secret room in some empty slot could have: at most one to each ordinary room
// beside it, and only to rooms of one tier, so that it is no way round a lock.
struct Hideout {
  Point cell = {};
  int floor = 0;
  ById<RoomId, 4> rooms = {no_room, no_room, no_room, no_room};  // By side.
  int doors = 0;
};

inline Hideout hideout_at(const Graph& graph, const SlotOwners& owners, Point cell,
                          const Room& host) {
  Hideout hideout = {cell, host.at.floor};
  for (const Side side : all_sides) {
    const RoomId id = owners.at(cell + direction(side), hideout.floor);
    if (id == no_room) continue;
    const Room& room = graph.rooms[id];
    if (room.role == Name::boss) return {};
    const bool open =
        (room.role == Name::normal || room.role == Name::start) && room.tier == host.tier;
    if (!open || is_among(id, hideout.rooms)) continue;
    hideout.rooms[side] = id;
    ++hideout.doors;
  }
  return hideout;
}

// Two slots off the map, SlotOwners gives a room of the next floor, which can have no door.
inline void drop_other_floors(const Graph& graph, Hideout& hideout) {
  for (RoomId& id : hideout.rooms) {
    if (id == no_room || graph.rooms[id].at.floor == hideout.floor) continue;
    id = no_room;
    --hideout.doors;
  }
}

template <RandomEngine Engine>
Result<void> hide_room(Layout& layout, Seed seed) {
  Graph& graph = layout.graph;
  const SlotOwners owners(layout);
  Random<Engine> random(stream(seed, Stream::special_rooms).split(0));
  Hideout best;
  std::uint32_t best_score = 0;
  for (const Room& room : graph.rooms) {
    for (const Slot& slot : graph.slots_of(room)) {
      for (const Side side : all_sides) {
        const Point cell = slot.cell + direction(side);
        if (owners.at(cell, room.at.floor) != no_room) continue;
        Hideout hideout = hideout_at(graph, owners, cell, room);
        if (hideout.doors == 0) continue;
        const std::uint32_t luck =
            random.bits() >> 2;  // Which slots draw is part of what a seed gives.
        drop_other_floors(graph, hideout);
        if (hideout.doors == 0) continue;
        const std::uint32_t score = to_u32(lesser(hideout.doors, 3)) << 30 | luck;
        if (score <= best_score) continue;
        best_score = score;
        best = hideout;
      }
    }
  }
  if (best.doors == 0)
    return fail(ErrorCode::does_not_fit, {"no empty slot can take a secret room"});
  const RoomId secret = add_slot_room(layout, {&best.cell, 1}, best.floor);
  Room& room = graph.rooms[secret];
  room.role = Name::secret;
  room.depth = INT32_MAX;
  for (const Side side : all_sides) {
    const RoomId from = best.rooms[side];
    if (from == no_room) continue;
    add_slot_link(layout, {.from = from, .to = secret, .kind = LinkKind::secret},
                  best.cell + direction(side), opposite(side));
    room.depth = lesser(room.depth, graph.rooms[from].depth + 1);
    room.tier = graph.rooms[from].tier;
  }
  crop_to_slots(layout);
  return {};
}

}  // namespace detail

template <RandomEngine Engine>
Result<Layout> place_special_rooms(Layout layout, const std::vector<SpecialRoom>& rules,
                                   Seed seed) {
  Result<void> ok = validate(layout);
  if (ok) ok = detail::hand_out_dead_ends<Engine>(layout.graph, rules, seed);
  if (!ok) return ok.error();
  return layout;
}

template <RandomEngine Engine>
Result<Layout> place_secret_room(Layout layout, Seed seed) {
  Result<void> ok = validate(layout);
  if (ok) ok = detail::on_slot_grid(layout);
  if (ok) ok = detail::hide_room<Engine>(layout, seed);
  if (!ok) return ok.error();
  return layout;
}

}  // namespace warren
