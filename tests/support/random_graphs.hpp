// Lock graphs made at random, with no care for whether they can be won.
#pragma once

#include <array>
#include <string>

#include <warren/core/random.hpp>
#include <warren/model/graph.hpp>

namespace support {

struct GraphMix {
  int rooms = 8;
  int extra_links = 2;
  // Percent of links with each mechanic.
  int key = 25, item = 15, toggle = 15, one_way = 15;
  int things = 6;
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
  graph.rooms.resize(static_cast<std::size_t>(mix.rooms));
  for (int i = 1; i < mix.rooms + mix.extra_links; ++i) {
    Link link;
    link.to = i < mix.rooms ? static_cast<RoomId>(i) : any_room(mix.rooms);
    link.from = any_room(i < mix.rooms ? i : mix.rooms);
    if (random.chance(mix.key)) link.key = name('k', kinds);
    if (random.chance(mix.toggle)) link.toggle = name('t', kinds);
    link.on = link.toggle != Name::none && random.chance(50);
    link.one_way = random.chance(i < mix.rooms ? mix.one_way / 2 : 2 * mix.one_way);
    const LinkId id = graph.add_link(link);
    while (random.chance(mix.item)) graph.add_need(id, name('i', 2));
  }
  for (int i = 0; i < mix.things; ++i) {
    const int roll = random.between(0, mix.key + mix.item + mix.toggle);
    const RoomId room = any_room(random.between(1, mix.rooms));
    if (roll <= mix.key) {
      graph.add_thing({room, ThingKind::key, name('k', kinds)});
    } else if (roll <= mix.key + mix.item) {
      graph.add_thing({room, ThingKind::item, name('i', 2)});
    } else {
      graph.add_thing({room, ThingKind::lever, name('t', kinds)});
    }
  }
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
  return random_graph(mix, random);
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

// `count` side rooms that each take a key and give it back, all off the first room. Every set of
// them is a state, and none is a dead end.
inline warren::Graph hard_graph(warren::RoomId count) {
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

}  // namespace support
