// The measures that need tiles.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

// The floor tiles on the shortest way between a link's two thresholds. `steps` is 0 where no
// corridor has been measured yet.
inline int corridor_length(const Dungeon& dungeon, const Link& link, Grid<int>& steps,
                           List<Point>& pending) {
  const View<const Door> doors = dungeon.graph.doors_of(link);
  const Point ahead = direction(doors[0].faces);
  const Point apart = doors.back().at.point() - doors[0].at.point();
  const bool level = dot(ahead, apart) == 0;
  if (level && manhattan(apart, {}) < to_int(doors.size())) return 0;
  const Grid<Tile>& tiles = tiles_on(dungeon, doors[0].at.floor);
  const auto enter = [&](Point at, int count) {
    if (!dungeon.legend.walkable(tiles.get(at)) || steps[at] != 0) return;
    steps[at] = count;
    pending.push_back(at);
  };
  pending.clear();
  for (const Door& door : doors) steps[door.at.point()] = -1;
  for (const Door& door : doors) {
    if (dot(door.at.point() - doors[0].at.point(), ahead) == 0 && door.faces == doors[0].faces)
      enter(door.at.point() + ahead, 1);
  }
  int length = 0;
  breadth_first(pending, [&](Point at) {
    for (const Door& door : View(doors.data() + doors.size() / 2, doors.size() / 2)) {
      if (at + direction(door.faces) == door.at.point()) length = steps[at];
    }
    if (length != 0) return true;
    for (const Side side : all_sides) enter(at + direction(side), steps[at] + 1);
    return false;
  });
  return length;
}

struct CorridorLengths {
  int mean;
  int longest;
};

inline CorridorLengths corridor_lengths(const Dungeon& dungeon) {
  std::int64_t total = 0;
  std::int64_t count = 0;
  int longest = 0;
  List<Point> pending;
  Grid<int> steps;
  for (std::size_t floor = 0; floor < dungeon.floors.size(); ++floor) {
    steps.reset(dungeon.floors[floor].size());
    for (const Link& link : dungeon.graph.links) {
      if (link.jumps() || link.doors.count == 0 ||
          to_size(dungeon.graph.doors_of(link)[0].at.floor) != floor)
        continue;
      const int length = corridor_length(dungeon, link, steps, pending);
      longest = greater(longest, length);
      total += length;
      ++count;
    }
  }
  return {to_int((total + count / 2) / greater<std::int64_t>(count, 1)), longest};
}

inline int percent_filled(const Dungeon& dungeon) {
  std::int64_t all = 0;
  std::int64_t used = 0;
  for (const Grid<Tile>& floor : dungeon.floors) {
    all += floor.size().area();
    for (const Tile tile : floor.cells()) used += tile == Tile::edge ? 0 : 1;
  }
  return to_int(100 * used / greater<std::int64_t>(all, 1));
}

}  // namespace warren::detail
