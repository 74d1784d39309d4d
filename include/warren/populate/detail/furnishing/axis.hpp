// The line that a room's furniture is mirrored across, and its walls as seen from that.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/populate/detail/furnishing/stage.hpp"

namespace warren::detail::furnishing {

// A tile of floor with a wall behind it.
struct Back {
  Point at;
  Point out;
  std::int64_t rank = 0;
};

class Axis {
 public:
  void survey(const Ground& ground) {
    bounds_ = ground.bounds;
    found_.clear();
    for (const Point at : ground.floor) {
      for (auto sides = ground.sides_with(is::wall, ground.index(at)); sides != 0;
           sides &= sides - 1)
        found_.push_back({at, direction(opposite(static_cast<Side>(std::countr_zero(sides))))});
    }
  }

  // The far wall comes first, then those to the sides, each from its middle outward.
  void face(Point way) {
    front = way;
    backs = found_;
    for (Back& back : backs) {
      const std::int64_t turn = 1 - dot(back.out, front);
      back.rank =
          turn * 4 * max_side + gap(dot(offset(rect_at(back.at)), facing(back.out).along), 0);
    }
    sort(backs, [](const Back& a, const Back& b) { return a.rank < b.rank; });
  }

  // From the room's middle to the box's, in half tiles.
  [[nodiscard]] Point offset(Rect box) const {
    return {box.x + box.right() - bounds_.x - bounds_.right(),
            box.y + box.bottom() - bounds_.y - bounds_.bottom()};
  }
  // The corner of a box of this size at that offset, if it falls on a whole tile.
  [[nodiscard]] std::optional<Point> corner_at(Size size, Point wanted) const {
    const Point twice = wanted - offset(rect_at({}, size));
    if (twice.x % 2 != 0 || twice.y % 2 != 0) return std::nullopt;
    return Point{twice.x / 2, twice.y / 2};
  }
  // The room's length in that direction.
  [[nodiscard]] int span(Point way) const { return way.x != 0 ? bounds_.width : bounds_.height; }

  [[nodiscard]] Stance mirrored(const Stance& stance) const {
    const Point across = facing(front).along;
    const auto turned = [&](Point way) { return way - across * (2 * dot(way, across)); };
    return {stance.origin - across * dot(offset(rect_at(stance.origin)), across),
            turned(stance.along), turned(stance.out)};
  }

  Point front;  // The way that the focus faces.
  List<Back> backs;

 private:
  Rect bounds_;
  List<Back> found_;
};

}  // namespace warren::detail::furnishing
