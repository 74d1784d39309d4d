// Corridors between pieces that are already there.
#pragma once

#include "warren/layout/detail/routing/router.hpp"
#include "warren/recipes/detail/delve/level.hpp"

namespace warren::detail::digging {

// The tiles of rock straight ahead of a site, if floor that may be entered lies beyond them; else
// 0.
inline int rock_ahead(const Level& level, Site site, int most) {
  const Point step = direction(site.side);
  Point beyond = site.at + step;
  int length = 0;
  for (; length <= most && level.owner(beyond) == Level::rock; ++length) beyond = beyond + step;
  if (length == 0 || length > most || level.pieces[level.owner(beyond)].closed ||
      level.tiles[beyond] != Tile::floor)
    return 0;
  for (Point at = site.at + step; at != beyond; at = at + step) {
    if (!level.can_pierce(at, site.side)) return 0;
  }
  return length;
}

// With a door into each room, but only one if two would touch.
inline void dig_straight(Level& level, Site site, int length) {
  const PieceId from = level.owner(site.at);
  const PieceId to = level.owner(site.ahead(length + 1));
  const bool first_door = !level.pieces[from].corridor;
  const bool last_door = !level.pieces[to].corridor && (length > 2 || !first_door);
  const PieceId between = length > 2 ? level.add_corridor(from) : first_door ? to : from;
  level.join(length > 2 ? between : from, to);
  for (int step = 1; step <= length; ++step)
    level.pierce(site.ahead(step), site.side, between,
                 (step == 1 && first_door) || (step == length && last_door));
}

// Loops, where the way round passes several rooms.
inline void add_loops(Level& level, View<const Site> sites, int percent, Random<>& random) {
  constexpr int longest = 9;
  for (const Site site : sites) {
    const int length = rock_ahead(level, site, longest);
    if (length == 0 || level.owner(site.at) == Level::rock || !random.chance(percent)) continue;
    if (!level.is_within(level.owner(site.at), level.owner(site.ahead(length + 1)),
                         length > 2 ? 4 : 5))
      dig_straight(level, site, length);
  }
}

// Finds a winding way through clear rock to floor that may be entered.
class Tunneller {
 public:
  explicit Tunneller(Level& level) : level_(level) {}

  // From a room, at one of its sites.
  bool from_room(View<const Site> sites) {
    finder_.clear();
    for (std::uint32_t i = 0; i < sites.size(); ++i) {
      if (level_.can_pierce(sites[i].ahead(1), sites[i].side) && level_.is_clear(sites[i].ahead(2)))
        finder_.start(sites[i].ahead(2), sites[i].side, 0, i);
    }
    const std::optional<std::uint32_t> source = search(sites);
    if (!source) return false;
    const Site site = sites[*source];
    const PieceId corridor = dig();
    level_.pierce(site.ahead(1), site.side, corridor, true);
    level_.join(corridor, level_.owner(site.at));
    return true;
  }

  // From a clear tile, which is left a loose end.
  bool from_rock(Point at) {
    finder_.clear();
    finder_.start(at, Side::north, 0, 0);
    if (!search({})) return false;
    dig();
    level_.loose_ends.push_back(at);
    return true;
  }

 private:
  // Its last door must not touch the first.
  std::optional<std::uint32_t> search(View<const Site> sites) {
    const auto ends = [&](Point at) {
      for (const Side side : all_sides) {
        end_ = {at, side};
        bool apart = rock_ahead(level_, end_, 1) == 1;
        for (const Site& site : apart ? sites : View<const Site>())
          apart &= chebyshev(site.ahead(1), end_.ahead(1)) > 1;
        if (apart) return true;
      }
      return false;
    };
    int budget = INT32_MAX;
    return finder_.find([&](Point at) { return level_.is_clear(at) ? 1 : WayFinder::barred; },
                        [](Point) { return 0; }, ends, budget, way_);
  }

  PieceId dig() {
    const PieceId target = level_.owner(end_.ahead(2));
    const PieceId corridor = level_.add_corridor(target);
    level_.dig(way_[0], corridor);
    for (std::size_t i = 1; i < way_.size(); ++i) {
      const Point step = {clamped(way_[i].x - way_[i - 1].x, -1, 1),
                          clamped(way_[i].y - way_[i - 1].y, -1, 1)};
      for (Point at = way_[i - 1]; at != way_[i];) level_.dig(at = at + step, corridor);
    }
    level_.pierce(end_.ahead(1), end_.side, corridor, !level_.pieces[target].corridor);
    return corridor;
  }

  Level& level_;
  WayFinder finder_;
  List<Point> way_;
  Site end_ = {};
};

}  // namespace warren::detail::digging
