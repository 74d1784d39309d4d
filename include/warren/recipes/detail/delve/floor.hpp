// One floor from bare rock to its last door.
#pragma once

#include "warren/carve/detail/walls.hpp"
#include "warren/recipes/detail/delve/ends.hpp"

namespace warren::detail::digging {

struct FloorWanted {
  // Each end is on a tile, or on a side, or anywhere.
  std::optional<Point> entrance;
  std::optional<Point> exit;
  std::optional<Side> entrance_side;
  std::optional<Side> exit_side;
  std::optional<Point> last_exit;  // Of the last floor, if this is the one above it.
  Interval lair = {3, 3};          // The side of the clear square in the exit's room.
  Weights weights = {};
  Interval progress = {0, 100};  // See Grower.
  int vaults = 0;                // Besides those that are pinned.
  int loops = 0;
  std::int64_t area = 0;  // In which there can be floor.
  bool masked = false;
  List<Pin> pins = {};
  int traps = 0;
};

enum class Shortfall : std::uint8_t { none, space, lair, way, vaults, pins, traps };

// Piece 0 is the exit's room, and piece 1 the entrance's.
class FloorDigger {
 public:
  FloorDigger(Level& level, const FloorWanted& wanted, Designs& designs, Random<>& random)
      : level_(level),
        wanted_(wanted),
        random_(random),
        grower_(level, designs, wanted.weights, random),
        ends_(level, grower_, random) {}

  Doorstep entrance = {};
  Doorstep exit = {};

  Shortfall dig() {
    if (const Shortfall shortfall = place_ends(); shortfall != Shortfall::none) return shortfall;
    grower_.open = ends_.sites;
    grower_.entrance = entrance.at;
    grower_.progress = wanted_.progress;
    grower_.pins = wanted_.pins;
    grower_.grow(wanted_.vaults, wanted_.area);
    if (wanted_.masked || 100 * level_.floor < 46 * wanted_.area) reach_further();
    if (!grower_.pins.empty()) return Shortfall::pins;
    if (grower_.vaults < wanted_.vaults) return Shortfall::vaults;
    if (!join_exit()) return Shortfall::way;
    add_loops(level_, grower_.passed, wanted_.loops, random_);
    level_.trim();
    if (wanted_.traps > 0 && level_.corridor_tiles() < wanted_.traps) return Shortfall::traps;
    const auto draw_ends = [&](Tile opening) {
      for (const Doorstep& end : {entrance, exit}) {
        if (end.is_opening()) level_.tiles[end.at] = opening;
      }
    };
    draw_ends(Tile::wall);  // So that no wall is raised beyond one.
    raise_walls(level_.tiles);
    draw_ends(Tile::floor);
    return Shortfall::none;
  }

  [[nodiscard]] int vaults() const { return grower_.vaults; }
  [[nodiscard]] View<const Pin> pins_left() const { return grower_.pins; }

 private:
  Shortfall place_ends() {
    std::optional<Doorstep> first;
    if (wanted_.entrance) {
      first = doorstep_at(level_.barred, *wanted_.entrance);
    } else if (wanted_.entrance_side) {
      first = doorstep_on(level_.barred, *wanted_.entrance_side, wanted_.exit, random_);
    }
    for (int side = 5; !first && !wanted_.entrance_side && side > 0; side -= 2) {
      const auto at =
          ends_.any_tile(wanted_.exit.value_or(level_.tiles.bounds().center()), side, wanted_.exit);
      if (at) first = Doorstep{*at, *at};
    }
    if (!first) return Shortfall::space;
    entrance = *first;

    std::optional<Doorstep> last;
    if (wanted_.exit) last = doorstep_at(level_.barred, *wanted_.exit);
    if (wanted_.exit_side)
      last = doorstep_on(level_.barred, *wanted_.exit_side, entrance.at, random_);
    if (!last && wanted_.exit_side) return Shortfall::space;
    const Rect spared = rect_at(entrance.inside).grown(2).joined(rect_at(entrance.at).grown(1));
    bool placed = false;
    for (int side = wanted_.lair.most; !placed && side >= wanted_.lair.least; --side) {
      for (int tries = 0; !placed && tries < (last ? 1 : 3); ++tries) {
        const std::optional<Point> at =
            last ? last->at : ends_.any_tile(entrance.at, side, wanted_.last_exit);
        if (!at) break;
        exit = last.value_or(Doorstep{*at, *at});
        placed = chebyshev(exit.at, entrance.at) >= 4 && ends_.add_room(exit, side, spared);
      }
    }
    if (!placed) return wanted_.lair.least > 3 ? Shortfall::lair : Shortfall::space;
    level_.pieces[0].closed = true;
    exit_sites_ = ends_.sites;
    for (int side = 3; side > 0; --side) {
      if (ends_.add_room(entrance, side, {})) return Shortfall::none;
    }
    return Shortfall::space;
  }

  // Parts that lie beyond a mask's neck or a closed room get a tunnel, and grow from its end.
  void reach_further() {
    Tunneller tunneller(level_);
    int failures = 0;
    for (Point at; at.y < level_.tiles.height() && failures < 8; at.y += 3) {
      for (at.x = 0; at.x < level_.tiles.width() && failures < 8; at.x += 3) {
        if (!level_.is_clear(rect_at(at).grown(3))) continue;
        failures += tunneller.from_rock(at) ? 0 : 1;
        for (const Side side : all_sides) {
          if (level_.owner(at) != Level::rock) grower_.open.push_back({at, side});
        }
        grower_.grow(wanted_.vaults, 0);
      }
    }
  }

  // It has one door, to the deepest piece that is near.
  bool join_exit() {
    const Site* best = nullptr;
    int most = INT32_MIN;
    for (const Site& site : exit_sites_) {
      const int length = rock_ahead(level_, site, 8);
      const int merit =
          length == 0 ? INT32_MIN
                      : 4 * level_.pieces[level_.owner(site.ahead(length + 1))].depth - length;
      if (merit > most) best = &site;
      most = greater(most, merit);
    }
    if (best == nullptr) return Tunneller(level_).from_room(exit_sites_);
    dig_straight(level_, *best, rock_ahead(level_, *best, 8));
    return true;
  }

  Level& level_;
  const FloorWanted& wanted_;
  Random<>& random_;
  Grower grower_;
  EndPlacer ends_;
  List<Site> exit_sites_;
};

}  // namespace warren::detail::digging
