// Corridors between zones that are already carved. A lane one tile wide runs between any two. A
// corridor leaves a room by a door, goes straight to the lane, along it, and straight in again:
//
//     ....#   #####       Nothing else is dug on the lane between two zones of a row, and each
//     ....+--.#....       side of a zone has at most one door. The floor that lies farthest toward
//     ..###  '+....       a side always has a clear way out. So the corridors along a row never
//     ###     #....       fail, nor does the first between two rows.
#pragma once

#include "warren/carve/detail/boxes.hpp"
#include "warren/carve/detail/walls.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/limits.hpp"
#include "warren/query/room_map.hpp"
#include "warren/templates/room_template.hpp"

namespace warren::detail {

// A zone in its place on the map.
struct Plot {
  Rect cell;   // Its share of the row. The lanes run just outside.
  Rect tiles;  // Its own map.
  Rect floor;  // The box round its rooms.
  RoomId first_room = 0;
  View<const Doorway> doorways;  // From the corner of `tiles`. Only a pinned zone has any.
  ById<std::optional<Point>, 4> doors = {};  // By the side that their corridors leave on.

  [[nodiscard]] bool pinned() const { return !doorways.empty(); }
};

// Tiles round a pinned zone: a corridor, to get from its doorway to the lane, and a wall.
inline constexpr int pin_margin = 2;

// The first tile behind a doorway that is no wall, or else the first past its depth.
inline Point behind_wall(const Grid<Tile>& tiles, const Doorway& way, Point corner = {}) {
  Point at = corner + way.at - direction(way.side);
  for (int depth = 1; depth < way.depth && tiles.get(at) == Tile::wall; ++depth)
    at = at - direction(way.side);
  return at;
}

class Bridges {
 public:
  explicit Bridges(Dungeon& dungeon)
      : graph_(dungeon.graph), tiles_(dungeon.floors[0]), owners_(room_map(dungeon)) {
    // No door may touch a portal's pad, so none opens onto the floor beside one.
    for (const Link& link : graph_.links) {
      if (!link.jumps()) continue;
      for (const Door& pad : graph_.doors_of(link)) {
        const Point at = pad.at.point();
        owners_.fill({at.x - 1, at.y, 3, 1}, no_room);
        owners_.fill({at.x, at.y - 1, 1, 3}, no_room);
      }
    }
  }

  // `to` lies east or south of `from`, as `side` says. `percent` is how far along their common
  // border to aim. False if there is no way, and then nothing changes.
  bool join(Plot& from, Plot& to, Side side, int percent) {
    std::optional<Point>& from_door = from.doors[side];
    std::optional<Point>& to_door = to.doors[opposite(side)];
    if (from_door || to_door) return false;
    const Point lane = {from.cell.right(), from.cell.bottom()};
    const Rect both = from.floor.clipped(to.floor);  // Its sides are negative where they miss.
    Point aim = both.corner() + Point{both.width * percent / 100, both.height * percent / 100};
    std::optional<Port> in = to.pinned() ? doorway(to, opposite(side), lane) : std::nullopt;
    if (in) aim = in->path.back();
    const auto out = from.pinned() ? doorway(from, side, lane) : breach(from, side, lane, aim);
    if (out && !to.pinned()) in = breach(to, opposite(side), lane, out->path.back());
    if (!out || !in) return false;
    const std::array<Point, 2> middle = {out->path.back(), in->path.back()};
    if (!clear(middle)) return false;

    for (const Port& port : {*out, *in}) {
      dig(port.path);
      for (int i = 1; i < port.depth; ++i)
        tiles_[port.door - direction(port.faces) * i] = Tile::floor;
    }
    dig(middle);
    tiles_[*(from_door = out->door)] = Tile::door;
    tiles_[*(to_door = in->door)] = Tile::door;
    const std::array<Door, 2> doors = {
        {{on_floor(out->door, 0), out->faces}, {on_floor(in->door, 0), opposite(in->faces)}}};
    graph_.add_link({.from = out->room, .to = in->room}, doors);
    return true;
  }

