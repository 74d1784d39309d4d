// The rules of locks, for either way of keeping what the player has.
#pragma once

#include "warren/locks/state.hpp"
#include "warren/model/detail/conditions.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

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

template <class Entry, class Bag>
bool holds_all(std::span<const Entry> items, Bag& bag) {
  bool all = true;
  each_counted(
      items, [&](Name item, int count) { all = all && bag.count(ThingKind::item, item) >= count; });
  return all;
}

template <class Bag>
bool is_shut_for_good(const Graph& graph, const Link& link, Bag& bag) {
  for (const Term term : unless_of(graph, link)) {
    if (bag.count(ThingKind::item, term.item) > 0) return true;
  }
  return false;
}

template <class Bag>
Barrier barrier_from(const Graph& graph, LinkId id, RoomId room, Bag& bag) {
  const Link& link = graph.links[id];
  if (link.from != room && (link.to != room || link.one_way)) return Barrier::wrong_side;
  if (is_shut_for_good(graph, link, bag)) return Barrier::wrong_side;
  bool served = !has_alternatives(graph, link);
  each_alternative(graph, link,
                   [&](std::span<const Term> items) { served = served || holds_all(items, bag); });
  if (!served || !holds_all(graph.needs_of(link), bag)) return Barrier::item;
  if (link.toggle != Name::none && (bag.count(ThingKind::lever, link.toggle) > 0) != link.on) {
    return Barrier::toggle;
  }
  return link.key == Name::none || bag.unlocked(id) > 0 ? Barrier::none : Barrier::key;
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
  bag.set_count(thing.kind, thing.name, count + 1);
  return true;
}

// What happens as the player comes into a room.
template <class Bag>
void arrive(const Graph& graph, RoomId room, Bag& bag) {
  if (!graph.rooms[room].forced) return;
  for (const Thing& thing : graph.things_in(room)) {
    if (thing.kind != ThingKind::lever) use_lying(graph, thing, bag);
  }
}

// Each of these returns why the step is not allowed, or null once it is made.
template <class Bag>
const char* use_link(const Graph& graph, const Step& step, RoomId& room, Bag& bag) {
  if (step.link >= graph.links.size()) return "there is no such link";
  const Link& link = graph.links[step.link];
  const Barrier barrier = barrier_from(graph, step.link, room, bag);
  if (is_shut_for_good(graph, link, bag)) return "the link is shut for good";
  if (barrier == Barrier::wrong_side) return "the link does not leave here";
  if (barrier == Barrier::item) return "the link needs an item";
  if (barrier == Barrier::toggle) return "the link's toggle is the other way";
  if (step.action == Action::go) {
    if (barrier == Barrier::key) return "the link is locked";
    arrive(graph, room = link.other(room), bag);
    return nullptr;
  }
  if (barrier == Barrier::none) return "the link is not locked";
  const int keys = bag.count(ThingKind::key, link.key);
  if (keys == 0) return "the player has no key for the link";
  if (keys < link.cost) return "the player has too few keys for the link";
  bag.set_count(ThingKind::key, link.key, keys - link.cost);
  bag.unlock(step.link);
  return nullptr;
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
    case Action::warp: arrive(graph, room = graph.start, bag); return nullptr;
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

}  // namespace warren::detail
