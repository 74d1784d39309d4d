// The figures that tell furnished rooms from scattered ones, taken from the markers alone.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail::config {

struct Share {
  std::int64_t part = 0;
  std::int64_t whole = 0;

  void add(Share other) { *this = {part + other.part, whole + other.whole}; }
  [[nodiscard]] double percent() const {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
  }
};

struct FurnitureFigures {
  Share bare;    // Rooms with no prop.
  Share cover;   // Floor of rooms under props that block.
  Share mirror;  // Prop tiles with the same name across their room's better axis. Not carpets.
  Share facing;  // Standing props that have a front, and have it free or at a table.
  std::map<std::string, Share> by_wall;  // For each name, those on or against a wall.
  int detour = 0;                        // The most steps that props add between two doors.

  // Props in the setting that is usual for their name: by a wall, or not.
  [[nodiscard]] Share habit() const {
    Share all;
    for (const auto& [name, own] : by_wall)
      all.add({std::max(own.part, own.whole - own.part), own.whole});
    return all;
  }

  void add(const FurnitureFigures& other) {
    bare.add(other.bare);
    cover.add(other.cover);
    mirror.add(other.mirror);
    facing.add(other.facing);
    for (const auto& [name, own] : other.by_wall) by_wall[name].add(own);
    detour = std::max(detour, other.detour);
  }
};

class FurnitureSurvey {
 public:
  explicit FurnitureSurvey(const Dungeon& dungeon)
      : dungeon_(dungeon),
        props_(dungeon.graph.rooms.size()),
        doorways_(dungeon.graph.rooms.size()) {
    for (std::size_t floor = 0; floor < dungeon.floors.size(); ++floor) {
      rooms_.push_back(room_map(dungeon, to_int(floor)));
      blockers_.emplace_back(dungeon.floors[floor].size(), nullptr);
      for (const RoomId room : rooms_.back().cells())
        figures.cover.whole += room != no_room ? 1 : 0;
    }
    for (const Marker& marker : dungeon.markers) add_marker(marker);
    for (const Link& link : dungeon.graph.links) add_doorways(link);
    for (RoomId id = 0; id < props_.size(); ++id) {
      figures.bare.add({props_[id].empty() ? 1 : 0, 1});
      add_mirror(id);
      for (const Marker* prop : props_[id]) add_setting(*prop);
      add_detour(id);
    }
  }

  FurnitureFigures figures;

 private:
  static constexpr std::size_t most_doorways = 32;  // A room with more is given nothing solid.

  [[nodiscard]] RoomId room_at(Point at, int floor) const {
    return rooms_[to_size(floor)].get(at, no_room);
  }
  [[nodiscard]] const Marker* blocker_at(Point at, int floor) const {
    return blockers_[to_size(floor)].get(at);
  }

  // Those in corridors are left out.
  void add_marker(const Marker& marker) {
    const int floor = marker.at.floor;
    const Point front = marker.at.point() + (marker.facing ? direction(*marker.facing) : Point{});
    if (marker.kind != MarkerKind::prop ||
        (room_at(marker.at.point(), floor) != marker.room && room_at(front, floor) != marker.room))
      return;
    props_[marker.room].push_back(&marker);
    for (const Point at : points_in(marker.blocks ? marker.area() : Rect{})) {
      blockers_[to_size(floor)][at] = &marker;
      ++figures.cover.part;
    }
  }

  void add_doorways(const Link& link) {
    for (const RoomId room : {link.from, link.to}) {
      std::vector<Point> tiles;
      const int floor = dungeon_.graph.rooms[room].at.floor;
      for (const Door& door : dungeon_.graph.doors_of(link)) {
        const auto opens = [&](Side side) {
          return room_at(door.at.point() + direction(side), floor) == room;
        };
        if (door.at.floor == floor && std::any_of(all_sides.begin(), all_sides.end(), opens))
          tiles.push_back(door.at.point());
      }
      if (link.from != link.to) doorways_[room].push_back(std::move(tiles));
    }
  }

