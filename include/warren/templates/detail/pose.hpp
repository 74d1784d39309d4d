// The forms that a template takes when turned and mirrored, ready to be copied onto a map.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/templates/room_template.hpp"

namespace warren::detail {

// A spot, or a tile that comes by chance.
struct Glyph {
  Tile tile = Tile::floor;
  bool spot = false;
  MarkerKind kind = MarkerKind::prop;
  bool blocks = false;
  bool kept = false;       // Even beside a door or the start.
  Name name = Name::none;  // Both are the set's names. With neither, the spot is open.
  Name own_kind = Name::none;
  int value = 0;
  // It is there if a roll below `sides` is at least `least` and under `limit`. Unless `group` is 0,
  // one roll serves the whole group.
  std::uint32_t group = 0;
  std::uint32_t sides = 100;
  std::uint32_t least = 0;
  std::uint32_t limit = 100;
  // It is named and certain, and is a monster or else may get a door that its designer never drew.
  bool promised = false;
  std::optional<Side> facing = {};  // Both are as drawn.
  Size size = {1, 1};
};

struct Pose {
  struct Special {
    Point at;  // Of a footprint, the north-west tile in this pose.
    std::uint32_t glyph;
  };
  std::uint32_t design = 0;     // Its template.
  std::size_t footprint = 0;    // See footprints; past the end for a free shape.
  std::uint32_t allows = 0;     // The doors and stairs that it can take.
  std::uint32_t needs = 0;      // The doors that it must have.
  Point middle = {};            // A free tile, whatever chance does.
  Grid<Tile> tiles = {};        // With every doorway walled up.
  List<Special> specials = {};  // By group, and then in reading order.
  std::vector<Doorway> doorways = {};
  std::uint8_t turn = 0;      // See `turned`.
  bool thick = false;         // Some doorway is more than one tile deep.
  Grid<bool> takes_pad = {};  // In side view, where stairs and pads may be. Empty for anywhere.
};

// Along a doorway, from its `at`.
constexpr Point along(Side side) { return direction(side).x == 0 ? Point{1, 0} : Point{0, 1}; }

inline Rect tiles_of(const Doorway& way) {
  return rect_at(way.at).joined(rect_at(way.at + along(way.side) * (way.width - 1)));
}

// The same, through the whole wall.
inline Rect passage_of(const Doorway& way) {
  const Rect outer = tiles_of(way);
  return outer.joined(rect_at(way.at - direction(way.side) * (way.depth - 1), outer.size()));
}

// Digs through the wall behind the pose's tiles `door`. The pose lies at `corner` of `tiles`.
//
//   ##+##    ##+##
//   #####    ##.##
//   #...#    #...#
inline void dig_passage(const Pose& pose, Rect door, Grid<Tile>& tiles, Point corner) {
  for (const Doorway& way :
       pose.thick ? View<const Doorway>(pose.doorways) : View<const Doorway>()) {
    const Point in = direction(opposite(way.side));
    for (const Point outer : points_in(tiles_of(way).clipped(door))) {
      for (Point at = outer + in; pose.tiles.get(at) == Tile::wall; at = at + in)
        tiles[corner + at] = Tile::floor;
    }
  }
}

// Bit `turn` is set for each turn that a template allows. A quarter turn needs square slots.
inline std::uint32_t allowed_turns(const RoomTemplate& room, bool square) {
  if (room.upright) return room.mirror ? 0x03 : 0x01;
  if (room.rotate && square) return room.mirror ? 0xff : 0x69;
  return room.mirror ? 0x0f : room.rotate ? 0x09 : 0x01;
}

// `turn` is three bits: 1 mirrors left to right, 2 top to bottom, and 4 first swaps x and y.
template <class T>
Grid<T> turned(const Grid<T>& cells, std::uint32_t turn) {
  const bool swap = (turn & 4) != 0;
  Grid<T> result(swap ? Size{cells.height(), cells.width()} : cells.size());
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x) {
      const Point from = {(turn & 1) != 0 ? result.width() - 1 - x : x,
                          (turn & 2) != 0 ? result.height() - 1 - y : y};
      result[{x, y}] = cells[swap ? Point{from.y, from.x} : from];
    }
  }
  return result;
}

constexpr Size turned(Size size, std::uint32_t turn) {
  return (turn & 4) != 0 ? Size{size.height, size.width} : size;
}

constexpr Side turned(Side side, std::uint32_t turn) {
  if ((turn & 4) != 0) side = static_cast<Side>(3 - to_int(side));
  return (turn & (direction(side).x != 0 ? 1U : 2U)) != 0 ? opposite(side) : side;
}

// The tile of a footprint, from its corner as drawn, that a turn puts in the north-west.
constexpr Point leading_tile(Size size, std::uint32_t turn) {
  const bool swap = (turn & 4) != 0;
  return {(turn & (swap ? 2U : 1U)) != 0 ? size.width - 1 : 0,
          (turn & (swap ? 1U : 2U)) != 0 ? size.height - 1 : 0};
}

// The tiles of one of a pose's specials.
inline Rect area_of(const Glyph& glyph, Point at, const Pose& pose) {
  return rect_at(at, turned(glyph.size, pose.turn));
}

// Gives a spot's marker its size and facing.
inline void turn_marker(Marker& marker, const Glyph& glyph, const Pose& pose) {
  marker.size = turned(glyph.size, pose.turn);
  if (glyph.facing) marker.facing = turned(*glyph.facing, pose.turn);
}

}  // namespace warren::detail
