// Where a room can have the pads of portals, and stairs.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

// Tiles that can all be pads at once: none touches another or a doorway, and a player who steps
// round them still reaches all the floor. Those farthest from the middle come first.
inline List<Point> pad_places(const TemplateData& data, const Pose& pose) {
  enum class Footing : std::uint8_t { shut, unreached, open };
  Grid<Footing> ground(pose.tiles.size());
  for (std::size_t i = 0; i < ground.cells().size(); ++i) {
    if (data.legend.walkable(pose.tiles.cells()[i])) ground.cells()[i] = Footing::unreached;
  }
  Grid<std::uint8_t> kept(pose.tiles.size());  // 1 where no pad may be.
  for (const auto [at, index] : pose.specials) {
    const Glyph& glyph = data.glyphs[index];
    const bool sure =
        ground[at] != Footing::shut && data.legend.walkable(glyph.tile) && !glyph.blocks;
    const Rect area = area_of(glyph, at, pose);
    kept.fill(area.grown(sure ? 0 : 1), 1);
    if (!sure) ground.fill(area, Footing::shut);
  }
  for (const Doorway& way : pose.doorways) kept.fill(passage_of(way).grown(1), 1);
  kept[pose.middle] = 1;

  List<Point> floor(1, pose.middle);
  ground[pose.middle] = Footing::open;
  flood(floor, [&](Point next, Point) {
    if (ground.get(next) != Footing::unreached) return false;
    ground[next] = Footing::open;
    return true;
  });
  List<Point> pads;
  for (std::size_t i = floor.size(); i-- > 0;) {
    const Point at = floor[i];
    int runs = 0;  // Of floor, round the tile.
    for (std::size_t way = 0; way < 8; ++way) {
      const bool open = ground.get(at + all_directions[way]) != Footing::shut;
      runs += open && ground.get(at + all_directions[(way + 1) % 8]) == Footing::shut ? 1 : 0;
    }
    if (kept[at] != 0 || pose.tiles[at] != Tile::floor || runs > 1) continue;
    if (!pose.takes_pad.bounds().empty() && !pose.takes_pad[at]) continue;
    pads.push_back(at);
    ground[at] = Footing::shut;
    kept.fill(rect_at(at).grown(1), 1);
  }
  return pads;
}

// How poor a place a pad is for stairs; 0 on open floor, away from doorways and spots.
inline int awkwardness(const Pose& pose, Point pad) {
  int cost = 0;
  for (const Point way : all_directions) cost += pose.tiles.get(pad + way) == Tile::floor ? 0 : 4;
  for (const Pose::Special& each : pose.specials) cost += chebyshev(each.at, pad) <= 1 ? 1 : 0;
  bool by_a_door = false;
  for (const Doorway& way : pose.doorways) by_a_door |= passage_of(way).grown(2).contains(pad);
  return cost + (by_a_door ? 6 : 0);
}

}  // namespace warren::detail
