// A dungeon as the pieces of a modular kit, and as simple solids to collide with. All is in tiles
// and quarter turns, so any engine can place its own prefabs. docs/3d.md draws each role.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// How a kit's walls lie on the grid.
enum class WallStyle : std::uint8_t {
  fill,  // A `wall` fills each tile of wall.
  edge,  // A `side` stands on each edge between an open tile and a wall.
  line,  // Walls run through the middles of their tiles.
};

// Each is described at turn 0.
enum class PieceRole : std::uint8_t {
  floor,     // The ground of a tile.
  ceiling,   // What is overhead.
  block,     // An obstacle in a room. It stands on a floor.
  wall,      // For `fill`.
  side,      // For `edge`: on an open tile, its north edge.
  inner,     // For `edge`: on an open tile, its north-east corner, where two sides meet.
  outer,     // For `edge`: the same corner, where a wall only touches it.
  cap,       // For `edge`: the top of a tile of wall.
  post,      // For `line`: a wall that goes on no way.
  end,       // For `line`: one that goes on north.
  straight,  // For `line`: north and south.
  corner,    // For `line`: north and east.
  tee,       // For `line`: north, east and west.
  cross,     // For `line`: all four ways.
  quarter,   // For `line`: floor on the north-east quarter of a wall's tile.
  pit,       // The bottom of a pit.
  liquid,    // Water, lava and the like, below the floor.
  rim,       // The north side of a pit, a liquid or a stairwell.
  bridge,    // Over a pit or a liquid. One that has a link is there only while that is open.
  // These four are ways through, which are passed north and south, and are as wide as their doors.
  frame,   // Round any but a secret door, or ground that takes an item to cross.
  door,    // The leaf of a plain door. One with no link shuts the way beyond an opening.
  gate,    // What bars a link that has a lock, or is one-way.
  secret,  // Where a secret door is. The pieces of wall that hide it have its link.
  stairs,  // They climb northward, to the floor above.
  hatch,   // On that floor: over stairs that are locked or one-way, or over a ladder.
  ladder,  // Where no stairs fit. Like a pad, it is for the game to move the player.
  pad,     // One end of a portal.
  marker,  // It faces south; with no facing, its longer side runs east and west.
  hung,    // A marker on a wall. It is on the open tile, whose north edge it hangs on.
};

// Where an index into Dungeon::markers names none.
inline constexpr std::uint32_t no_marker = UINT32_MAX;

// One place for a prefab.
struct ScenePiece {
  PieceRole role = PieceRole::floor;  // Which prefab it takes.
  std::uint8_t turn = 0;              // Quarter turns, clockwise from above.
  Tile tile =
      Tile::edge;      // What the map has there, or for a pit or a liquid under a bridge, beside.
  Position at = {};    // Its north-west tile. A wall or a way out may be one tile off the map.
  Size size = {1, 1};  // On the map, so already turned.
  RoomId room = no_room;  // None in a corridor.
  // Set for what is part of a link. All but a frame, a bridge, stairs, a ladder and a pad are there
  // only while it is shut.
  LinkId link = no_link;
  std::uint32_t marker = no_marker;  // An index into Dungeon::markers, if it shows one.

  friend bool operator==(const ScenePiece&, const ScenePiece&) = default;
};

// A *storey* is from one floor to the next: the height of its walls, and a gap for pits to lie in.
enum class ColliderKind : std::uint8_t {
  ground,   // The gap below the floor.
  bottom,   // The lowest quarter of that gap, under a pit or a liquid.
  wall,     // The whole storey.
  barrier,  // The same, but unseen: over a pit or a liquid, and across a way off the map.
  ceiling,  // A quarter of a gap thick, on top of the walls.
  prop,     // From the floor, too high to step on.
  ramp,     // A wedge that climbs one storey; northward at turn 0.
  door,     // From the floor to the ceiling, while its link is shut.
  hatch,    // As ground, while its link is shut.
};

// A simple solid. Its kind gives its shape and its height.
struct Collider {
  ColliderKind kind = ColliderKind::ground;  // See ColliderKind for the height of each.
  std::uint8_t turn = 0;                     // Quarter turns, clockwise from above.
  // These two are the tiles that it covers.
  Rect area = {};
  int floor = 0;
  LinkId link = no_link;             // Of a door, a hatch or a ramp.
  std::uint32_t marker = no_marker;  // Of a prop: an index into Dungeon::markers.

  friend bool operator==(const Collider&, const Collider&) = default;
};

// What a kit was made for.
struct PieceOptions {
  WallStyle walls = WallStyle::fill;  // It decides which roles of wall are used.
  int run = 2;  // The most tiles that stairs take to climb; 1 to 4. They take fewer if they must.
};

// What pieces_of gives.
struct ScenePieces {
  std::vector<ScenePiece> pieces = {};  // What to draw.
  // Each floor is a closed shell. With every door and hatch in place no two rooms join, whatever
  // can jump or fall; with none, a walker reaches all that the graph's links do, but by pads and
  // ladders. Every link that is walked through has one, even an arch.
  std::vector<Collider> colliders = {};
};

// Floor 0 is the highest. Linear time.
WARREN_API Result<ScenePieces> pieces_of(const Dungeon& dungeon, const PieceOptions& options = {});

// These two give the enumerator as it is spelt, which for a role is how a kit's file has it.
WARREN_API std::string_view name_of(PieceRole role);
WARREN_API std::string_view name_of(ColliderKind kind);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/scene/detail/pieces.hpp"
#endif
