// Side view in a picture: platforms, ladders and spikes, and the route, the trap or the doubtful
// jump.
#pragma once

#include "warren/io/detail/picture/draw_puzzle.hpp"
#include "warren/query/detail/jumps/terrain.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren::detail {

inline void draw_side_tiles(Easel& easel, int floor, Rect shown) {
  using side::Stuff;
  const Grid<Tile>& tiles = tiles_on(easel.dungeon, floor);
  const side::Stuffs stuffs(easel.dungeon.legend);
  const int scale = easel.page.scale();
  const int thin = greater(1, scale / 8);
  for (const Stuff stuff : {Stuff::platform, Stuff::ladder, Stuff::spikes}) {
    const Colour colour = tile_colour(stuff == Stuff::platform ? "platform"
                                      : stuff == Stuff::ladder ? "ladder"
                                                               : "spikes");
    for (const Point at : points_in(shown)) {
      if (tiles[at] < Tile::first_custom || stuffs[tiles[at]] != stuff) continue;
      const Rect tile = easel.page.pixels(on_floor(at, floor));
      easel.captions.note(Captions::Part::contents, 100 + to_int(tiles[at]),
                          stuff == Stuff::spikes ? Icon::spikes : Icon::swatch, colour,
                          easel.dungeon.legend.name(tiles[at]));
      if (stuff == Stuff::platform)
        easel.scene.box({tile.x, tile.y, scale, greater(1, scale / 3)}, colour);
      if (stuff == Stuff::spikes) easel.scene.icon(Icon::spikes, tile.center(), scale, colour);
      for (int i = 0; stuff == Stuff::ladder && i < 2; ++i) {
        easel.scene.box({tile.x + thin + i * (scale - 3 * thin), tile.y, thin, scale}, colour);
        easel.scene.box({tile.x + thin, tile.y + i * scale / 2, scale - 2 * thin, thin}, colour);
      }
    }
  }
}

// A dotted arc, or a line for a move with no flight.
inline void draw_move(Easel& easel, const SideMove& move, Colour colour) {
  if (move.kind == SideMoveKind::travel) return;
  const int scale = easel.page.scale();
  const int width = greater(1, scale / 6);
  const Point from = easel.page.middle(move.from);
  const Point to = easel.page.middle(move.to);
  const auto dab = [&](Point at) {
    return rect_at(at - Point{width / 2, width / 2}, {width, width});
  };
  if (move.kind <= SideMoveKind::climb) return easel.scene.box(dab(from).joined(dab(to)), colour);
  if (move.from.floor != move.to.floor) return;
  // It bends toward a point over the take-off, or over the landing if it only falls.
  const bool rises = move.kind != SideMoveKind::fall;
  const int lift =
      greater(lesser(move.rise, 1 + gap(move.from.x, move.to.x) / 2), move.from.y - move.to.y + 1) *
      scale;
  const std::array<Point, 2> pulls = {
      rises ? Point{from.x, from.y - lift * 5 / 4} : Point{to.x, from.y},
      Point{to.x, rises ? from.y - lift * 5 / 4 : from.y}};
  const std::int64_t dots =
      2 + 3 * (manhattan(move.from.point(), move.to.point()) + (rises ? 2 : 0));
  for (std::int64_t i = 0; i <= dots; ++i) {
    const std::int64_t rest = dots - i;
    const auto along_curve = [&](int a, int b, int c, int d) {
      return to_int((rest * rest * rest * a + 3 * rest * rest * i * b + 3 * rest * i * i * c +
                     i * i * i * d) /
                    (dots * dots * dots));
    };
    easel.scene.box(dab({along_curve(from.x, pulls[0].x, pulls[1].x, to.x),
                         along_curve(from.y, pulls[0].y, pulls[1].y, to.y)}),
                    colour);
  }
}

// Gives where each deed is done, in order.
inline Result<std::vector<Position>> draw_route(Easel& easel) {
  const Dungeon& dungeon = easel.dungeon;
  const Result<SolveReport> report = solve(dungeon, easel.options.solving);
  if (!report) return report.error();
  easel.scene.group("step", 0, "the route");
  for (const SideMove& move : report->route) draw_move(easel, move, chalk);
  easel.scene.end_group();
  if (!report->route.empty())
    easel.captions.note(Captions::Part::ends, 1, Icon::trail, chalk, "route");
  if (report->doubtful) {
    SideMove jump = *report->doubtful;
    jump.rise = *dungeon.gravity->figures.jump;
    draw_move(easel, jump, lost_colour);
    easel.captions.note(Captions::Part::ends, 2, Icon::trail, lost_colour, "doubtful jump");
  }
  if (const std::optional<Position> end = report->stuck ? report->stuck : report->nearest) {
    easel.scene.icon(Icon::shuts, easel.page.middle(*end), easel.badge(), lost_colour);
    easel.captions.note(Captions::Part::ends, 2, Icon::shuts, lost_colour,
                        report->stuck ? "trap" : "no nearer");
  }
  std::vector<Position> deeds;
  std::vector<bool> numbered(dungeon.markers.size());
  for (const Step& step : report->solution) {
    if (step.action == Action::unlock)
      deeds.push_back(dungeon.graph.doors_of(dungeon.graph.links[step.link])[0].at);
    for (std::size_t i = 0; step.action > Action::unlock && i < dungeon.markers.size(); ++i) {
      const Marker& marker = dungeon.markers[i];
      if (marker.room != step.room || marker.name != step.name || numbered[i] ||
          to_int(marker.kind) - to_int(MarkerKind::key) !=
              to_int(step.action) - to_int(Action::take_key))
        continue;
      numbered[i] = step.action != Action::flip;
      deeds.push_back(marker.at);
      break;
    }
  }
  return deeds;
}

}  // namespace warren::detail
