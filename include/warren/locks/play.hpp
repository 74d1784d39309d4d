// The rules of locks, one step at a time: ask about a link, and change a State in place.
// `state` must suit the graph. Nothing here ends play at a goal; when to stop is the game's choice.
#pragma once

#include <cstdint>
#include <vector>

#include "warren/core/detail/message.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// What keeps the player from a link. Of several, the first in this order counts.
enum class Barrier : std::uint8_t {
  none,
  wrong_side,  // No such link leaves the player's room, or it is one-way toward it.
  item,        // It needs an item that the player lacks.
  toggle,      // Its toggle is the other way.
  key,         // It has yet to be unlocked, whether or not the player has the key.
};

namespace detail {

// The rules below read and change what the player has through a `Bag`. This one searches a State's
// own lists, so it costs nothing to set up; `StateTables` has tables, for many steps in a row.
template <class MaybeConstState>
struct StateLists {
  MaybeConstState& state;

  template <class T>
  static int times(const std::vector<T>& list, T value) {
    int found = 0;
    for (const T each : list) found += each == value ? 1 : 0;
    return found;
  }
  [[nodiscard]] auto& of(ThingKind kind) const {
    return kind == ThingKind::key    ? state.keys
           : kind == ThingKind::item ? state.items
                                     : state.toggles;
  }

  [[nodiscard]] int count(ThingKind kind, Name name) const { return times(of(kind), name); }
  [[nodiscard]] int unlocked(LinkId link) const { return times(state.unlocked, link); }
  [[nodiscard]] int taken(std::size_t thing) const { return times(state.taken, to_u32(thing)); }

  void set_count(ThingKind kind, Name name, int count) {
    std::erase(of(kind), name);
    for (; count > 0; --count) of(kind).push_back(name);
  }
  void unlock(LinkId link) { state.unlocked.push_back(link); }
  void take(std::size_t thing) { state.taken.push_back(to_u32(thing)); }
};

template <class Bag>
Barrier barrier_from(const Graph& graph, LinkId id, RoomId room, Bag& bag) {
  const Link& link = graph.links[id];
  if (link.from != room && (link.to != room || link.one_way)) return Barrier::wrong_side;
  for (const Name item : graph.needs_of(link)) {
    if (bag.count(ThingKind::item, item) == 0) return Barrier::item;
  }
  if (link.toggle != Name::none && (bag.count(ThingKind::lever, link.toggle) > 0) != link.on) {
    return Barrier::toggle;
  }
  return link.key == Name::none || bag.unlocked(id) > 0 ? Barrier::none : Barrier::key;
}

// Each of these returns why the step is not allowed, or null once it is made.
template <class Bag>
const char* use_link(const Graph& graph, const Step& step, RoomId& room, Bag& bag) {
  if (step.link >= graph.links.size()) return "there is no such link";
  const Link& link = graph.links[step.link];
  const Barrier barrier = barrier_from(graph, step.link, room, bag);
  if (barrier == Barrier::wrong_side) return "the link does not leave here";
  if (barrier == Barrier::item) return "the link needs an item";
  if (barrier == Barrier::toggle) return "the link's toggle is the other way";
  if (step.action == Action::go) {
    if (barrier == Barrier::key) return "the link is locked";
    room = link.other(room);
    return nullptr;
  }
  if (barrier == Barrier::none) return "the link is not locked";
  const int keys = bag.count(ThingKind::key, link.key);
  if (keys == 0) return "the player has no key for the link";
  bag.set_count(ThingKind::key, link.key, keys - 1);
  bag.unlock(step.link);
  return nullptr;
}

// `thing` is one of the graph's own. False if it is taken already.
template <class Bag>
bool use_lying(const Graph& graph, const Thing& thing, Bag& bag) {
  const int count = bag.count(thing.kind, thing.name);
  if (thing.kind == ThingKind::lever) {
    bag.set_count(thing.kind, thing.name, count > 0 ? 0 : 1);
    return true;
  }
  const std::size_t index = to_size(&thing - graph.things.data());
  if (bag.taken(index) > 0) return false;
  bag.take(index);
  bag.set_count(thing.kind, thing.name, thing.kind == ThingKind::key ? count + 1 : 1);
  return true;
}

template <class Bag>
const char* use_thing(const Graph& graph, const Thing& wanted, Bag& bag) {
  for (const Thing& thing : graph.things_in(wanted.room)) {
    if (thing == wanted && use_lying(graph, thing, bag)) return nullptr;
  }
  return "the room holds no such key, item or lever";
}

template <class Bag>
const char* make_step(const Graph& graph, const Step& step, RoomId& room, Bag& bag) {
  switch (step.action) {
    case Action::go:
    case Action::unlock: return use_link(graph, step, room, bag);
    case Action::take_key: return use_thing(graph, {room, ThingKind::key, step.name}, bag);
    case Action::take_item: return use_thing(graph, {room, ThingKind::item, step.name}, bag);
    case Action::flip: return use_thing(graph, {room, ThingKind::lever, step.name}, bag);
    case Action::warp: room = graph.start; return nullptr;
  }
  return "there is no such action";
}

struct Shown {
  bool any = false;
  const Thing* lying = nullptr;
};

// Like markers in a room stand for its like things, in order. Those on one tile cannot be told
// apart, so each of them stands for the first of their things that still lies there.
inline Shown thing_shown(const Dungeon& dungeon, const State& state, const Marker& marker) {
  const StateLists<const State> lists = {state};
  Shown shown;
  std::size_t next = 0;
  for (const Thing& thing : dungeon.graph.things_in(marker.room)) {
    const auto shows = [&](const Marker& other) {
      return other.room == thing.room && other.kind == marker_of(thing.kind) &&
             other.name == thing.name;
    };
    if (!shows(marker)) continue;
    while (next < dungeon.markers.size() && !shows(dungeon.markers[next])) ++next;
    if (next == dungeon.markers.size() || dungeon.markers[next++].at != marker.at) continue;
    if (lists.taken(to_size(&thing - dungeon.graph.things.data())) == 0) return {true, &thing};
    shown.any = true;
  }
  return shown;
}

}  // namespace detail

