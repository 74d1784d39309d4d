// One case of each chain of public stages, over random options and inputs that no recipe gives.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "dice.hpp"

namespace golden {

// Runs stages in turn and hashes what each gives. One that refuses is skipped, so that those after
// it still have something to work on.
struct Chain {
  Hash hash;

  template <class T>
  bool note(const Result<T>& result) {
    hash.add(outcome(result));
    return static_cast<bool>(result);
  }

  template <class T>
  void step(T& value, Result<T> next) {
    if (note(next)) value = *std::move(next);
  }

  void note(const LoopReport& loops) {
    for (const auto* ids : {&loops.shortcuts, &loops.drops, &loops.gated}) {
      hash.add(ids->size());
      for (const LinkId id : *ids) hash.add(id);
    }
    for (const Link& link : loops.removed) {
      hash.add(link.from);
      hash.add(link.to);
    }
  }

  std::uint64_t populated(Result<Dungeon> dungeon, Dice& dice, Seed seed) {
    if (note(dungeon)) note(populate(*std::move(dungeon), any_content(dice), seed));
    return hash.value;
  }
};

inline std::uint64_t random_partition(Dice& dice, Seed seed) {
  PartitionOptions options;
  options.size = dice.size(2, {90, 50});
  options.least_leaf = dice.between(2, 12);
  options.most_leaf = dice.between(0, 40);
  const auto all = partition(options, seed);
  return all ? pieces(all) : refused;
}

inline std::uint64_t random_automaton(Dice& dice, Seed seed) {
  AutomatonOptions options;
  options.size = dice.size(2, {135, 12});
  options.fill = dice.percent();
  options.rule = any_cave_rule(dice);
  options.steps = dice.between(0, 3);
  const auto tiles = automaton(options, seed);
  if (!tiles) return refused;
  const CaveRule rule = any_cave_rule(dice);
  return cells(tiles) + 3 * cells(smooth(*tiles, rule, dice.between(0, 2)));
}

// Locks, trims and populates a dungeon that has tiles.
inline std::uint64_t finish_tiles(Result<Dungeon> carved, Dice& dice, Seed seed) {
  Chain chain;
  if (!chain.note(carved)) return refused;
  Dungeon& dungeon = *carved;
  const int count = static_cast<int>(dungeon.graph.rooms.size());
  LoopReport loops;
  auto locked = lock_dungeon(dungeon, any_puzzle(dice, count / 2), seed, &loops);
  if (locked) chain.note(loops);
  chain.step(dungeon, std::move(locked));
  if (dice.chance(50)) chain.step(dungeon, trim_dead_ends(dungeon, dice.percent(), seed));
  return chain.populated(std::move(carved), dice, seed);
}

// All that can follow a layout on a slot grid.
inline std::uint64_t finish_slots(Result<Layout> placed, const TemplateSet& set, Dice& dice,
                                  Seed seed) {
  Chain chain;
  if (!chain.note(placed)) return refused;
  Layout& layout = *placed;
  const int count = static_cast<int>(layout.graph.rooms.size());
  if (dice.chance(60)) chain.step(layout, place_special_rooms(layout, any_specials(dice), seed));
  const bool locks_first = dice.chance(50);
  if (locks_first) chain.step(layout, place_locks(layout, any_puzzle(dice, count / 2), seed));
  while (layout.floors == 1 && dice.chance(50)) chain.step(layout, place_secret_room(layout, seed));
  while (dice.chance(40)) ++dice.pick(layout.graph.rooms).rerolls;
  const bool stamped = dice.chance(50);
  for (Room& room : layout.graph.rooms) {
    if (stamped || room.slots.count > 1 || dice.chance(85)) continue;
    room.shape = dice.one_of({RoomShape::round, RoomShape::cave});
  }
  Result<Dungeon> dungeon = stamped ? stamp_rooms(layout, set, seed) : carve(layout, seed);
  if (locks_first) return chain.populated(std::move(dungeon), dice, seed);
  chain.hash.add(finish_tiles(std::move(dungeon), dice, seed));
  return chain.hash.value;
}

// Stairs wherever a room lies over another and neither has any, which makes loops between floors.
inline void add_stairs(Graph& graph) {
  const auto has_stairs = [&](RoomId id) {
    return std::any_of(graph.links.begin(), graph.links.end(), [id](const Link& link) {
      return link.kind == LinkKind::stairs && (link.from == id || link.to == id);
    });
  };
  for (RoomId from = 0; from < graph.rooms.size(); ++from) {
    for (RoomId to = 0; to < graph.rooms.size(); ++to) {
      const Position top = graph.rooms[from].at;
      const Position foot = graph.rooms[to].at;
      if (foot != on_floor(top.point(), top.floor + 1) || has_stairs(from) || has_stairs(to))
        continue;
      const Point aside = top.point() - Point{1, 0};
      const std::array<Door, 2> ends = {
          {{on_floor(aside, top.floor)}, {on_floor(aside, foot.floor)}}};
      graph.add_link({.from = from, .to = to, .kind = LinkKind::stairs}, ends);
    }
  }
}

inline std::uint64_t random_slot_stages(Dice& dice, Seed seed) {
  const TemplateSet& set = dice.chance(50) ? square_rooms() : cramped_rooms();
  SlotLayoutOptions options{.slot_size = set.slot_size()};
  options.floors = dice.one_of({1, 1, 2, 3});
  options.rooms = dice.low(2 * options.floors - 1, 20);
  options.slots = dice.size(3, {7, 5});
  options.loops = dice.percent();
  options.sprawl = dice.percent();
  options.south_entrance = dice.chance(50);
  Result<Layout> layout = place_slots(options, seed);
  if (layout && dice.chance(50)) add_stairs(layout->graph);
  return finish_slots(std::move(layout), set, dice, seed);
}

inline std::uint64_t random_branch_stages(Dice& dice, Seed seed) {
  BranchOptions options{.slot_size = square_rooms().slot_size()};
  options.dead_ends = dice.low(2, 12);
  options.rooms = options.dead_ends * 3 / 2 + dice.low(2, 14);
  if (dice.chance(8)) options.rooms = dice.between(28, 50);
  options.large_rooms = dice.percent();
  options.loops = dice.percent();
  return finish_slots(place_branches(options, seed), square_rooms(), dice, seed);
}

// Rooms thrown at a map as a user might, some of them too close for a corridor.
inline Layout thrown_rooms(Dice& dice) {
  Layout layout{.size = dice.size(16, {50, 32})};
  const int gap = dice.between(1, 6);
  for (int tries = dice.between(2, 16); tries > 0; --tries) {
    const Size size = dice.size(3, {10, 7});
    const int x = dice.between(1, layout.size.width - size.width - 1);
    const int y = dice.between(1, layout.size.height - size.height - 1);
    const Rect floor = rect_at({x, y}, size);
    const auto& all = layout.graph.rooms;
    const auto crowds = [&](const Room& room) { return room.bounds.grown(gap).overlaps(floor); };
    if (std::any_of(all.begin(), all.end(), crowds)) continue;
    const RoomId id = add_room(layout, floor);
    if (dice.chance(25))
      layout.graph.rooms[id].shape = dice.one_of({RoomShape::round, RoomShape::cave});
  }
  return layout;
}

inline std::uint64_t random_corridors(Dice& dice, Seed seed) {
  Chain chain;
  Layout layout = thrown_rooms(dice);
  const auto count = static_cast<std::uint32_t>(layout.graph.rooms.size());
  while (dice.chance(40)) {
    const RoomId from = dice.below(count);
    const RoomId to = dice.below(count);
    const Result<LinkId> link = add_corridor(layout, from, to, any_corridor_width(dice));
    chain.hash.add(link ? *link : no_link);
  }
  if (dice.chance(20)) dice.pick(layout.graph.rooms).role = Name::boss;
  ConnectOptions options;
  options.corridor_width = any_corridor_width(dice);
  options.loops = dice.percent();
  const auto joined = connect_rooms(layout, options, seed);
  if (!chain.note(joined)) return chain.hash.value;
  layout = *joined;
  if (dice.chance(30)) {
    chain.hash.add(finish_tiles(carve(layout, seed), dice, seed));
    return chain.hash.value;
  }
  chain.step(layout, place_locks(layout, any_puzzle(dice, static_cast<int>(count) - 1), seed));
  if (dice.chance(25)) {
    Grid<Tile> canvas(layout.size);
    chain.hash.add(carve_onto(canvas, layout, seed) ? cells(canvas) : refused);
  }
  return chain.populated(carve(layout, seed), dice, seed);
}

// A graph with no geometry: a tree from a star to a chain, and loops between any two rooms.
inline std::uint64_t random_graph_locks(Dice& dice, Seed seed) {
  Graph graph;
  const int count = dice.low(2, 40);
  const int reach = dice.low(1, count);
  graph.add_room({});
  for (int i = 1; i < count; ++i) {
    const auto parent = static_cast<RoomId>(dice.between(i > reach ? i - reach : 0, i - 1));
    graph.add_link({.from = parent, .to = graph.add_room({})});
  }
  const auto any_room = [&] { return static_cast<RoomId>(dice.between(0, count - 1)); };
  for (int i = dice.low(0, count); i > 0; --i) {
    const RoomId from = any_room();
    const RoomId to = any_room();
    if (from != to) graph.add_link({.from = from, .to = to});
  }
  if (dice.chance(30)) graph.start = any_room();
  if (dice.chance(30)) graph.goals = {any_room()};
  if (dice.chance(30)) {
    Link& link = dice.pick(graph.links);
    link.kind = dice.one_of({LinkKind::arch, LinkKind::secret, LinkKind::stairs});
  }
  for (Room& room : graph.rooms) {
    if (dice.chance(6)) room.role = dice.one_of({Name::secret, Name::junction, Name::shop});
  }
  pace_rooms(graph);
  Chain chain;
  chain.hash.add(fingerprint(graph));
  LoopReport loops;
  if (chain.note(place_locks(graph, any_puzzle(dice, count - 1), seed, &loops))) chain.note(loops);
  return chain.hash.value;
}

inline Result<Dungeon> any_crypt(Dice& dice, Size most, Seed seed) {
  MazeRoomsOptions options;
  options.size = dice.size(11, most);
  options.rooms = dice.between(1, options.size.width * options.size.height / 90);
  options.most_side = dice.between(3, 9);
  const auto layout = place_maze_rooms(options, seed);
  if (!layout) return layout.error();
  const MazeStyle style = any_maze_style(dice);
  return carve_maze_round(*layout, style, dice.percent(), seed);
}

inline std::uint64_t random_maze_stages(Dice& dice, Seed seed) {
  Result<Dungeon> crypt = any_crypt(dice, {40, 26}, seed);
  return finish_tiles(std::move(crypt), dice, seed);
}

inline Result<Dungeon> any_zone(Dice& dice, Seed seed) {
  const int least = dice.one_of({5, 11, 11});
  const Size size = dice.size(least, {24, 16});
  switch (dice.below(5)) {
    case 0: return carve_cave(size, any_cave_style(dice), seed);
    case 1: return carve_maze(size, any_maze_style(dice), seed);
    case 2: return any_crypt(dice, {22, 15}, seed);
    default: break;
  }
  const RoomStyle style = any_room_style(dice);
  const auto layout = dice.chance(50) ? place_bsp({.size = size, .room = style}, seed)
                                      : place_scattered({size, 2, style}, seed);
  return layout ? carve(*layout, seed) : layout.error();
}

inline std::uint64_t random_zones(Dice& dice, Seed seed) {
  std::vector<MapZone> zones;
  const auto pin = [&](int row) {
    const char* name = dice.one_of({"gate", "throne", "cell", "attic", "crypt", "pillar", "bend"});
    const TemplateSet& set = square_rooms();
    zones.push_back({made(stamp_template(set, name, seed)), row, set.find(name)->doorways});
  };
  const int rows = dice.low(1, 3);
  for (int row = 0; row < rows; ++row) {
    if (dice.chance(35)) pin(row);
    for (int i = dice.between(1, 2); i > 0; --i) {
      Result<Dungeon> zone = any_zone(dice, seed.split(zones.size()));
      if (zone) zones.push_back({*std::move(zone), row});
    }
    if (dice.chance(35)) pin(row);
  }
  Result<Dungeon> joined = join_zones(std::move(zones), dice.percent(), seed);
  return finish_tiles(std::move(joined), dice, seed);
}

}  // namespace golden
