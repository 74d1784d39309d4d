// Fits a side-view level's objects and edges to its ground.
#pragma once

#include "warren/import/detail/level/drawn.hpp"
#include "warren/query/detail/jumps/terrain.hpp"

namespace warren::detail {

// Whether a body there is held up.
inline bool is_grounded(const Dungeon& dungeon, const side::Stuffs& stuffs, Position at) {
  const Tile below = dungeon.tile(stepped(at, {0, 1}));
  return stuffs[dungeon.tile(at)] != side::Stuff::spikes && below != Tile::edge &&
         stuffs[below] != side::Stuff::air && stuffs[below] != side::Stuff::spikes;
}

// Whether the player can simply walk from one to the other.
inline bool share_ground(const Dungeon& dungeon, Position a, Position b) {
  const side::Stuffs stuffs(dungeon.legend);
  bool all = a.y == b.y && a.floor == b.floor;
  for (Position at = {lesser(a.x, b.x), a.y, a.floor}; all && at.x <= greater(a.x, b.x); ++at.x)
    all = dungeon.walkable(at) && is_grounded(dungeon, stuffs, at);
  return all || a == b;
}

// The tile of an object's feet. A tall one is used at its foot, and one that was put on the top
// line of the ground stands on that.
inline Position feet_of(const Dungeon& dungeon, const EditorObject& object, Position at) {
  const double sunk = object.box[1] + object.box[3] - object.at.y;
  if (sunk >= 0 && sunk <= 0.25 && dungeon.walkable(stepped(at, {0, -1})) &&
      (!dungeon.walkable(at) || dungeon.legend.name(dungeon.tile(at)) == "platform"))
    return stepped(at, {0, -1});
  for (int row = object.at.y + 1; row < object.area.bottom(); ++row) {
    const Position next = stepped(at, {0, 1});
    if (!dungeon.walkable(next) || dungeon.tile(next) >= Tile::first_custom) break;
    at = next;
  }
  return at;
}

// To fall out of a map is death, though a lower map has made the level taller than it.
inline void add_gulf_below(DrawnLevel& level, Rect map, int floor) {
  Dungeon& dungeon = level.document.dungeon;
  Grid<Tile>& tiles = tiles_on(dungeon, floor);
  const auto owners = level.owners.find(floor);
  for (Point at = {map.x, map.bottom()}; at.x < map.right() && tiles.contains(at); ++at.x) {
    if (tiles[at] == Tile::edge && (owners == level.owners.end() || owners->second[at] == 0) &&
        dungeon.walkable(on_floor(at - Point{0, 1}, floor)))
      tiles[at] = Tile::pit;
  }
}

}  // namespace warren::detail
