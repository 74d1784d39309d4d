// One floor while it is dug. Floor that is not of one piece never touches, so one wall may serve
// two rooms, and a door is a gap in it.
#pragma once

#include <bit>

#include "warren/carve/detail/from_tiles/rooms.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/layout/detail/routing/occupancy.hpp"
#include "warren/model/mask.hpp"
#include "warren/recipes/detail/delve/shapes.hpp"
#include "warren/templates/detail/stamper.hpp"

namespace warren::detail::digging {

using PieceId = std::uint32_t;

// A room, or a stretch of corridor.
struct Piece {
  Point at = {};
  RoomShape shape = RoomShape::box;
  bool corridor = false;
  bool closed = false;  // No door may be dug into it, but at its own sites.
  bool vault = false;
  const Pose* pose = nullptr;
  Point corner = {};  // Of the pose.
  int depth = 0;
  std::uint32_t first_way = UINT32_MAX;
  std::string_view role = {};  // If it is pinned.
};

// A tile of floor, and the way in which a door could lead from it.
struct Site {
  Point at;
  Side side;

  [[nodiscard]] Point ahead(int steps) const { return at + direction(side) * steps; }
};

// The tiles on which there can be no floor, as its walls would be out of bounds.
inline TileSet out_of_bounds(Size size, const Mask& mask) {
  TileSet barred(rect_at({}, size));
  for (const Rect side : {Rect{0, 0, size.width, 1},
                          {0, size.height - 1, size.width, 1},
                          {0, 0, 1, size.height},
                          {size.width - 1, 0, 1, size.height}})
    barred.add(side);
  for (int y = 0; y < mask.height(); ++y) {
    const bool* const row = mask.row(y).data();
    for (int x = 0, end = 0; x < size.width; x = ++end) {
      while (end < size.width && !row[end]) ++end;
      if (end > x) barred.add(Rect{x, y, end - x, 1}.grown(1).clipped(barred.area()));
    }
  }
  return barred;
}

class Level {
 public:
  static constexpr PieceId rock = UINT32_MAX;

  explicit Level(const TileSet& its_barred)
      : barred(its_barred),
        tiles(barred.area().size()),
        taken_(barred),
        owners_(tiles.size(), rock) {
    pieces.reserve(64);
    gaps.reserve(96);
    ways_.reserve(192);
  }

  const TileSet& barred;
  Grid<Tile> tiles;
  List<Piece> pieces;
  List<Gap> gaps;
  List<Point> loose_ends;  // Of corridors.
  std::int64_t area = 0;   // That the rooms' boxes take.
  std::int64_t floor = 0;  // Tiles of it in rooms.

  [[nodiscard]] PieceId owner(Point at) const { return owners_.get(at, rock); }
  // Whether floor could go there without touching any other.
  [[nodiscard]] bool is_clear(Point at) const {
    return tiles.contains(at) && !taken_.has_inside(at);
  }
  [[nodiscard]] bool is_clear(Rect box) const {
    return tiles.bounds().contains(box) && !taken_.meets(box);
  }
  [[nodiscard]] bool fits(const Shape& shape, Point corner) const {
    return tiles.bounds().contains(rect_at(corner, shape.size)) &&
           !taken_.meets(shape.all(), corner);
  }
  // The clear tiles in a line from a tile of the map, up to `most`.
  [[nodiscard]] int clear_toward(Point from, Side side, int most) const {
    return taken_.gap_toward(from, side, most);
  }
  void keep_clear(Rect box) { taken_.add(box.clipped(tiles.bounds())); }

  // Whether a tile can be dug on the way toward `side`: it has rock to each hand, and touches no
  // door.
  [[nodiscard]] bool can_pierce(Point at, Side side) const {
    if (!tiles.contains(at) || barred.has_inside(at)) return false;
    const int down = tiles.width();
    const int hand = direction(side).x == 0 ? 1 : down;
    const PieceId* const owner = &owners_[at];
    if ((owner[-hand] & owner[0] & owner[hand]) != rock) return false;
    const Tile* const middle = &tiles[at];
    const auto door = [&](int step) { return int{middle[step] == Tile::door}; };
    const auto doors_in_row = [&](int step) {
      return door(step - 1) | door(step) | door(step + 1);
    };
    return (doors_in_row(-down) | door(-1) | door(1) | doors_in_row(down)) == 0;
  }

