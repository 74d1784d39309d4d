// What a designer might ask of `flow`: a graph, its wishes, a puzzle and rooms of their own.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "planar_graphs.hpp"

namespace support {

struct FlowRequest {
  warren::FlowOptions options;
  std::string rooms;  // The text of its templates. Empty for the built-in ones.

  void read_rooms() {
    options.templates = std::make_shared<warren::TemplateSet>(*warren::read_templates(rooms));
  }
};

// Mostly flat, but now and then with a link that may have to cross, or that is no door.
inline warren::Graph random_flow_graph(int most_rooms, warren::Random<>& random) {
  using warren::LinkKind;
  const int rooms = random.between(2, random.chance(25) ? most_rooms : 14);
  const int loops = random.between(0, rooms / (random.chance(20) ? 1 : 4));
  const int most_links = random.between(3, 5);
  warren::Graph graph = planar_graph({rooms, loops, most_links, random.chance(30)}, random);
  const auto count = static_cast<warren::RoomId>(graph.rooms.size());
  for (int more = random.chance(15) ? random.between(1, 4) : 0; more > 0; --more) {
    const warren::RoomId from = random.below(count);
    graph.add_link({from, (from + 1 + random.below(count - 1)) % count});
  }
  for (warren::Link& link : graph.links) {
    if (random.chance(10)) link.kind = random.chance(50) ? LinkKind::arch : LinkKind::secret;
  }
  for (warren::RoomId id = 1; id + 1 < count; ++id) {
    if (random.chance(8))
      graph.rooms[id].role = graph.names.intern(random.chance(50) ? "shop" : "hub");
  }
  return graph;
}

inline void add_random_wishes(FlowRequest& request, warren::Random<>& random) {
  warren::Graph& graph = request.options.graph;
  std::vector<int> links(graph.rooms.size());
  for (const warren::Link& link : graph.links) {
    ++links[link.from];
    ++links[link.to];
  }
  const int share = random.between(5, 60);
  for (warren::RoomId id = 1; id + 1 < graph.rooms.size(); ++id) {
    if (!random.chance(share)) continue;
    warren::RoomWish wish = {id};
    if (request.options.templates && random.chance(25)) {
      const auto designs = request.options.templates.rooms();
      wish.templates = {random.pick(designs).name};
    }
    if (links[id] <= 2 && random.chance(50)) wish.chance = random.between(0, 100);
    if (links[id] <= 2 && random.chance(50)) {
      wish.repeat.least = random.between(1, 3);
      wish.repeat.most = wish.repeat.least + random.between(0, 4);
    }
    graph.wishes.push_back(wish);
  }
}

inline warren::LockOptions random_flow_puzzle(warren::Random<>& random) {
  warren::LockOptions puzzle;
  puzzle.locks = random.between(0, 4);
  puzzle.boss_key = random.chance(40);
  if (random.chance(40)) puzzle.items = {"rope"};
  if (random.chance(15)) puzzle.held = {"lamp"};
  if (random.chance(30)) puzzle.toggle_gates = random.between(1, 3);
  if (random.chance(30)) puzzle.side_rooms = random.between(0, 100);
  if (random.chance(30)) puzzle.drops = random.between(0, 100);
  return puzzle;
}

inline FlowRequest random_flow_request(int most_rooms, warren::Random<>& random) {
  FlowRequest request = {{random_flow_graph(most_rooms, random)}, ""};
  warren::FlowOptions& options = request.options;
  if (random.chance(80)) {
    request.rooms = random_free_rooms(random);
    request.read_rooms();
  }
  if (random.chance(60)) add_random_wishes(request, random);
  if (random.chance(60)) {
    options.puzzle = random_flow_puzzle(random);
  } else if (random.chance(30)) {
    random.pick(options.graph.links).one_way = options.graph.wishes.empty();
  }
  options.layout.corridor.least = random.between(0, 3);
  options.layout.corridor.most = options.layout.corridor.least + random.between(0, 5);
  if (random.chance(15)) options.layout.door_width = random.between(2, 3);
  options.layout.portals = random.chance(15);
  options.layout.tries = random.between(1, 2);
  return request;
}

}  // namespace support
