// A whole picture of a dungeon as a scene, with the solution if it is asked for.
#pragma once

#include <string>
#include <vector>

#include "warren/io/draw_puzzle.hpp"
#include "warren/io/escape.hpp"
#include "warren/io/trail.hpp"
#include "warren/locks/solve.hpp"

namespace warren::detail {

// The line keeps to the right of each tile, so that the way out and the way back both show.
inline void draw_leg(Easel& easel, const Leg& leg) {
  const int scale = easel.sheet.scale();
  const int width = greater(1, scale / 6);
  const auto stroke = [&](Point from, Point to) {
    const Point half = {width / 2, width / 2};
    const Size pen = {width, width};
    easel.scene.box(rect_at(from - half, pen).joined(rect_at(to - half, pen)), chalk);
  };
  const auto lane = [&](Point way) { return Point{-way.y, way.x} * (scale / 4); };
  const auto way_from = [&](std::size_t i) {  // None at the ends, and across a stair or a warp.
    const bool walked = i < leg.size() - 1 && leg[i].floor == leg[i + 1].floor &&
                        manhattan(leg[i].point(), leg[i + 1].point()) == 1;
    return walked ? leg[i + 1].point() - leg[i].point() : Point{};
  };
  for (std::size_t first = 0, last = 0; first + 1 < leg.size(); first = greater(last, first + 1)) {
    const Point way = way_from(first);
    if (way == Point{}) continue;
    for (last = first; way_from(last) == way;) ++last;
    const Point from = easel.sheet.middle(leg[first]) + lane(way) + lane(way_from(first - 1));
    const Point to = easel.sheet.middle(leg[last]) + lane(way) + lane(way_from(last));
    stroke(from, to);
    // Legs meet in the middle of a tile.
    if (first == 0) stroke(from, easel.sheet.middle(leg[first]));
    if (last + 1 == leg.size()) stroke(to, easel.sheet.middle(leg[last]));
    for (const Side side : all_sides) {
      if (direction(side) != way || last - first < 4) continue;
      easel.scene.icon(Icon::heading, {(from.x + to.x) / 2, (from.y + to.y) / 2}, scale, chalk,
                       side);
    }
  }
}

inline Error no_solution(const SolveReport& report) {
  return malformed(
      {"there is no solution to draw; the verdict is ", verdict_words[to_size(report.verdict)]});
}

// Gives where each step but a plain move takes place, to be numbered once all else is drawn.
inline Result<std::vector<Position>> draw_solution(Easel& easel) {
  const Graph& graph = easel.dungeon.graph;
  if (graph.goals.empty()) return malformed({"there is no goal, so no solution to draw"});
  const SolveOptions& solving = easel.options.solving;
  const Result<SolveReport> report = solve(graph, solving);
  if (!report) return report.error();
  const std::vector<Step>& steps = report->solution;
  const RoomId first = solving.from ? solving.from->room : graph.start;
  if (steps.empty() && std::count(graph.goals.begin(), graph.goals.end(), first) == 0) {
    return no_solution(*report);
  }
  const Result<std::vector<Leg>> legs = Trail(easel.dungeon).follow(first, steps);
  if (!legs) return legs.error();
  std::vector<Position> deeds;
  for (std::size_t i = 0; i < legs->size(); ++i) {
    easel.scene.group("step", i, steps.empty() ? "walk to the goal" : step_words(graph, steps[i]));
    draw_leg(easel, (*legs)[i]);
    easel.scene.end_group();
    if (!steps.empty() && steps[i].action != Action::go) deeds.push_back((*legs)[i].back());
  }
  easel.captions.note(Captions::Part::ends, 1, Icon::trail, chalk, "solution");
  return deeds;
}

inline void number_deeds(Easel& easel, const std::vector<Position>& deeds) {
  std::map<std::tuple<int, int, int>, int> visits;  // A lever may be flipped more than once.
  const int step = easel.badge() / 2;
  for (std::size_t i = 0; i < deeds.size(); ++i) {
    const Position at = deeds[i];
    const int earlier = visits[{at.x, at.y, at.floor}]++;
    easel.scene.group("deed", i, {});
    // Away from a wall, where the sign of the lock is.
    Point away = {1, -1};
    if (!easel.dungeon.walkable({at.x + 1, at.y - 1, at.floor})) {
      if (easel.dungeon.walkable({at.x - 1, at.y - 1, at.floor})) {
        away.x = -1;
      } else {
        away.y = 1;
      }
    }
    const Point middle = easel.sheet.middle(at) + away * step + Point{earlier * 2 * step, 0};
    draw_tag(easel.scene, middle, easel.sheet.scale(), i + 1, chalk);
    easel.scene.end_group();
  }
}

// Lowers the scale until the floors take no more than `most_pixels`, or it is 1.
inline Result<Scene> draw_scene(const Document& document, const PictureOptions& options,
                                std::int64_t most_pixels = INT64_MAX) {
  if (auto ok = in_range({{"scale", options.scale, 1, 64}, {"tint", to_int(options.tint), 0, 3}});
      !ok) {
    return ok.error();
  }
  if (auto ok = validate_with_tiles(document); !ok) return ok.error();
  const Dungeon& dungeon = document.dungeon;
  std::vector<Rect> shown;
  shown.reserve(dungeon.floors.size());
  for (const Grid<Tile>& floor : dungeon.floors) shown.push_back(used_part(floor));
  Sheet sheet(shown, options.scale);
  while (sheet.size().area() > most_pixels) {
    if (sheet.scale() == 1) {
      return fail(ErrorCode::too_large,
                  {"the picture is ", sheet.size(), " at one pixel a tile; ", "the most is ",
                   most_pixels, " pixels, but svg has no limit"});
    }
    sheet = Sheet(shown, sheet.scale() - 1);
  }

  Easel easel = {dungeon, options, sheet};
  easel.scene.size = sheet.size();
  for (int floor = 0; floor < to_int(shown.size()); ++floor) {
    draw_terrain(easel, floor, shown[to_size(floor)]);
    if (shown.size() == 1) continue;
    const Point corner = sheet.pixels(shown[to_size(floor)], floor).corner();
    easel.scene.text(fmt::format("Floor {}", floor), corner - Point{0, Sheet::line}, Sheet::dot,
                     chalk);
  }
  draw_markers(easel, false);
  const auto deeds = options.solution ? draw_solution(easel) : std::vector<Position>();
  if (!deeds) return deeds.error();
  draw_links(easel);
  draw_markers(easel, true);
  number_deeds(easel, *deeds);
  if (options.legend) easel.captions.draw(easel.scene, sheet.margin(), caption_of(document));
  return std::move(easel.scene);
}

}  // namespace warren::detail
