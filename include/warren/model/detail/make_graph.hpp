#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/model/detail/branches.hpp"
#include "warren/model/make_graph.hpp"
#include "warren/model/validate.hpp"

namespace warren {

WARREN_API Result<Graph> make_graph(const GraphSketch& sketch) {
  using detail::malformed;
  Graph graph = {.weight = sketch.weight};
  Names& names = graph.names;
  for (const RoomSketch& room : sketch.rooms) {
    if (room.id.empty()) return malformed({"room ", graph.rooms.size(), " has no id"});
    const RoomId id = graph.add_room({.id = names.intern(room.id),
                                      .role = names.intern(room.role),
                                      .forced = room.forced,
                                      .fields = graph.add_fields(room.fields)});
    for (const auto& key : room.keys) graph.add_thing({id, ThingKind::key, names.intern(key)});
    for (const auto& item : room.items) graph.add_thing({id, ThingKind::item, names.intern(item)});
    for (const auto& lever : room.levers) {
      graph.add_thing({id, ThingKind::lever, names.intern(lever)});
    }
  }

  detail::List<RoomId> by_name(names.size(), no_room);
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    by_name[graph.rooms[id].id] = id;
  }
  Result<void> known;
  const auto find = [&](const std::string& id, std::string_view user) {
    const std::size_t name = detail::to_size(names.find(id));
    const RoomId room = name < by_name.size() ? by_name[name] : no_room;
    if (room == no_room && known) known = malformed({user, " names an unknown room \"", id, "\""});
    return room;
  };

  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const RoomSketch& room = sketch.rooms[id];
    RoomWish wish = {id,         room.templates, room.repeat, room.chance,
                     room.floor, room.pin,       room.edge,   room.outside};
    std::size_t side = 0;
    for (const std::string* other : {&room.north_of, &room.east_of, &room.south_of, &room.west_of})
      wish.side_of[side++] = other->empty() ? no_room : find(*other, "room " + room.id);
    if (detail::asks_anything(wish)) graph.wishes.push_back(std::move(wish));
  }
  graph.start = find(sketch.start, "the start");
  for (const std::string& goal : sketch.goals) graph.goals.push_back(find(goal, "a goal"));
  for (const std::string& item : sketch.held) graph.held.push_back(names.intern(item));
  for (const LinkSketch& link : sketch.links) {
    const std::string which = detail::say({"link ", graph.links.size()});
    if (link.cost < 1 || link.cost > max_cost) {
      return malformed({which, " has a cost of ", link.cost, "; it must be from 1 to ", max_cost});
    }
    const LinkId id = graph.add_link({.from = link.attach ? graph.start : find(link.from, which),
                                      .to = find(link.to, which),
                                      .key = names.intern(link.key),
                                      .toggle = names.intern(link.toggle),
                                      .kind = link.kind,
                                      .one_way = link.one_way,
                                      .on = link.on,
                                      .cost = static_cast<std::uint8_t>(link.cost),
                                      .fields = graph.add_fields(link.fields)});
    if (const auto& asked = link.attach) {
      if (!link.from.empty()) return malformed({which, " has both from and attach"});
      graph.attachments.push_back(
          {id, asked->dead_end, names.intern(asked->role), {}, asked->chance});
      for (const std::string& room : asked->rooms)
        graph.attachments.back().rooms.push_back(find(room, which));
    }
    for (const std::string& piece : link.templates) graph.add_template(id, names.intern(piece));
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
  if (known) known = detail::attach_at_first_places(graph);
  if (!known) return known.error();
  return graph;
}

}  // namespace warren
