#pragma once

#include "warren/carve/detail/mending/room_trials.hpp"
#include "warren/carve/detail/mending/upright.hpp"
#include "warren/carve/room_traps.hpp"
#include "warren/model/detail/side_tiles.hpp"
#include "warren/templates/stamp.hpp"

namespace warren {

WARREN_API Result<std::vector<RoomTrap>> find_room_traps(const TemplateSet& set,
                                                         const Figures& figures, bool drops) {
  using namespace detail::side;
  const Result<Body> body = body_of(figures);
  if (!body) return body.error();
  RoomTrials trials(data_of(set), *body, drops);
  std::vector<RoomTrap> all;
  for (std::size_t design = 0; design < set.rooms().size(); ++design) {
    std::optional<RoomTrap> trap = trials.find_misfit(design);
    if (!trap) trap = trials.find_trap(design);
    if (trap) all.push_back(trials.with_way_out(std::move(*trap)));
  }
  for (std::size_t piece = 0; piece < set.corridors().size(); ++piece) {
    if (auto trap = trials.find_corridor_misfit(piece))
      all.push_back(trials.with_way_out(std::move(*trap)));
  }
  return all;
}

WARREN_API Result<Dungeon> mended_sheet(const TemplateSet& set, const Figures& figures,
                                        std::span<const RoomTrap> traps) {
  using namespace detail::side;
  const Result<Body> body = body_of(figures);
  if (!body) return body.error();
  Result<Dungeon> sheet = template_sheet(upright(set, 0), 1);
  if (!sheet) return sheet;
  const Result<SideTiles> tiles = side_tiles(sheet->legend);
  if (!tiles) return tiles.error();
  sheet->gravity = Gravity{body->figures()};
  Grid<Tile>& map = sheet->floors[0];
  for (Room& room : sheet->graph.rooms) {
    const Point corner = room.bounds.grown(1).corner();
    const auto draw = [&](const std::vector<Point>& all, Tile tile) {
      for (const Point at : all) {
        if (map.contains(corner + at)) map[corner + at] = tile;
      }
    };
    for (const RoomTrap& trap : traps) {
      if (trap.room != sheet->graph.names[room.id]) continue;
      draw(trap.cleared, Tile::floor);
      draw(trap.platforms, tiles->platform);
      draw(trap.ladders, tiles->ladder);
      if (map.contains(corner + trap.at)) room.at = on_floor(corner + trap.at, 0);
    }
  }
  detail::tell_floors_the_legend(*sheet);
  return sheet;
}

}  // namespace warren
