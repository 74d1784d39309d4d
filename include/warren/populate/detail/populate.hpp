// Gives a dungeon its markers, room by room.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/model/validate.hpp"
#include "warren/populate/detail/spawner.hpp"
#include "warren/populate/populate.hpp"

namespace warren {
namespace detail {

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
  return 2 + graph.things.size() +
         ((options.spawns ? 6U : 0U) + (themes_of(options) ? 32U : 0U)) * graph.rooms.size();
}

// Adds the start's and the goals' markers, and takes the one that was chosen before off `had`.
template <class Spawner>
void add_ends(Dungeon& dungeon, View<const Marker>& had, Spawner& spawner) {
  const Graph& graph = dungeon.graph;
  const auto add_end = [&](MarkerKind kind, RoomId room) {
    dungeon.markers.push_back({.kind = kind, .room = room, .at = graph.rooms[room].at});
  };
  if (has_start(dungeon)) add_end(MarkerKind::start, graph.start);
  for (const RoomId goal : graph.goals) {
    add_end(MarkerKind::goal, goal);
    Position& at = dungeon.markers.back().at;
    if (goal != graph.start) continue;
    // A cave or a maze comes with its goal marked.
    const bool chosen = !had.empty() && had[0].kind == MarkerKind::goal;
    at = chosen ? had[0].at : on_floor(spawner.farthest_from_start(had), at.floor);
    if (chosen) had = {had.data() + 1, had.size() - 1};
  }
}

// The dungeon must be valid, with its markers in order of room; if it is `populated`, its start and
// goals come before those. `seed` is the level's, and `seed_of(room)` gives each room its own.
template <RandomEngine Engine, class SeedOf>
void populate_rooms(Dungeon& dungeon, const PopulateOptions& options, Seed seed, SeedOf seed_of,
                    bool populated = false, View<const List<Point>> ground = {}) {
  tell_floors_the_legend(dungeon);
  const Graph& graph = dungeon.graph;
  const PlainDoors plain(dungeon);
  List<Marker> had;
  had.reserve(dungeon.markers.size());
  for (const Marker& marker : dungeon.markers) had.push_back(marker);
  dungeon.markers.clear();
  dungeon.markers.reserve(had.size() + likely_markers(graph, options));
  Spawner<Engine> spawner(dungeon, had, options, seed, populated, ground);
  View<const Marker> markers = had;
  if (!populated) add_ends(dungeon, markers, spawner);
  for (; populated && !markers.empty() && markers[0].kind <= MarkerKind::goal;
       markers = {markers.data() + 1, markers.size() - 1})
    dungeon.markers.push_back(markers[0]);
  const bool every_room = options.spawns || options.shutters > 0 || themes_of(options);
  const std::size_t ends = dungeon.markers.size();
  View<const Thing> things = populated ? View<const Thing>() : graph.things;
  const RoomId rooms = to_u32(graph.rooms.size());
  for (RoomId room = 0; room < rooms; ++room) {
    if (!every_room) {  // Skips to the next room with something to place.
      const RoomId next = lesser(markers.empty() ? rooms : markers[0].room,
                                 things.empty() ? rooms : things[0].room);
      while (room < next && graph.rooms[room].shutter == Shutter::none) ++room;
      if (room == rooms) break;
    }
    const auto given = take_room(markers, room);
    spawner.fill(room, given, take_room(things, room), ends, seed_of(room));
  }
}

// `seed` is the level's: see level_seed.
template <RandomEngine Engine>
void populate_valid(Dungeon& dungeon, const PopulateOptions& options, Seed seed,
                    bool populated = false, View<const List<Point>> ground = {}) {
  const auto seed_of = [&, spawns = stream(seed, Stream::spawns)](RoomId room) {
    return spawns.split(room).split(dungeon.graph.rooms[room].rerolls);
  };
  populate_rooms<Engine>(dungeon, options, seed, seed_of, populated, ground);
}

// The same for a dungeon of which nothing is known, and with the run's seed.
template <RandomEngine Engine>
Result<Dungeon> populate_any(Dungeon dungeon, const PopulateOptions& options, Seed seed,
                             bool populated) {
  Result<void> ok = in_range(options, to_int(dungeon.graph.rooms.size()));
  if (ok) ok = validate(dungeon);
  if (ok && dungeon.window) ok = nothing_required(options);
  if (!ok) return ok.error();
  if (dungeon.gravity)
    return malformed(
        {"the level is in side view, where ",
         themes_of(options) ? "there is no furniture" : "only its own recipe can place markers"});
  if (!populated && dungeon.find(MarkerKind::start) != nullptr)
    return malformed({"the dungeon has a start marker, so it is populated already"});
  for (const Room& room : dungeon.graph.rooms) {
    if (room.theme != Name::none && themes_of(options))
      return malformed({"a room has a theme, so the dungeon is furnished already"});
    if (room.bounds.contains(room.at.point()) && dungeon.walkable(room.at)) continue;
    return malformed({"the `at` of a room, ", room.at.point(), ", is not on its floor"});
  }
  const auto place = [&](const Marker& marker) {
    return populated && marker.kind <= MarkerKind::goal ? to_u32(marker.kind) : marker.room + 2;
  };
  sort(dungeon.markers, [&](const Marker& a, const Marker& b) { return place(a) < place(b); });
  populate_valid<Engine>(dungeon, options, level_seed(options.run, seed), populated);
  return dungeon;
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> populate(Dungeon dungeon, const PopulateOptions& options, Seed seed) {
  return detail::populate_any<Engine>(std::move(dungeon), options, seed, false);
}

template <RandomEngine Engine>
Result<Dungeon> furnish(Dungeon dungeon, const PopulateOptions& options, Seed seed) {
  PopulateOptions with_themes = options;
  with_themes.furnish = true;
  const bool populated =
      dungeon.find(MarkerKind::start) != nullptr || !dungeon.graph.doubts.empty() || dungeon.window;
  return detail::populate_any<Engine>(std::move(dungeon), with_themes, seed, populated);
}

}  // namespace warren