 private:
  struct Port {
    RoomId room;
    Point door;
    Side faces;                 // The way out.
    std::array<Point, 4> path;  // The corridor's corners, from beside the door to the lane.
    int depth = 1;              // Of the wall.
  };

  // From `at`, straight toward `side`, as far as the column or row of `line`.
  static Point as_far_as(Point at, Side side, Point line) {
    return direction(side).x != 0 ? Point{line.x, at.y} : Point{at.x, line.y};
  }
  static Point edge_of(Rect box, Side side) {
    const bool low = side == Side::north || side == Side::west;
    return low ? box.corner() : Point{box.right() - 1, box.bottom() - 1};
  }

  // The door nearest to `aim` and to the lane that opens straight into a room.
  [[nodiscard]] std::optional<Port> breach(const Plot& plot, Side side, Point lane,
                                           Point aim) const {
    const Point out = direction(side);
    const Point along = {out.y * out.y, out.x * out.x};
    const int length = out.x != 0 ? plot.floor.height : plot.floor.width;
    std::optional<Port> best;
    int best_cost = INT32_MAX;
    for (int i = 0; i < length; ++i) {
      const Point end = as_far_as(plot.floor.corner() + along * i, side, lane);
      // A door at the very end of a side could touch that of the next side.
      int cost = manhattan(end, as_far_as(aim, side, lane)) +
                 (i == 0 || i == length - 1 ? 8 * max_side : 0);
      const auto rock = [&](Point at) {
        return is_rock(tiles_.get(at - along)) && is_rock(tiles_.get(at)) &&
               is_rock(tiles_.get(at + along));
      };
      Point at = end - out;
      for (; cost < best_cost && plot.cell.contains(at) && rock(at); at = at - out) cost += 3;
      if (cost >= best_cost || !plot.floor.contains(at) || tiles_[at] != Tile::floor) continue;
      const auto plain = [&](Point tile) {
        return is_rock(tiles_[tile]) || owners_[tile] == owners_[at];
      };
      if (owners_[at] == no_room || !plain(at - along) || !plain(at + along)) continue;
      best_cost = cost;
      best = Port{owners_[at], at + out, side, {at + out * 2, end, end, end}};
    }
    return best;
  }

  // A doorway that faces the lane if there is one. From any other, the corridor goes round.
  [[nodiscard]] std::optional<Port> doorway(const Plot& plot, Side side, Point lane) const {
    const Rect ring = plot.tiles.grown(1);
    for (const Side faces : {side, Side::north, Side::south, opposite(side)}) {
      for (const Doorway& way : plot.doorways) {
        if (way.side != faces) continue;
        const Point door = plot.tiles.corner() + way.at;
        const Point turn = as_far_as(door, faces, edge_of(ring, faces));
        const Side past = turn.y < ring.center().y ? Side::north : Side::south;
        const Point round =
            faces == opposite(side) ? as_far_as(turn, past, edge_of(ring, past)) : turn;
        const Point inside = behind_wall(tiles_, way, plot.tiles.corner());
        const Port port = {owners_[inside],
                           door,
                           faces,
                           {door + direction(faces), turn, round, as_far_as(round, side, lane)},
                           manhattan(door, inside)};
        if (port.room != no_room && clear(port.path)) return port;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool clear(View<const Point> path) const {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Rect box = rect_at(path[i - 1]).joined(rect_at(path[i])).grown(1);
      for (const Point at : points_in(box)) {
        if (!is_rock(tiles_[at])) return false;
      }
    }
    return true;
  }

  void dig(View<const Point> path) {
    for (std::size_t i = 1; i < path.size(); ++i)
      raise_box_slowly(tiles_, rect_at(path[i - 1]).joined(rect_at(path[i])));
  }

  Graph& graph_;
  Grid<Tile>& tiles_;
  Grid<RoomId> owners_;  // As before any corridor was dug.
};

}  // namespace warren::detail
