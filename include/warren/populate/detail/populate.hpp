// Furnishes a dungeon room by room.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/model/validate.hpp"
#include "warren/populate/detail/furnisher.hpp"
#include "warren/populate/populate.hpp"

namespace warren {
namespace detail {

inline Result<void> in_range(const PopulateOptions& options) {
  return in_range({{"shutters", options.shutters, range::percent}});
}

// For a window onto an endless dungeon, which may show no room that a table matches.
inline Result<void> nothing_required(const PopulateOptions& options) {
  for (std::size_t i = 0; i < options.spawns.tables().size(); ++i) {
    if (!options.spawns.tables()[i].required) continue;
    return fail(ErrorCode::does_not_fit,
                {"spawn table ", i, ": an endless dungeon has no goal for it to fall back on",
                 meaning({"; set required to false"}, say({"spawns[", i, "].required"}), "false")});
  }
  return {};
}

// Takes the leading records that lie in `room` off a list in order of room.
template <class T>
View<const T> take_room(View<const T>& list, RoomId room) {
  std::size_t count = 0;
  while (count < list.size() && list[count].room == room) ++count;
  list = {list.data() + count, list.size() - count};
  return {list.data() - count, count};
}

// While it lasts, pads and gates that are tiles of the game's own are arches, and so not floor.
class PlainDoors {
 public:
  explicit PlainDoors(Dungeon& dungeon) {
    if (dungeon.legend.custom.empty()) return;
    for (const Link& link : dungeon.graph.links) {
      for (const Door& door : dungeon.graph.doors_of(link)) {
        if (dungeon.tile(door.at) < Tile::first_custom) continue;
        Tile& tile = cell_at(dungeon.floors, door.at);
        kept_.push_back({&tile, std::exchange(tile, Tile::arch)});
      }
    }
  }
  PlainDoors(const PlainDoors&) = delete;
  PlainDoors& operator=(const PlainDoors&) = delete;
  ~PlainDoors() {
    for (const Kept& each : kept_) *each.at = each.tile;
  }

 private:
  struct Kept {
    Tile* at;
    Tile tile;
  };
  List<Kept> kept_;
};

inline std::size_t likely_markers(const Graph& graph, const PopulateOptions& options) {
  return 2 + graph.things.size() + (options.spawns ? 6 * graph.rooms.size() : 0);
}

// The dungeon must be valid, with its markers in order of room.
// `seed_of(room)` gives each room its own stream, so no room's markers depend on another's.
template <RandomEngine Engine, class SeedOf>
void populate_rooms(Dungeon& dungeon, const PopulateOptions& options, SeedOf seed_of) {
  tell_floors_the_legend(dungeon);
  const Graph& graph = dungeon.graph;
  const PlainDoors plain(dungeon);
  List<Marker> had;
  had.reserve(dungeon.markers.size());
  for (const Marker& marker : dungeon.markers) had.push_back(marker);
  dungeon.markers.clear();
  dungeon.markers.reserve(had.size() + likely_markers(graph, options));
  Furnisher<Engine> furnisher(dungeon, options.spawns, options.shutters);
  const auto add_end = [&](MarkerKind kind, RoomId room) {
    dungeon.markers.push_back({.kind = kind, .room = room, .at = graph.rooms[room].at});
  };
  View<const Marker> markers = had;
  if (has_start(dungeon)) add_end(MarkerKind::start, graph.start);
  for (const RoomId goal : graph.goals) {
    add_end(MarkerKind::goal, goal);
    Position& at = dungeon.markers.back().at;
    if (goal != graph.start) continue;
    // A cave or a maze comes with its goal marked.
    const bool chosen = !markers.empty() && markers[0].kind == MarkerKind::goal;
    at = chosen ? markers[0].at : on_floor(furnisher.farthest_from_start(had), at.floor);
    if (chosen) markers = {markers.data() + 1, markers.size() - 1};
  }
  const bool every_room = options.spawns || options.shutters > 0;
  const std::size_t ends = dungeon.markers.size();
  View<const Thing> things = graph.things;
  const RoomId rooms = to_u32(graph.rooms.size());
  for (RoomId room = 0; room < rooms; ++room) {
    if (!every_room) {  // Skips to the next room with something to place.
      const RoomId next = lesser(markers.empty() ? rooms : markers[0].room,
                                 things.empty() ? rooms : things[0].room);
      while (room < next && graph.rooms[room].shutter == Shutter::none) ++room;
      if (room == rooms) break;
    }
    const auto given = take_room(markers, room);
    const auto its_things = take_room(things, room);
    bool end = false;
    for (std::size_t i = 0; i < ends; ++i) end = end || dungeon.markers[i].room == room;
    furnisher.furnish(room, given, its_things, end, seed_of(room));
  }
}

template <RandomEngine Engine>
void populate_valid(Dungeon& dungeon, const PopulateOptions& options, Seed seed) {
  populate_rooms<Engine>(dungeon, options, [&, spawns = stream(seed, Stream::spawns)](RoomId room) {
    return spawns.split(room).split(dungeon.graph.rooms[room].rerolls);
  });
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> populate(Dungeon dungeon, const PopulateOptions& options, Seed seed) {
  if (auto ok = detail::in_range(options); !ok) return ok.error();
  if (auto ok = validate(dungeon); !ok) return ok.error();
  if (dungeon.window) {
    if (auto ok = detail::nothing_required(options); !ok) return ok.error();
  }
  if (dungeon.find(MarkerKind::start) != nullptr) {
    return detail::malformed({"the dungeon has a start marker, so it is populated already"});
  }
  for (const Room& room : dungeon.graph.rooms) {
    if (room.bounds.contains(room.at.point()) && dungeon.walkable(room.at)) continue;
    return detail::malformed({"the `at` of a room, ", room.at.point(), ", is not on its floor"});
  }
  detail::sort(dungeon.markers, [](const Marker& a, const Marker& b) { return a.room < b.room; });
  detail::populate_valid<Engine>(dungeon, options, seed);
  return dungeon;
}

}  // namespace warren
