// Chooses the doors to hide. Rooms that the player needs stay joined by a tree of open doors, and
// any other plain door may be hidden: one that closes a loop, or one of a twig that bears nothing.
//
//   start --- a --- key --- lock        Rooms that were freely joined still are, so the puzzle is
//     ?       |      ?                  the same whichever secrets the player finds.
//     +------ b      c --- d
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/random.hpp"
#include "warren/query/detail/zones.hpp"

namespace warren::detail::digging {

inline List<bool> needed_rooms(const Graph& graph) {
  List<bool> needed(graph.rooms.size());
  for (RoomId id = 0; id < needed.size(); ++id) needed[id] = graph.rooms[id].critical;
  needed[graph.start] = needed[graph.goals.front()] = true;
  for (const Thing& thing : graph.things) needed[thing.room] = true;
  for (const Link& link : graph.links) {
    if (!is_plain(link) || link.jumps()) needed[link.from] = needed[link.to] = true;
  }
  return needed;
}

inline constexpr int on_the_way = INT32_MAX;

// By link: the most rooms that it would hide, or on_the_way. `plain` lists the plain links, and the
// tree favours the earlier.
inline List<int> rooms_behind(const Graph& graph, View<const LinkId> plain) {
  struct Node {
    int links = 0;
    LinkId last = 0;  // The XOR of its links in the tree, and so the last when one is left.
    int rooms = 1;
  };
  const List<bool> needed = needed_rooms(graph);
  List<Node> nodes(graph.rooms.size());
  List<int> behind(graph.links.size(), on_the_way);
  DisjointSets sets(graph.rooms.size());
  for (const LinkId id : plain) {
    const Link& link = graph.links[id];
    if (!sets.join(link.from, link.to)) {
      behind[id] = 0;
      continue;
    }
    for (const RoomId end : {link.from, link.to}) {
      ++nodes[end].links;
      nodes[end].last ^= id;
    }
  }
  List<RoomId> leaves;
  for (RoomId id = 0; id < nodes.size(); ++id) {
    if (nodes[id].links == 1 && !needed[id]) leaves.push_back(id);
  }
  // Each tree has a needed room, since the level is in one piece.
  breadth_first(leaves, [&](RoomId leaf) {
    const LinkId id = nodes[leaf].last;
    const RoomId next = graph.links[id].other(leaf);
    behind[id] = nodes[leaf].rooms;
    nodes[next].rooms += nodes[leaf].rooms;
    nodes[next].last ^= id;
    if (--nodes[next].links == 1 && !needed[next]) leaves.push_back(next);
  });
  return behind;
}

// Hides so many on each floor. Gives -1, or how many a floor had if that was too few.
inline int hide_doors(Dungeon& dungeon, int count, bool may_be_needed, Seed seed) {
  if (count == 0) return -1;
  Graph& graph = dungeon.graph;
  Random<> random(seed);
  List<LinkId> plain;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (is_plain(graph.links[id])) plain.push_back(id);
  }
  random.shuffle(View(plain.data(), plain.size()));
  const List<int> behind = rooms_behind(graph, plain);
  random.shuffle(View(plain.data(), plain.size()));
  List<int> made(dungeon.floors.size());
  // A door that would hide much of a floor is the last resort.
  for (const int most_behind : {may_be_needed ? on_the_way : 3, on_the_way - 1}) {
    for (const LinkId id : plain) {
      Link& link = graph.links[id];
      int& here = made[graph.rooms[link.from].at.floor];
      if (link.kind > LinkKind::arch || behind[id] > most_behind || here == count) continue;
      ++here;
      link.kind = LinkKind::secret;
      for (const Door& door : graph.doors_of(link))
        cell_at(dungeon.floors, door.at) = Tile::secret_door;
    }
  }
  int fewest = count;
  for (const int each : made) fewest = lesser(fewest, each);
  return fewest < count ? fewest : -1;
}

}  // namespace warren::detail::digging
