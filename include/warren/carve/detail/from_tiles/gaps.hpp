// Decides where a user's grid has doors: those that are drawn, and the mouths of its corridors. A
// door that the player could get round, diagonally or by swimming, cannot be a link.
#pragma once

#include "warren/carve/detail/from_tiles/rooms.hpp"
#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/model/detail/exits.hpp"

namespace warren::detail {

class GapFinder {
 public:
  GapFinder(const Grid<Tile>& tiles, const Legend& legend)
      : tiles_(tiles),
        walkable_(TileTest::walkable(legend)),
        liquid_(TileTest::liquid(legend)),
        shut_(tiles.size()) {}

  // None is on a tile of `kept`. All floor must be connected.
  List<Gap> find(bool arches, View<const Point> kept) {
    const Regions doors =
        find_regions(map_of(tiles_.size(), [&](Point at) { return is_door(at); }));
    for (const TileRegion& door : doors.list) {
      if (door.tiles == door.bounds.size().area()) offer(door.bounds, true, kept);
    }
    for (const Point at : points_in(arches ? tiles_.size() : Size{})) {
      if (tiles_[at] == Tile::floor) offer(rect_at(at), false, kept);
    }
    regions_ =
        find_regions(map_of(tiles_.size(), [&](Point at) { return is_open(at) && !shut_[at]; }));
    return survivors();
  }

 private:
  [[nodiscard]] bool is_open(Point at) const { return walkable_(tiles_.get(at)); }
  [[nodiscard]] bool is_door(Point at) const {
    return tiles_[at] >= Tile::door && tiles_[at] <= Tile::drop;
  }

  template <class Test>
  static bool all_of(Rect box, Test test) {
    for (const Point at : points_in(box)) {
      if (!test(at)) return false;
    }
    return true;
  }

  // Whether it is in three by three tiles of floor.
  [[nodiscard]] bool is_in_room(Point at) const {
    return !all_of(rect_at(at).grown(1), [&](Point middle) {
      return !all_of(rect_at(middle).grown(1), [&](Point tile) { return is_open(tile); });
    });
  }

  void offer(Rect box, bool given, View<const Point> kept) {
    const auto rows = [&](bool open) {
      const auto test = [&](Point at) { return is_open(at) == open; };
      return all_of({box.x, box.y - 1, box.width, 1}, test) &&
             all_of({box.x, box.bottom(), box.width, 1}, test);
    };
    const auto columns = [&](bool open) {
      const auto test = [&](Point at) { return is_open(at) == open; };
      return all_of({box.x - 1, box.y, 1, box.height}, test) &&
             all_of({box.right(), box.y, 1, box.height}, test);
    };
    const bool eastward = columns(true) && rows(false);
    if (!eastward && !(rows(true) && columns(false))) return;
    const Gap gap = {box, eastward ? Side::east : Side::south, given};
    if (!given && !is_in_room(gap.before()) && !is_in_room(gap.beyond())) return;
    bool clear = all_of(box.grown(1), [&](Point at) { return !shut_.get(at); });
    for (const Point at : kept) clear = clear && !box.contains(at);
    if (!clear) return;
    shut_.fill(box, true);
    gaps_.push_back(gap);
  }

  // The regions as a tree, by the gaps.
  void grow_tree() {
    List<Link> ways;
    for (const Gap& gap : gaps_)
      ways.push_back({to_u32(regions_[gap.before()]), to_u32(regions_[gap.beyond()])});
    const Exits exits(regions_.list.size(), ways);
    parents_.assign(regions_.list.size(), no_room);
    depths_.assign(regions_.list.size(), 0);
    doors_.assign(regions_.list.size(), 0);
    List<std::uint32_t> order(1, parents_[0] = 0);
    breadth_first(order, [&](RoomId room) {
      for (auto exit = exits.first(room); exit != Exits::end; exit = exits.next(exit)) {
        const RoomId next = exits.beyond(exit);
        ++doors_[room];
        if (parents_[next] != no_room) continue;
        parents_[next] = room;
        depths_[next] = depths_[room] + 1;
        order.push_back(next);
      }
    });
    tops_.resize(order.size());
    for (std::uint32_t id = 0; id < tops_.size(); ++id) tops_[id] = id;
  }

  std::uint32_t top_of(int region) {
    std::uint32_t at = to_u32(region);
    while (tops_[at] != at) at = tops_[at] = tops_[tops_[at]];
    return at;
  }

  // Makes one of two regions and of all that lie between them in the tree, so that it can be
  // walked.
  void merge(int a, int b) {
    for (std::uint32_t one = top_of(a), other = top_of(b); one != other;
         one = top_of(a), other = top_of(b)) {
      const std::uint32_t deeper = depths_[one] > depths_[other] ? one : other;
      tops_[deeper] = parents_[deeper];
    }
  }

  List<Gap> survivors() {
    grow_tree();
    const Regions lakes = find_regions(
        map_of(tiles_.size(), [&](Point at) { return liquid_(tiles_[at]); }), {Neighbours::eight});
    List<int> shores(lakes.list.size(), no_region);
    List<bool> has_room(regions_.list.size());
    for (const Point at : points_in(tiles_.size())) {
      const int region = regions_[at];
      if (region == no_region) continue;
      if (!has_room[region]) has_room[region] = is_in_room(at);
      for (const Point step : all_directions) {
        const int lake = lakes[at + step];
        if (lake != no_region && shores[lake] == no_region) shores[lake] = region;
        const int other = lake != no_region ? shores[lake] : regions_[at + step];
        if (other != no_region && other != region) merge(region, other);
      }
    }
    for (const Gap& gap : gaps_) {  // A blind alley is part of its room.
      for (const int side : {regions_[gap.before()], regions_[gap.beyond()]}) {
        if (!gap.given && doors_[side] == 1 && !has_room[side])
          merge(regions_[gap.before()], regions_[gap.beyond()]);
      }
    }
    List<Gap> left;
    for (const Gap& gap : gaps_) {
      if (top_of(regions_[gap.before()]) != top_of(regions_[gap.beyond()])) left.push_back(gap);
    }
    return left;
  }

  const Grid<Tile>& tiles_;
  TileTest walkable_;
  TileTest liquid_;
  Grid<bool> shut_;
  List<Gap> gaps_;
  Regions regions_;
  // By region.
  List<std::uint32_t> parents_;
  List<int> depths_;
  List<int> doors_;
  List<std::uint32_t> tops_;  // Toward the highest that it is merged with.
};

}  // namespace warren::detail
