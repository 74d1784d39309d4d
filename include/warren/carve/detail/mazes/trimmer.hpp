// Fills in dead ends, tile by tile, and keeps the graph true.
#pragma once

#include "warren/carve/detail/walls.hpp"
#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/random.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

// While it works, it keeps notes in tile values that mean nothing else.
template <RandomEngine Engine>
class Trimmer {
 public:
  Trimmer(Dungeon& dungeon, int floor)
      : dungeon_(dungeon), tiles_(tiles_on(dungeon, floor)), floor_(floor) {}

  void trim(int percent, Random<Engine>& random) {
    note_kept(Tile::floor, kept);
    // A cut ends at a fork that still has two ways out, so it makes no new dead end: one pass does.
    each_tile([&](Point at) {
      if (way_out(at) == nullptr || !random.chance(percent)) return;
      for (const Side* way = nullptr; (way = way_out(at)) != nullptr; at = at + direction(*way)) {
        tiles_[at] = static_cast<Tile>(cut + to_int(*way));
      }
    });
    note_kept(kept, Tile::floor);
    for (Room& room : dungeon_.graph.rooms) {
      if (room.at.floor != floor_) continue;
      Point at = room.at.point();
      while (is_cut(tiles_[at])) at = at + direction(all_sides[to_size(to_int(tiles_[at]) - cut)]);
      room.at = on_floor(at, floor_);
      shrink(room);
    }
    each_tile([&](Point at) {
      if (tiles_[at] == kept) tiles_[at] = Tile::floor;
      if (is_cut(tiles_[at])) fill_in(tiles_, at);
    });
  }

 private:
  static constexpr Tile kept = Tile{123};  // Floor that must stay, or that has been measured.
  static constexpr int cut = 124;          // Plus the side toward the fork.
  static_assert(cut + 4 == to_int(Tile::first_custom));

  static bool is_cut(Tile tile) { return to_int(tile) >= cut && tile < Tile::first_custom; }

  template <class Visit>
  void each_tile(Visit visit) {
    for (int y = 0; y < tiles_.height(); ++y) {
      for (int x = 0; x < tiles_.width(); ++x) visit(Point{x, y});
    }
  }

  void note_kept(Tile was, Tile now) {
    const auto note = [&](Position at) {
      if (at.floor == floor_ && tiles_[at.point()] == was) tiles_[at.point()] = now;
    };
    note(dungeon_.graph.rooms[dungeon_.graph.start].at);
    for (const Marker& marker : dungeon_.markers) {
      for (const Point at : points_in(marker.area())) note(on_floor(at, marker.at.floor));
    }
  }

  // Null unless this is a dead end that can go. One that lies just inside a door cannot.
  [[nodiscard]] const Side* way_out(Point at) const {
    if (tiles_[at] != Tile::floor) return nullptr;
    const Side* way = nullptr;
    for (const Side& side : all_sides) {
      const Tile next = tiles_.get(at + direction(side));
      if (is_rock(next) || is_cut(next)) continue;
      if (way != nullptr || (next != Tile::floor && next != kept)) return nullptr;
      way = &side;
    }
    return way;
  }

  // Fits a room's bounds to its floor again, if that is all plain floor and not drawn by hand.
  void shrink(Room& room) {
    if (room.slots.count > 0 || room.template_name != Name::none) return;
    if (tiles_[room.at.point()] != Tile::floor) return;
    Rect bounds = rect_at(room.at.point());
    bool plain = true;
    pending_.reserve(256);
    pending_.assign(1, room.at.point());
    tiles_[room.at.point()] = kept;
    flood(pending_, [&](Point next, Point) {
      const Tile tile = tiles_.get(next);
      plain = plain && (tile < Tile::stairs_up || tile == kept || is_cut(tile));
      if (tile != Tile::floor) return false;
      tiles_[next] = kept;
      bounds = bounds.joined(rect_at(next));
      return true;
    });
    if (plain) room.bounds = bounds;
  }

  Dungeon& dungeon_;
  Grid<Tile>& tiles_;
  int floor_;
  List<Point> pending_;
};

// The dungeon must be valid.
template <RandomEngine Engine>
void trim_valid(Dungeon& dungeon, int percent, Seed seed) {
  if (percent == 0) return;
  Random<Engine> random(stream(seed, Stream::maze).split(1));
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    Trimmer<Engine>(dungeon, floor).trim(percent, random);
  }
}

}  // namespace warren::detail