  void add_mirror(RoomId id) {
    std::set<std::tuple<int, int, Name>> tiles;
    for (const Marker* prop : props_[id]) {
      for (const Point at :
           points_in(prop->blocks || prop->size.area() <= 2 ? prop->area() : Rect{}))
        tiles.emplace(at.x, at.y, prop->name);
    }
    const Rect box = dungeon_.graph.rooms[id].bounds;
    std::int64_t across = 0;
    std::int64_t down = 0;
    for (const auto& [x, y, name] : tiles) {
      across += tiles.contains({box.x + box.right() - 1 - x, y, name}) ? 1 : 0;
      down += tiles.contains({x, box.y + box.bottom() - 1 - y, name}) ? 1 : 0;
    }
    if (tiles.size() >= 4) figures.mirror.add({std::max(across, down), std::ssize(tiles)});
  }

  void add_setting(const Marker& prop) {
    const int floor = prop.at.floor;
    bool by_wall = false;
    bool front_free = true;
    for (const Point at : points_in(prop.area())) {
      for (const Side side : all_sides) {
        const Point next = at + direction(side);
        by_wall = by_wall || dungeon_.tile(on_floor(next, floor)) == Tile::wall;
        if (side != prop.facing || prop.area().contains(next)) continue;
        const Marker* const other = blocker_at(next, floor);
        front_free = front_free && dungeon_.walkable(on_floor(next, floor)) &&
                     (other == nullptr || (!other->facing && prop.size == Size{1, 1}));
      }
    }
    const bool stands = dungeon_.walkable(prop.at);
    figures.by_wall[std::string(dungeon_.graph.names[prop.name])].add(
        {by_wall || !stands ? 1 : 0, 1});
    if (prop.facing && stands) figures.facing.add({front_free ? 1 : 0, 1});
  }

  // From one doorway to each; -1 where there is no way.
  [[nodiscard]] std::vector<int> walks(RoomId id, std::size_t from, bool furnished) const {
    const Room& room = dungeon_.graph.rooms[id];
    const Rect box = room.bounds.grown(2);
    Grid<int> steps(box.size(), -1);
    for (const std::vector<Point>& doorway : doorways_[id]) {
      for (const Point at : doorway) steps[at - box.corner()] = -2;
    }
    std::vector<Point> pending = doorways_[id][from];
    for (const Point at : pending) steps[at - box.corner()] = 0;
    flood(pending, [&](Point next, Point before) {
      const int known = steps.get(next - box.corner(), 0);
      const bool open = known == -1 && room_at(next, room.at.floor) == id &&
                        (!furnished || blocker_at(next, room.at.floor) == nullptr);
      if (open || known == -2) steps[next - box.corner()] = steps[before - box.corner()] + 1;
      return open;
    });
    std::vector<int> lengths;
    for (const std::vector<Point>& doorway : doorways_[id]) {
      int& least = lengths.emplace_back(-1);
      for (const Point at : doorway) {
        const int length = steps[at - box.corner()];
        if (length >= 0 && (least < 0 || length < least)) least = length;
      }
    }
    return lengths;
  }

  void add_detour(RoomId id) {
    const std::size_t count = doorways_[id].size();
    for (std::size_t from = 0; from + 1 < count && count <= most_doorways; ++from) {
      const std::vector<int> before = walks(id, from, false);
      const std::vector<int> after = walks(id, from, true);
      for (std::size_t to = 0; to < count; ++to)
        figures.detour = std::max(figures.detour, after[to] - before[to]);
    }
  }

  const Dungeon& dungeon_;
  std::vector<Grid<RoomId>> rooms_;
  std::vector<Grid<const Marker*>> blockers_;
  std::vector<std::vector<const Marker*>> props_;          // By room.
  std::vector<std::vector<std::vector<Point>>> doorways_;  // By room: the door tiles of each link.
};

// The dungeon must pass `audit`. Linear time.
inline FurnitureFigures furniture_figures(const Dungeon& dungeon) {
  return FurnitureSurvey(dungeon).figures;
}

}  // namespace warren::detail::config
