// Lock graphs made at random, with no care for whether they can be won.
#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include <warren/warren.hpp>

namespace support {

struct GraphMix {
  int rooms = 8;
  int extra_links = 2;
  // Percent of links with each mechanic.
  int key = 25, item = 15, toggle = 15, one_way = 15;
  int things = 6;
  int further = 0;  // Percent, for each of: a cost, alternatives, `unless`, a forced room.
  int toggles = 0;  // If 0, as many as the kinds of key.
};

// A tree with extra links, among them repeats and links from a room to itself.
inline warren::Graph random_graph(const GraphMix& mix, warren::Random<>& random) {
  using namespace warren;
  Graph graph;
  const auto name = [&](char kind, int count) {
    return graph.names.intern(std::string{kind, static_cast<char>('0' + random.between(1, count))});
  };
  const auto any_room = [&](int below) { return random.below(static_cast<std::uint32_t>(below)); };
  const int kinds = random.between(1, 2);
  const int toggles = mix.toggles > 0 ? mix.toggles : kinds;
  const auto further = [&] { return mix.further > 0 && random.chance(mix.further); };
  graph.rooms.resize(static_cast<std::size_t>(mix.rooms));
  for (int i = 1; i < mix.rooms + mix.extra_links; ++i) {
    Link link;
    link.to = i < mix.rooms ? static_cast<RoomId>(i) : any_room(mix.rooms);
    link.from = any_room(i < mix.rooms ? i : mix.rooms);
    if (random.chance(mix.key)) link.key = name('k', kinds);
    if (random.chance(mix.toggle)) link.toggle = name('t', toggles);
    link.on = link.toggle != Name::none && random.chance(50);
    link.one_way = random.chance(i < mix.rooms ? mix.one_way / 2 : 2 * mix.one_way);
    while (link.key != Name::none && further()) ++link.cost;
    const LinkId id = graph.add_link(link);
    while (random.chance(mix.item)) graph.add_need(id, name('i', 2));
    for (int left = further() ? random.between(1, 3) : 0; left > 0; --left) {
      const std::array<Name, 2> items = {name('i', 3), name('i', 3)};
      graph.add_alternative(id, {items.data(), random.chance(70) ? 1U : 2U});
    }
    if (further()) graph.add_unless(id, name('i', 3));
  }
  for (int i = 0; i < mix.things; ++i) {
    const int roll = random.between(0, mix.key + mix.item + mix.toggle);
    const RoomId room = any_room(random.between(1, mix.rooms));
    if (roll <= mix.key) {
      graph.add_thing({room, ThingKind::key, name('k', kinds)});
    } else if (roll <= mix.key + mix.item) {
      graph.add_thing({room, ThingKind::item, name('i', mix.further > 0 ? 3 : 2)});
    } else {
      graph.add_thing({room, ThingKind::lever, name('t', toggles)});
    }
  }
  for (Room& room : graph.rooms) room.forced = further();
  graph.goals = {static_cast<RoomId>(mix.rooms - 1)};
  if (random.chance(10)) graph.goals.push_back(any_room(mix.rooms));
  if (random.chance(5)) graph.held.push_back(name('i', 2));
  return graph;
}

// Small enough for brute force, and different in its mix of mechanics on every seed.
inline warren::Graph small_random_graph(warren::Random<>& random) {
  constexpr std::array<int, 4> shares = {0, 10, 25, 45};
  GraphMix mix;
  mix.rooms = random.between(2, 10);
  mix.extra_links = random.between(0, 4);
  mix.key = random.pick(shares) + 10;
  mix.item = random.pick(shares) * 2 / 3;
  mix.toggle = random.pick(shares);
  mix.one_way = random.pick(shares);
  mix.things = random.between(1, 9);
  mix.further = random.pick(shares) / 2;
  mix.toggles = random.between(0, 4);
  return random_graph(mix, random);
}

// Key doors with their keys near by, and drops, toggles and shortcuts across them: mostly winnable,
// and hard to judge.
inline warren::Graph tangled_graph(warren::Random<>& random) {
  using namespace warren;
  Graph graph;
  const RoomId last = 5 + random.below(5);
  graph.rooms.resize(last + 1);
  for (RoomId room = 1; room <= last; ++room) {
    Link link = {.from = random.below(room), .to = room};
    if (random.chance(65)) {
      link.key = Name::small_key;
      graph.add_thing(
          {random.chance(80) ? link.from : random.below(last), ThingKind::key, link.key});
    } else if (random.chance(60)) {
      link.toggle = Name::crystal;
      link.on = random.chance(50);
      graph.add_thing({link.from, ThingKind::lever, link.toggle});
    }
    graph.add_link(link);
  }
  for (int extra = random.between(1, 4); extra > 0; --extra) {
    Link link = {.from = random.below(last)};
    link.to = random.below(last);
    const int kind = random.between(0, 4);
    link.one_way = kind < 2;
    if (kind == 2) link.key = Name::small_key;
    const LinkId id = graph.add_link(link);
    if (kind < 3) continue;
    graph.add_need(id, graph.names.intern("latch " + std::to_string(extra)));
    graph.add_thing(
        {kind == 3 ? link.from : random.below(last), ThingKind::item, graph.needs.back()});
  }
  if (random.chance(40)) graph.add_thing({random.below(last), ThingKind::key, Name::small_key});
  graph.goals = {last};
  return graph;
}

// As a designer might draw one: 30 to 60 rooms in long wings with a few loops, 6 to 8 key doors
// with about as many keys, an item gate, a boss door and up to two drops. Nothing keeps it safe.
inline warren::Graph designer_graph(warren::Seed seed) {
  using namespace warren;
  Random<> random(seed);
  Graph graph;
  const int rooms = random.between(30, 60);
  const auto before = [&](int room, int reach) {
    return static_cast<RoomId>(random.between(room > reach ? room - reach : 0, room - 1));
  };
  graph.rooms.resize(static_cast<std::size_t>(rooms));
  for (int room = 1; room < rooms; ++room) {
    graph.add_link({.from = before(room, 5), .to = static_cast<RoomId>(room)});
  }
  const int drops = random.between(0, 2);
  for (int i = 0; i < 4; ++i) {
    const int room = random.between(2, rooms - 2);
    graph.add_link(
        {.from = static_cast<RoomId>(room), .to = before(room, 9), .one_way = i < drops});
  }
  const int doors = random.between(6, 8);
  for (int placed = 0; placed < doors;) {
    Link& link = graph.links[before(rooms - 2, rooms)];
    if (link.key != Name::none) continue;
    link.key = Name::small_key;
    graph.add_thing({before(static_cast<int>(link.from) + 3, rooms), ThingKind::key, link.key});
    ++placed;
  }
  const Name bow = graph.names.intern("bow");
  graph.add_need(before(rooms - 2, rooms / 2), bow);
  graph.add_thing({before(rooms / 2, rooms), ThingKind::item, bow});
  graph.add_need(static_cast<LinkId>(rooms - 2), Name::boss_key);
  graph.add_thing({before(rooms - 1, rooms / 2), ThingKind::item, Name::boss_key});
  graph.goals = {static_cast<RoomId>(rooms - 1)};
  return graph;
}

// The same with 100 rooms, 15 key doors, 2 toggles, 2 items and 4 drops. Most keys lie before their
// doors and each lever before its links, so that a good share can be won.
inline warren::Graph hand_made_graph(warren::Seed seed, int rooms = 100, int doors = 15) {
  using namespace warren;
  Random<> random(seed);
  Graph graph;
  const auto before = [&](RoomId room, RoomId reach) {
    return room - 1 - random.below(room < reach ? room : reach);
  };
  const auto last = static_cast<RoomId>(rooms - 1);
  graph.rooms.resize(last + 1);
  for (RoomId room = 1; room <= last; ++room) graph.add_link({.from = before(room, 8), .to = room});
  // A plain link of the tree, and a room on the way to it or not far from one.
  const auto gate = [&] {
    LinkId id = 0;
    while (id < 4 || graph.links[id].locked()) id = random.below(last);
    return id;
  };
  const auto hiding_place = [&](LinkId id) {
    RoomId room = graph.links[id].from;
    while (room > 0 && random.chance(60)) room = graph.links[room - 1].from;
    for (LinkId next = room; next < last; ++next) {
      if (next != id && graph.links[next].from == room && !graph.links[next].locked() &&
          random.chance(40))
        room = next + 1;
    }
    return room;
  };
  std::vector<std::pair<LinkId, Thing>> openers;
  for (int i = 0; i < doors; ++i) {
    const LinkId id = gate();
    graph.links[id].key = Name::small_key;
    openers.push_back({id, {0, ThingKind::key, Name::small_key}});
  }
  for (int i = 0; i < 4; ++i) {
    const LinkId id = gate();
    graph.links[id].toggle = graph.names.intern(i < 2 ? "sun" : "moon");
    graph.links[id].on = i % 2 == 0;
    openers.push_back({id, {0, ThingKind::lever, graph.links[id].toggle}});
  }
  for (const char* item : {"bow", "raft"}) {
    const LinkId id = gate();
    graph.add_need(id, graph.names.intern(item));
    openers.push_back({id, {0, ThingKind::item, graph.names.find(item)}});
  }
  for (const auto& [id, thing] : openers)
    graph.add_thing({hiding_place(id), thing.kind, thing.name});
  for (int i = 0; i < 9; ++i) {
    const RoomId room = 2 + random.below(last - 2);
    graph.add_link({.from = room, .to = before(room, i < 4 ? 12 : 30), .one_way = i < 4});
  }
  graph.goals = {last};
  return graph;
}

// A generated dungeon with some doors added between any two rooms. One in three is locked.
inline void add_random_doors(warren::Graph& graph, int count, warren::Seed seed) {
  warren::Random<> random(seed);
  const auto rooms = static_cast<std::uint32_t>(graph.rooms.size());
  for (; count > 0; --count) {
    warren::Link link = {.from = random.below(rooms)};
    link.to = random.below(rooms);
    if (random.chance(33)) link.key = warren::Name::small_key;
    graph.add_link(link);
  }
}

// About `count` states short of the goal: half along the solution, and half along a random walk
// that takes and unlocks only some of what it could.
inline std::vector<warren::State> states_of_play(const warren::Graph& graph, warren::Seed seed,
                                                 std::size_t count) {
  using namespace warren;
  std::vector<State> states;
  const std::vector<Step> solution = solve(graph)->solution;
  const std::size_t stride = 1 + 2 * solution.size() / count;
  State state = first_state(graph);
  for (std::size_t i = 0; i + 1 < solution.size() && play(graph, state, solution[i]); ++i) {
    if (i % stride == 0) states.push_back(state);
  }
  std::vector<std::vector<LinkId>> links(graph.rooms.size());
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    for (const RoomId room : {graph.links[id].from, graph.links[id].to}) links[room].push_back(id);
  }
  Random<> random(seed);
  state = first_state(graph);
  for (std::size_t i = 0; i < 500 * count; ++i) {
    const LinkId link = random.pick(links[state.room]);
    if (graph.links[link].other(state.room) == graph.goals[0]) continue;
    if (!play(graph, state, {Action::go, link})) (void)play(graph, state, {Action::unlock, link});
    for (const Thing& thing : graph.things_in(state.room)) {
      const auto action =
          static_cast<Action>(static_cast<int>(Action::take_key) + static_cast<int>(thing.kind));
      if (random.chance(30)) (void)play(graph, state, {action, no_link, thing.name});
    }
    if (i % 1'000 == 0) states.push_back(state);
  }
  return states;
}

// `count` side rooms that each take a key and give it back, all off the first room.
inline warren::Graph closets_graph(warren::RoomId count) {
  using namespace warren;
  Graph graph;
  graph.rooms.resize(count + 2);
  graph.add_thing({0, ThingKind::key, Name::small_key});
  for (RoomId room = 1; room <= count + 1; ++room) {
    graph.add_link({.from = 0, .to = room, .key = Name::small_key});
    if (room <= count) graph.add_thing({room, ThingKind::key, Name::small_key});
  }
  graph.goals = {count + 1};
  return graph;
}

// The goal needs a different item from each of `count` side rooms, and the keys are one short.
// Every set of them is a state, and no two are alike.
inline warren::Graph unwinnable_graph(warren::RoomId count) {
  using namespace warren;
  Graph graph;
  graph.rooms.resize(count + 2);
  const LinkId last = graph.add_link({.from = 0, .to = count + 1});
  for (RoomId room = 1; room <= count; ++room) {
    const Name item = graph.names.intern("gem " + std::to_string(room));
    graph.add_link({.from = 0, .to = room, .key = Name::small_key});
    graph.add_thing({room, ThingKind::item, item});
    graph.add_need(last, item);
    if (room > 1) graph.add_thing({0, ThingKind::key, Name::small_key});
  }
  graph.goals = {count + 1};
  return graph;
}

// Side rooms that each take a key and give it back, and hold an item that shuts a way to a nook.
// It is safe, but only a search of every set of them shows that.
inline warren::Graph hard_graph(warren::RoomId count) {
  warren::Graph graph = closets_graph(count);
  const warren::RoomId nook = graph.add_room({});
  graph.add_link({.from = nook, .to = 0, .one_way = true});
  for (warren::RoomId room = 1; room <= count; ++room) {
    const warren::Name idol = graph.names.intern("idol " + std::to_string(room));
    graph.add_thing({room, warren::ThingKind::item, idol});
    graph.add_unless(graph.add_link({.from = room, .to = nook, .one_way = true}), idol);
  }
  return graph;
}

// Rooms in a row. `dress(graph, link)` is called on each link.
template <class Dress>
warren::Graph row_graph(warren::RoomId links, Dress dress) {
  warren::Graph graph;
  graph.rooms.resize(links + 1);
  for (warren::RoomId room = 0; room < links; ++room)
    dress(graph, graph.add_link({.from = room, .to = room + 1}));
  graph.goals = {links};
  return graph;
}

// A drop, and then a lever before each door. With `closets`, each lever also shuts a side room.
inline warren::Graph levers_graph(warren::RoomId count, bool closets = false) {
  using namespace warren;
  Graph graph = row_graph(count + 1, [](Graph& row, LinkId id) {
    row.links[id].one_way = id == 0;
    if (id == 0) return;
    row.links[id].toggle = row.names.intern("lever " + std::to_string(id));
    row.links[id].on = true;
    row.add_thing({id, ThingKind::lever, row.links[id].toggle});
  });
  for (LinkId id = 1; closets && id <= count; ++id) {
    graph.add_link({.from = id, .to = graph.add_room({}), .toggle = graph.links[id].toggle});
  }
  return graph;
}

}  // namespace support
