// Whether hand-made or loaded data holds together: every id, name and range points at something.
// It says nothing of how the dungeon plays; that is for `solve` and `audit`.
#pragma once

#include <cstdint>
#include <vector>

#include "warren/core/list.hpp"
#include "warren/core/message.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren {
namespace detail {

inline Error malformed(std::initializer_list<Word> words) {
  return fail(ErrorCode::bad_input, words);
}

constexpr bool fits(Range range, std::size_t size) {
  return std::uint64_t{range.first} + range.count <= size;
}

inline Result<void> validate_rooms(const Graph& graph) {
  const Names& names = graph.names;
  List<std::uint8_t> used;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!names.contains(greater(room.id, greater(room.role, room.template_name))) ||
        !fits(room.slots, graph.slots.size())) {
      return malformed({"room ", id, " has a name or a slot that the graph lacks"});
    }
    if (room.id == Name::none) continue;
    used.resize(names.size());
    if (used[to_size(room.id)]++ != 0) {
      return malformed({"two rooms have the id \"", names[room.id], "\""});
    }
  }
  return {};
}

inline Result<void> validate_links(const Graph& graph) {
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    if (const RoomId end = greater(link.from, link.to); end >= graph.rooms.size()) {
      return malformed({"link ", id, " leads to room ", end, ", which does not exist"});
    }
    if (!graph.names.contains(greater(link.key, link.toggle)) ||
        !fits(link.needs, graph.needs.size()) || !fits(link.doors, graph.doors.size()) ||
        link.kind > LinkKind::stairs) {
      return malformed({"link ", id, " has a name, a kind or a door that the graph lacks"});
    }
    if (link.kind == LinkKind::drop && !link.one_way) {
      return malformed({"link ", id, " is a drop, so it must have one_way set"});
    }
  }
  return {};
}

inline Result<void> validate_things(const Graph& graph) {
  const auto named = [&](Name name) { return name != Name::none && graph.names.contains(name); };
  for (const std::vector<Name>* items : {&graph.needs, &graph.held}) {
    for (const Name item : *items) {
      if (!named(item)) return malformed({"an item that is needed or held has no name"});
    }
  }
  const Thing* last = nullptr;
  for (const Thing& thing : graph.things) {
    if (thing.room >= graph.rooms.size() || !named(thing.name) || thing.kind > ThingKind::lever) {
      return malformed({"a key, item or lever has no name, or lies in no room"});
    }
    if (last != nullptr &&
        (last->room > thing.room || (last->room == thing.room && last->kind > thing.kind))) {
      return malformed({"things are out of order; add them with add_thing"});
    }
    last = &thing;
  }
  return {};
}

// All that validate(graph) asks, but that there be a goal.
inline Result<void> validate_records(const Graph& graph) {
  const std::size_t rooms = graph.rooms.size();
  if (rooms == 0) return malformed({"the graph has no rooms"});
  if (rooms > to_size(max_rooms)) {
    return fail(ErrorCode::too_large, {"the graph has ", rooms, " rooms; the most is ", max_rooms});
  }
  if (graph.start >= rooms) return malformed({"the start, room ", graph.start, ", does not exist"});
  for (const RoomId goal : graph.goals) {
    if (goal >= rooms) return malformed({"the goal, room ", goal, ", does not exist"});
  }
  if (auto ok = validate_rooms(graph); !ok) return ok;
  if (auto ok = validate_links(graph); !ok) return ok;
  return validate_things(graph);
}

// Whether `area` is not empty and lies `margin` tiles or more inside the map. Cannot overflow.
constexpr bool inside(Rect area, Size size, int margin) {
  return !area.empty() && area.x >= margin && area.y >= margin &&
         std::int64_t{area.x} + area.width + margin <= size.width &&
         std::int64_t{area.y} + area.height + margin <= size.height;
}

}  // namespace detail

// Linear time. Allocates only if rooms have names.
inline Result<void> validate(const Graph& graph) {
  if (auto ok = detail::validate_records(graph); !ok) return ok;
  if (graph.goals.empty()) return detail::malformed({"the graph has no goal"});
  return {};
}

// Also that rooms, doors and corridors lie on the map, with their walls. A layout needs no goal.
inline Result<void> validate(const Layout& layout) {
  using detail::malformed;
  const Graph& graph = layout.graph;
  if (auto ok = detail::in_range({{"floors", layout.floors, 1, max_floors}}); !ok) return ok;
  if (auto ok = detail::size_in_range(layout.size, {3, 3}, "room", layout.floors); !ok) return ok;
  if (auto ok = detail::validate_records(graph); !ok) return ok;
  const auto on_map = [&](Position at) {
    return at.floor >= 0 && at.floor < layout.floors && layout.size.contains(at.point());
  };
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!detail::inside(room.bounds, layout.size, 1) || !on_map(room.at) ||
        !room.bounds.contains(room.at.point())) {
      return malformed({"room ", id, " and its walls do not fit on the ", layout.size, " map"});
    }
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (graph.links[id].doors.count == 0) return malformed({"link ", id, " has no door"});
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (!on_map(door.at)) return malformed({"link ", id, " has a door off the map"});
    }
  }
  for (const Corridor& corridor : layout.corridors) {
    if (corridor.link >= graph.links.size() || !detail::inside(corridor.area, layout.size, 1)) {
      return malformed({"a corridor of link ", corridor.link, " is off the map or has no link"});
    }
  }
  return {};
}

// Also that tiles are in the legend, and that rooms, doors and markers lie on a floor.
inline Result<void> validate(const Dungeon& dungeon) {
  using detail::malformed;
  const Graph& graph = dungeon.graph;
  if (dungeon.floors.empty()) return malformed({"the dungeon has no floors"});
  if (auto ok = dungeon.window ? detail::validate_records(graph) : validate(graph); !ok) return ok;
  for (const Grid<Tile>& floor : dungeon.floors) {
    for (const Tile tile : floor.cells()) {
      if (dungeon.legend.describes(tile)) continue;
      return malformed({"tile value ", detail::to_int(tile), " is not in the legend"});
    }
  }
  const auto on_map = [&](Position at) {
    const std::size_t floor = detail::to_size(at.floor);
    return floor < dungeon.floors.size() && dungeon.floors[floor].contains(at.point());
  };
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (!on_map(room.at) ||
        !detail::inside(room.bounds, dungeon.floors[detail::to_size(room.at.floor)].size(), 0)) {
      return malformed({"room ", graph.label(id), " lies off the map"});
    }
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (!on_map(door.at)) return malformed({"link ", id, " has a door off the map"});
    }
  }
  for (std::size_t i = 0; i < dungeon.markers.size(); ++i) {
    const Marker& marker = dungeon.markers[i];
    if (!on_map(marker.at)) return malformed({"marker ", i, " lies off the map"});
    if (marker.room >= graph.rooms.size() || !graph.names.contains(marker.name) ||
        marker.kind > MarkerKind::floor_switch) {
      return malformed({"marker ", i, " has a room, a name or a kind that the graph lacks"});
    }
  }
  return {};
}

}  // namespace warren
