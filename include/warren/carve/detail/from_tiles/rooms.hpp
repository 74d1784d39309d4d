// Makes rooms and links of the floor between doors.
#pragma once

#include <algorithm>
#include <bit>

#include "warren/core/limits.hpp"
#include "warren/query/detail/zones.hpp"
#include "warren/query/regions.hpp"

namespace warren::detail {

// Door tiles that are walked straight through, between two jambs.
struct Gap {
  Rect tiles;
  Side faces;  // East or south.
  bool given;  // By the user, and not found at a narrow place.

  [[nodiscard]] Point before() const { return tiles.corner() - direction(faces); }
  [[nodiscard]] Point beyond() const {
    return tiles.corner() + direction(faces) * dot({tiles.width, tiles.height}, direction(faces));
  }
};

// Floor that is nowhere two tiles wide is a corridor if it has two doors, and a junction if it has
// more. Floor that has no door is left out, unless it is `kept`.
class RoomFinder {
 public:
  // The gaps' tiles must be door, arch or secret_door, and no other may be.
  RoomFinder(Graph& graph, Grid<Tile>& tiles, const Legend& legend, int floor)
      : graph_(graph), tiles_(tiles), floor_(floor) {
    const TileTest walkable = TileTest::walkable(legend);
    ById<bool, 256> is_floor = {};
    for (std::size_t value = 0; value < is_floor.size(); ++value) {
      const auto tile = static_cast<Tile>(value);
      is_floor[value] = walkable(tile) && (tile < Tile::door || tile > Tile::drop);
    }
    regions_ = find_regions(map_of(tiles.size(), [&](Point at) { return is_floor[tiles[at]]; }),
                            {Neighbours::eight});
    places_.resize(regions_.list.size());
  }

  // The rooms that hold the tiles of `kept` come first, in that order, with those as their `at`.
  void add(View<const Gap> gaps, View<const Point> kept) {
    for (const Point at : kept) {
      if (place_at(at).room == no_room) add_room(regions_[at], at);
    }
    for (std::uint32_t id = 0; id < gaps.size(); ++id) {
      for (const Point side : {gaps[id].before(), gaps[id].beyond()}) {
        Place& place = place_at(side);
        place.gaps[lesser(place.doors++, 1U)] = id;
      }
    }
    survey();
    List<bool> used(gaps.size());
    for (Place& place : places_) {
      place.corridor = place.room == no_room && !place.wide && place.doors == 2 &&
                       place.gaps[0] != place.gaps[1] && !used[place.gaps[0]] &&
                       !used[place.gaps[1]];
      if (place.corridor) used[place.gaps[0]] = used[place.gaps[1]] = true;
    }
    for (std::size_t region = 0; region < places_.size(); ++region) {
      const Place& place = places_[region];
      if (place.room != no_room || place.corridor || (place.doors == 0 && places_.size() > 1))
        continue;
      add_room(to_int(region), place.middle);
      if (!place.wide && place.doors > 1) graph_.rooms.back().role = Name::junction;
    }
    for (std::uint32_t id = 0; id < gaps.size(); ++id) add_link(gaps, id);
  }

  [[nodiscard]] RoomId room_at(Point at) const { return places_[regions_[at]].room; }

 private:
  struct Place {
    RoomId room = no_room;
    std::uint32_t doors = 0;
    std::array<std::uint32_t, 2> gaps = {};  // Its first and its last.
    bool wide = false;
    bool corridor = false;
    Point middle = {};
    int off_middle = INT32_MAX;
  };

  Place& place_at(Point at) { return places_[regions_[at]]; }

  void add_room(int region, Point at) {
    places_[region].room = graph_.add_room(
        {.bounds = regions_.list[to_size(region)].bounds, .at = on_floor(at, floor_)});
  }

  // A room's middle is the tile with most floor round it, and of those the most central.
  void survey() {
    List<bool> wanted(places_.size() + 1);  // By region plus one, so that rock needs no test.
    for (std::size_t i = 0; i < places_.size(); ++i) wanted[i + 1] = places_[i].room == no_room;
    for (Point at; at.y < tiles_.height(); ++at.y) {
      const int* const row = regions_.labels.row(at.y).data();
      for (at.x = 0; at.x < tiles_.width(); ++at.x) {
        const int region = row[at.x];
        if (!wanted[region + 1]) continue;
        Place& place = places_[region];
        unsigned round = 0;
        for (std::size_t way = 0; way < 8; ++way)
          round |= regions_[at + all_directions[way]] == region ? 1U << way : 0;
        place.wide |= (round & 7) == 7;
        const int off = (8 - std::popcount(round)) * 2 * max_side +
                        manhattan(at, regions_.list[to_size(region)].bounds.center());
        if (off >= place.off_middle) continue;
        place.off_middle = off;
        place.middle = at;
      }
    }
  }

  void add_doors(const Gap& gap, bool forward) {
    const std::size_t first = doors_.size();
    const Point along = direction(gap.faces);
    const Point across = {along.y, along.x};
    const Point size = {gap.tiles.width, gap.tiles.height};
    for (int i = 0; i < size.x * size.y; ++i) {
      const Point at =
          gap.tiles.corner() + along * (i / dot(size, across)) + across * (i % dot(size, across));
      doors_.push_back({on_floor(at, floor_), forward ? gap.faces : opposite(gap.faces)});
    }
    if (!forward) std::reverse(doors_.data() + first, doors_.end());
  }

  // The two doors of a corridor are drawn alike: as a secret door if either is, or else as a door.
  void add_link(View<const Gap> gaps, std::uint32_t id) {
    const Gap& gap = gaps[id];
    const bool forward = !place_at(gap.before()).corridor;
    const Place* far_side = &place_at(forward ? gap.beyond() : gap.before());
    if (far_side->corridor && far_side->gaps[0] != id) return;
    doors_.clear();
    add_doors(gap, forward);
    if (far_side->corridor) {
      const Gap& last = gaps[far_side->gaps[1]];
      const bool onward = &place_at(last.before()) == far_side;
      add_doors(last, onward);
      far_side = &place_at(onward ? last.beyond() : last.before());
    }
    LinkKind kind = LinkKind::arch;
    for (const Door& door : doors_) {
      const Tile tile = tiles_[door.at.point()];
      if (tile != Tile::arch && kind != LinkKind::secret)
        kind = tile == Tile::secret_door ? LinkKind::secret : LinkKind::door;
    }
    for (const Door& door : doors_) tiles_[door.at.point()] = threshold_of(kind);
    graph_.add_link({.from = place_at(forward ? gap.before() : gap.beyond()).room,
                     .to = far_side->room,
                     .kind = kind},
                    {doors_.data(), doors_.size()});
  }

  Graph& graph_;
  Grid<Tile>& tiles_;
  int floor_;
  Regions regions_;
  List<Place> places_;  // By region.
  List<Door> doors_;
};

}  // namespace warren::detail