  PieceId add_room(const Shape& shape, Point corner, const Piece& piece) {
    const PieceId id = add_piece(piece);
    for (int y = 0; y < shape.size.height; ++y) {
      // A run at a time: adding its lowest bit clears it, and sets the bit after it.
      for (std::uint64_t bits = shape.rows[y]; bits != 0;) {
        const int first = std::countr_zero(bits);
        const std::uint64_t carried = bits + (std::uint64_t{1} << first);
        const int count = std::countr_zero(carried) - first;
        PieceId* const owners = &owners_[corner + Point{first, y}];
        Tile* const dug = &tiles[corner + Point{first, y}];
        for (int x = 0; x < count; ++x) {
          owners[x] = id;
          dug[x] = Tile::floor;
        }
        floor += count;
        bits &= carried;
      }
    }
    // A template's shape has the margin of its walls, and may lie against the border.
    Shape round = shape.grown();
    const int left = corner.x == 0 ? 1 : 0;
    const int top = corner.y == 0 ? 1 : 0;
    for (int y = 0; y < round.size.height; ++y) round.row(y) >>= left;
    const int rows = lesser(round.size.height - top, tiles.height() - (corner.y - 1 + top));
    taken_.add({round.rows.data() + top, to_size(rows)}, corner + Point{left - 1, top - 1});
    area += Size{shape.size.width + 1, shape.size.height + 1}.area();
    return id;
  }

  PieceId add_corridor(PieceId from) {
    const PieceId id = add_piece({.corridor = true});
    join(from, id);
    return id;
  }

  void dig(Point at, PieceId id) {
    owners_[at] = id;
    tiles[at] = Tile::floor;
    keep_clear(rect_at(at).grown(1));
  }

  // Corridors meet with no door.
  void pierce(Point at, Side side, PieceId id, bool door) {
    dig(at, id);
    if (!door) return;
    tiles[at] = Tile::door;
    gaps.push_back({rect_at(at), direction(side).x == 0 ? Side::south : Side::east, true});
  }

  void join(PieceId from, PieceId to) {
    if (pieces[to].first_way == UINT32_MAX) pieces[to].depth = pieces[from].depth + 1;
    for (const PieceId end : {from, to})
      ways_.push_back(
          {from ^ to ^ end, std::exchange(pieces[end].first_way, to_u32(ways_.size()))});
  }

  // Whether one piece is at most so many moves from another.
  [[nodiscard]] bool is_within(PieceId from, PieceId to, int moves, PieceId before = rock) const {
    if (from == to) return true;
    for (auto way = pieces[from].first_way; moves > 0 && way != UINT32_MAX; way = ways_[way].next) {
      const PieceId next = ways_[way].beyond;
      if (next == to || (moves > 1 && next != before && is_within(next, to, moves - 1, from)))
        return true;
    }
    return false;
  }

  [[nodiscard]] int corridor_tiles() const {
    int count = 0;
    for (const Point at : points_in(tiles.size()))
      if (owners_[at] != rock && pieces[owners_[at]].corridor && tiles[at] == Tile::floor) ++count;
    return count;
  }

  // Fills in the corridors that came to nothing, and their doors.
  void trim() {
    for (Point at : loose_ends) {
      while (tiles[at] == Tile::door || (owners_[at] != rock && pieces[owners_[at]].corridor)) {
        int ways = 0;
        Point next = at;
        for (const Side side : all_sides) {
          if (owners_[at + direction(side)] == rock) continue;
          ++ways;
          next = at + direction(side);
        }
        if (ways > 1) break;
        tiles[at] = Tile::edge;
        owners_[at] = rock;
        at = next;
      }
    }
    gaps.erase_if([&](const Gap& gap) { return tiles[gap.tiles.corner()] != Tile::door; });
  }

 private:
  struct Way {
    PieceId beyond;
    std::uint32_t next;
  };

  PieceId add_piece(const Piece& piece) {
    pieces.push_back(piece);
    return to_u32(pieces.size() - 1);
  }

  TileSet taken_;  // Barred, dug, or beside what is dug.
  Grid<PieceId> owners_;
  List<Way> ways_;
};

}  // namespace warren::detail::digging
