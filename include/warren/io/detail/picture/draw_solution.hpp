// The solution in a picture: the line that the player walks, and a number at each deed.
#pragma once

#include <set>

#include "warren/io/detail/picture/draw_puzzle.hpp"
#include "warren/io/detail/picture/tile_route.hpp"
#include "warren/locks/solve.hpp"

namespace warren::detail {

// The way from one tile to the next: none across a stair or a warp.
inline Point way_between(Position from, Position to) {
  const bool walked = from.floor == to.floor && manhattan(from.point(), to.point()) == 1;
  return walked ? to.point() - from.point() : Point{};
}

// The line keeps to the right of each tile, so that the way out and the way back both show. It goes
// on from `pen`, and moves that. `after` is the way that the walk takes next.
inline void draw_leg(Easel& easel, const Leg& leg, Point after, std::optional<Point>& pen) {
  const int scale = easel.page.scale();
  const int width = greater(1, scale / 6);
  const auto line = [&](Point from, Point to) {
    const auto dab = [&](Point at) {
      return rect_at(at - Point{width / 2, width / 2}, {width, width});
    };
    easel.scene.box(dab(from).joined(dab(to)), chalk);
    pen = to;
  };
  const auto lane = [&](Point way) { return Point{-way.y, way.x} * (scale / 4); };
  const auto way_from = [&](std::size_t i) {
    return i + 1 < leg.size() ? way_between(leg[i], leg[i + 1]) : after;
  };
  for (std::size_t first = 0, last = 0; first + 1 < leg.size(); first = last) {
    const Point way = way_from(first);
    for (last = first + 1; last + 1 < leg.size() && way_from(last) == way;) ++last;
    if (way == Point{}) {
      pen.reset();
      continue;
    }
    const Point from = pen.value_or(easel.page.middle(leg[first]) + lane(way));
    const Point next = way_from(last);
    const bool turns = next != way && next != way * -1;
    const Point to = easel.page.middle(leg[last]) + lane(way) + (turns ? lane(next) : Point{});
    line(from, to);
    if (next == way * -1) line(to, easel.page.middle(leg[last]) + lane(next));
    for (const Side side : all_sides) {
      if (direction(side) != way || last - first < 5) continue;
      easel.scene.icon(Icon::heading, {(from.x + to.x) / 2, (from.y + to.y) / 2}, scale, chalk,
                       side);
    }
  }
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
  if (steps.empty() && !is_among(first, graph.goals)) {
    return malformed(
        {"there is no solution to draw; the verdict is ", verdict_words[report->verdict]});
  }
  const Result<std::vector<Leg>> legs = TileRoute(easel.dungeon).follow(first, steps);
  if (!legs) return legs.error();
  std::vector<Point> after(legs->size());
  for (std::size_t i = legs->size() - 1; i > 0; --i) {
    const Leg& leg = (*legs)[i];
    after[i - 1] = leg.size() > 1 ? way_between(leg[0], leg[1]) : after[i];
  }
  std::optional<Point> pen;
  std::vector<Position> deeds;
  for (std::size_t i = 0; i < legs->size(); ++i) {
    easel.scene.group("step", i, steps.empty() ? "walk to the goal" : step_words(graph, steps[i]));
    draw_leg(easel, (*legs)[i], after[i], pen);
    easel.scene.end_group();
    if (!steps.empty() && steps[i].action != Action::go) deeds.push_back((*legs)[i].back());
  }
  easel.captions.note(Captions::Part::ends, 1, Icon::trail, chalk, "solution");
  return deeds;
}

// Each number goes to the nearest place where it hides the least of the signs and other numbers.
inline void number_deeds(Easel& easel, const std::vector<Position>& deeds) {
  if (deeds.empty()) return;
  const int scale = easel.page.scale();
  const int grain = greater(1, scale / 2);
  std::set<std::pair<int, int>> taken;  // Squares of `grain` pixels.
  const auto each_square = [&](Point middle, int side, auto visit) {
    const int reach = side * 2 / 5;  // The signs are round, so their corners may overlap.
    for (int y = (middle.y - reach) / grain; y <= (middle.y + reach) / grain; ++y) {
      for (int x = (middle.x - reach) / grain; x <= (middle.x + reach) / grain; ++x)
        visit(std::pair(x, y));
    }
  };
  const auto take = [&](std::pair<int, int> square) { taken.insert(square); };
  for (const Shape& shape : easel.scene.shapes) {
    if (shape.form != Shape::Form::icon || shape.size <= scale) continue;
    each_square(shape.at + Point{shape.size / 2, shape.size / 2}, shape.size, take);
  }
  constexpr std::array<Point, 8> ways = {
      {{3, -3}, {-3, -3}, {3, 3}, {-3, 3}, {4, 0}, {-4, 0}, {0, -4}, {0, 4}}};
  for (std::size_t i = 0; i < deeds.size(); ++i) {
    Point best = {};
    int least = INT32_MAX;
    for (int reach = 4; reach <= 6; ++reach) {
      for (const Point way : ways) {
        const Point away = way * (easel.badge() * reach);
        const Point middle = easel.page.middle(deeds[i]) + Point{away.x / 20, away.y / 20};
        int cost = reach * 2;
        each_square(middle, 2 * scale, [&](auto square) { cost += to_int(taken.count(square)); });
        if (!rect_at({scale, scale},
                     {easel.scene.size.width - 2 * scale, easel.scene.size.height - 2 * scale})
                 .contains(middle))
          cost += 100;
        if (cost >= least) continue;
        least = cost;
        best = middle;
      }
    }
    each_square(best, 2 * scale, take);
    easel.scene.group("deed", i, {});
    draw_tag(easel.scene, best, scale, i + 1, chalk);
    easel.scene.end_group();
  }
}

}  // namespace warren::detail