// For a player who stands in `room`, which need not be state.room: a door is drawn from both sides.
// Linear in the state; allocates nothing.
inline Barrier barrier(const Graph& graph, const State& state, LinkId link, RoomId room) {
  if (link >= graph.links.size()) return Barrier::wrong_side;
  const detail::StateLists<const State> lists = {state};
  return detail::barrier_from(graph, link, room, lists);
}

// Whether the player has taken the key or item that one of the dungeon's markers shows. False for
// any other marker. Linear in the markers and the state; allocates nothing.
inline bool is_taken(const Dungeon& dungeon, const State& state, const Marker& marker) {
  const detail::Shown shown = detail::thing_shown(dungeon, state, marker);
  return shown.any && shown.lying == nullptr;
}

// Takes the very key or item that a marker shows, or flips its lever; or fails and changes nothing.
// Linear in the markers and the state.
inline Result<void> touch(const Dungeon& dungeon, State& state, const Marker& marker) {
  const detail::Shown shown = detail::thing_shown(dungeon, state, marker);
  if (!shown.any) return detail::fail(ErrorCode::bad_input, {"it is no key, item or lever"});
  if (shown.lying == nullptr) return detail::fail(ErrorCode::bad_input, {"it is taken already"});
  if (marker.room != state.room)
    return detail::fail(ErrorCode::bad_input, {"it is in another room"});
  detail::StateLists<State> lists = {state};
  detail::use_lying(dungeon.graph, *shown.lying, lists);
  return {};
}

// Makes one step, or fails and changes nothing. A warp is always allowed, and the step's `room` is
// not read. Linear in the state, where `replay` is linear in the graph.
inline Result<void> play(const Graph& graph, State& state, const Step& step) {
  detail::StateLists<State> lists = {state};
  const char* refusal = detail::make_step(graph, step, state.room, lists);
  if (refusal == nullptr) return {};
  return detail::fail(ErrorCode::bad_input, {refusal});
}

}  // namespace warren
