// Keeps a spot that its designer counts on, where a door, the stairs or the start comes near it.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

// Moves a marker to the nearest bare floor of its room that is `clear`, or else returns false. The
// room's other markers are those from `first` on. One that blocks stays, since it is known to cut
// no route only where it was drawn.
template <class Clear>
bool step_aside(Dungeon& dungeon, std::size_t first, Marker& marker, Clear clear) {
  if (marker.blocks) return false;
  const Room& room = dungeon.graph.rooms[marker.room];
  const Grid<Tile>& tiles = tiles_on(dungeon, marker.at.floor);
  const Point corner = room.bounds.corner();
  enum class Footing : std::uint8_t { shut, taken, free };
  Grid<Footing> ground(room.bounds.size(), Footing::free);
  for (std::size_t i = first; i < dungeon.markers.size(); ++i) {
    const Marker& other = dungeon.markers[i];
    // A large one may move onto tiles that it covers now.
    if (&other == &marker) continue;
    for (const Point at : points_in(other.area().clipped(room.bounds)))
      ground[at - corner] = other.blocks ? Footing::shut : Footing::taken;
  }
  const auto is_bare = [&](Point at) {
    return ground.get(at - corner) == Footing::free && tiles[at] == Tile::floor &&
           at != room.at.point() && clear(at);
  };
  Grid<bool> seen(room.bounds.size());
  List<Point> reached(1, marker.at.point());
  return breadth_first(reached, [&](Point from) {
    for (const Side side : all_sides) {
      const Point at = from + direction(side);
      if (ground.get(at - corner) == Footing::shut || std::exchange(seen[at - corner], true) ||
          !dungeon.legend.walkable(tiles[at]) || is_threshold(tiles[at]))
        continue;
      if (at != marker.at.point() && all_over(rect_at(at, marker.size), is_bare)) {
        marker.at = on_floor(at, marker.at.floor);
        return true;
      }
      reached.push_back(at);
    }
    return false;
  });
}

}  // namespace warren::detail
