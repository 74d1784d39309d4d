// The rooms at the two ends of a floor, which are placed before any other.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/recipes/detail/delve/growth.hpp"

namespace warren::detail::digging {

// Where an end is. One in the outer wall has its floor just inside.
struct Doorstep {
  Point at;
  Point inside;

  [[nodiscard]] bool is_opening() const { return at != inside; }
};

// For a tile that is in bounds. Nothing if it is in a corner of the outer wall.
inline std::optional<Doorstep> doorstep_at(const TileSet& barred, Point at) {
  const auto usable = [&](Point tile) { return barred.area().contains(tile) && !barred.has(tile); };
  if (usable(at)) return Doorstep{at, at};
  for (const Side side : all_sides) {
    const Point hand = direction(clockwise(side));
    if (usable(at + direction(side)) && !usable(at + hand) && !usable(at - hand))
      return Doorstep{at, at + direction(side)};
  }
  return std::nullopt;
}

// Through the outer wall where it stands furthest toward a side, and well away from `other`.
inline std::optional<Doorstep> doorstep_on(const TileSet& barred, Side side,
                                           std::optional<Point> other, Random<>& random) {
  const Rect area = barred.area();
  const Point out = direction(side);
  const Point across = {gap(out.y, 0), gap(out.x, 0)};
  const Point far_corner = {area.width - 1, area.height - 1};
  std::optional<Doorstep> chosen;
  std::uint32_t count = 0;
  for (Point first = side == Side::north || side == Side::west
                         ? Point{}
                         : far_corner - across * dot(far_corner, across);
       area.contains(first) && !chosen; first = first - out) {
    for (Point at = first; area.contains(at); at = at + across) {
      if (barred.has(at) || (other && chebyshev(at, *other) < 8)) continue;
      const std::optional<Doorstep> step = doorstep_at(barred, at + out);
      if (step && step->inside == at && random.below(++count) == 0) chosen = step;
    }
  }
  return chosen;
}

class EndPlacer {
 public:
  EndPlacer(Level& level, Grower& grower, Random<>& random)
      : level_(level), grower_(grower), random_(random) {}

  List<Site> sites;  // Of the last room that it placed.

  // A tile with floor all round it if there can be, and the farthest of a few from `other`.
  std::optional<Point> any_tile(Point other, int clear, std::optional<Point> avoided = {}) {
    const auto suits = [&](Point at, int side) {
      return level_.is_clear(rect_at(at - Point{side / 2, side / 2}, {side, side})) &&
             (!avoided || chebyshev(at, *avoided) >= 8);
    };
    std::optional<Point> best;
    for (int tries = 0, found = 0; tries < 200 && found < 6; ++tries) {
      const int x = random_.between(0, level_.tiles.width() - 1);
      const Point at = {x, random_.between(0, level_.tiles.height() - 1)};
      if (!suits(at, clear)) continue;
      ++found;
      if (!best || manhattan(at, other) > manhattan(*best, other)) best = at;
    }
    if (best) return best;
    for (const Point at : points_in(level_.tiles.size())) {
      if (suits(at, clear) && (!best || manhattan(at, other) > manhattan(*best, other))) best = at;
    }
    return best;
  }

  // A room that holds the tile, and a clear square of that side round it or beside it. Its floor
  // keeps off `spared`.
  bool add_room(const Doorstep& step, int side, Rect spared) {
    const int rim =
        side >= 3 && level_.is_clear(rect_at(step.inside).grown(1)) ? 1 : 0;  // Floor all round it.
    for (int tries = 0; tries < 24; ++tries) {
      const int x = tries < 4 ? side / 2 : random_.between(rim, side - 1 - rim);
      const Point in_square = {x, tries < 4 ? side / 2 : random_.between(rim, side - 1 - rim)};
      const Rect square = rect_at(step.inside - in_square, {side, side});
      if (!level_.is_clear(square)) continue;
      const std::size_t kind = grower_.draw_kind();
      const RoomShape wanted =
          kind < to_size(RoomShape::hall) ? static_cast<RoomShape>(kind) : RoomShape::box;
      const int most = lesser(Shape::most, side + 8);
      Shape shape = any_shape(wanted, {most, most}, 100 + 8 * side, random_);
      if (lesser(shape.size.width, shape.size.height) < side ||
          !shape.has({shape.size.width / 2, shape.size.height / 2}))
        continue;
      const Point offset = {(shape.size.width - side) / 2, (shape.size.height - side) / 2};
      shape.add(rect_at(offset, square.size()));
      if (put(shape, square.corner() - offset, step, spared)) return true;
    }
    // The largest box that there is space for.
    for (int margin = 2; margin >= 0; --margin) {
      const int box = side + margin;
      for (int i = 0; i < box * box; ++i) {
        const Point offset = {(box / 2 + i) % box, (box / 2 + i / box) % box};
        const Shape shape = box_shape({box, box});
        if (rect_at({}, shape.size).grown(-rim).contains(offset) &&
            put(shape, step.inside - offset, step, spared))
          return true;
      }
    }
    return false;
  }

 private:
  bool put(const Shape& shape, Point corner, const Doorstep& step, Rect spared) {
    if (rect_at(corner, shape.size).overlaps(spared) || !level_.fits(shape, corner)) return false;
    const PieceId id = level_.add_room(shape, corner, {step.at, shape.kind});
    if (step.is_opening()) level_.dig(step.at, id);
    sites.clear();
    list_sites(shape, corner, sites, random_, 1);
    return true;
  }

  Level& level_;
  Grower& grower_;
  Random<>& random_;
};

}  // namespace warren::detail::digging
