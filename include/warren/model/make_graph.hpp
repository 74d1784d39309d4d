// A graph written by hand, with rooms going by name, in the same shape as the JSON file.
#pragma once

#include <string>
#include <vector>

#include "warren/core/detail/list.hpp"
#include "warren/model/validate.hpp"

namespace warren {

struct RoomSketch {
  std::string id = {};
  std::vector<std::string> keys = {};  // The kind of each key that lies here.
  std::vector<std::string> items = {};
  std::vector<std::string> levers = {};  // The toggle that each flips.
  std::string role = "normal";
  bool forced = false;  // Its keys and items are taken on entering.
  // For laying it out; see RoomWish.
  std::vector<std::string> templates = {};
  Interval repeat = {1, 1};
  int chance = 100;
};

struct LinkSketch {
  std::string from = {};
  std::string to = {};
  std::string key = {};                 // The kind of key that it takes, if any.
  std::vector<std::string> needs = {};  // Items. One listed twice takes two.
  std::string toggle = {};              // If named, it is passable only while that equals `on`.
  bool on = false;
  bool one_way = false;
  int cost = 1;  // How many keys it takes; 1 to max_cost.
  // Besides `needs`, one of these lists of items must be held.
  std::vector<std::vector<std::string>> any_of = {};
  std::vector<std::string> unless = {};  // It is shut for good once any of these items is held.
};

struct GraphSketch {
  std::string start = {};
  std::vector<std::string> goals = {};
  std::vector<RoomSketch> rooms = {};
  std::vector<LinkSketch> links = {};
  std::vector<std::string> held = {};  // Items that the player arrives with.
};

// Rooms and links keep their order, so their ids are their places in the sketch. An unknown room,
// a repeated id or the lack of a goal is an error. Linear time.
inline Result<Graph> make_graph(const GraphSketch& sketch) {
  using detail::malformed;
  Graph graph;
  Names& names = graph.names;
  for (const RoomSketch& room : sketch.rooms) {
    if (room.id.empty()) return malformed({"room ", graph.rooms.size(), " has no id"});
    const RoomId id = graph.add_room(
        {.id = names.intern(room.id), .role = names.intern(room.role), .forced = room.forced});
    if (!room.templates.empty() || room.repeat != Interval{1, 1} || room.chance != 100)
      graph.wishes.push_back({id, room.templates, room.repeat, room.chance});
    for (const auto& key : room.keys) graph.add_thing({id, ThingKind::key, names.intern(key)});
    for (const auto& item : room.items) graph.add_thing({id, ThingKind::item, names.intern(item)});
    for (const auto& lever : room.levers) {
      graph.add_thing({id, ThingKind::lever, names.intern(lever)});
    }
  }

  detail::List<RoomId> by_name(names.size(), no_room);
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    by_name[detail::to_size(graph.rooms[id].id)] = id;
  }
  Result<void> known;
  const auto find = [&](const std::string& id, std::string_view user) {
    const std::size_t name = detail::to_size(names.find(id));
    const RoomId room = name < by_name.size() ? by_name[name] : no_room;
    if (room == no_room && known) known = malformed({user, " names an unknown room \"", id, "\""});
    return room;
  };

  graph.start = find(sketch.start, "the start");
  for (const std::string& goal : sketch.goals) graph.goals.push_back(find(goal, "a goal"));
  for (const std::string& item : sketch.held) graph.held.push_back(names.intern(item));
  for (const LinkSketch& link : sketch.links) {
    const std::string which = detail::say({"link ", graph.links.size()});
    if (link.cost < 1 || link.cost > max_cost) {
      return malformed({which, " has a cost of ", link.cost, "; it must be from 1 to ", max_cost});
    }
    const LinkId id = graph.add_link({.from = find(link.from, which),
                                      .to = find(link.to, which),
                                      .key = names.intern(link.key),
                                      .toggle = names.intern(link.toggle),
                                      .one_way = link.one_way,
                                      .on = link.on,
                                      .cost = static_cast<std::uint8_t>(link.cost)});
    for (const std::string& item : link.needs) graph.add_need(id, names.intern(item));
    for (const std::string& item : link.unless) graph.add_unless(id, names.intern(item));
    for (const std::vector<std::string>& items : link.any_of) {
      if (items.empty()) return malformed({which, " has an empty list in any_of"});
      detail::List<Name> all;
      for (const std::string& item : items) all.push_back(names.intern(item));
      graph.add_alternative(id, {all.data(), all.size()});
    }
  }
  if (known) known = validate(graph);
  if (!known) return known.error();
  return graph;
}

}  // namespace warren
