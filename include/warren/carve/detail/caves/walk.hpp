// A drunkard's walk. One walker left to itself digs a single blot, and takes quadratic time to get
// along a thin map. So the map is cut into plots, and a walker staggers into each from one that has
// been reached. Then they all wander. Each sets out from open floor, so the cave is connected.
#pragma once

#include "warren/carve/detail/caves/bit_map.hpp"
#include "warren/core/random.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class Drunkards {
 public:
  Drunkards(BitMap& map, Random<Engine>& random)
      : map_(map), inner_(map.inner()), random_(random) {}

  // Digs exactly `tiles` more, starting at `from`. That must leave a fifth of the map as rock, so
  // that the last of it is soon found.
  void dig(Point from, int tiles) {
    left_ = tiles - map_.dig(from);
    const Size plots = {divide_up(inner_.width, plot_side), divide_up(inner_.height, plot_side)};
    Grid<Point> walkers(plots);  // 0,0 until the plot is reached.
    List<Errand> errands;
    errands.reserve(8 * to_size(plots.width + plots.height));
    const auto arrive = [&](Point plot, Point at) {
      walkers[plot] = at;
      for (const Side side : all_sides) {
        const Point next = plot + direction(side);
        if (plots.contains(next) && walkers[next] == Point{}) errands.push_back({at, next});
      }
    };
    arrive({(from.x - 1) * plots.width / inner_.width, (from.y - 1) * plots.height / inner_.height},
           from);
    while (left_ > 0 && !errands.empty()) {
      Errand& picked = random_.pick(errands);
      const Errand errand = picked;
      picked = errands.back();
      errands.pop_back();
      if (walkers[errand.plot] != Point{}) continue;
      const Point to = somewhere_in(errand.plot, plots);
      stagger(errand.from, to);
      arrive(errand.plot, to);
    }
    // In reading order, for the cache's sake. Short turns keep the last round from showing.
    while (left_ > 0) {
      for (Point& at : walkers.cells()) {
        if (left_ > 0 && random_.chance(40)) wander(at);
      }
    }
  }

 private:
  static constexpr int plot_side = 13;

  struct Errand {
    Point from;
    Point plot;
  };

  Point somewhere_in(Point plot, Size plots) {
    Dice dice(random_.bits());
    const int x = (plot.x * inner_.width + dice.below(inner_.width)) / plots.width;
    const int y = (plot.y * inner_.height + dice.below(inner_.height)) / plots.height;
    return {x + 1, y + 1};
  }

  void step(Point& at, Point way) {
    if (left_ <= 0 || !inner_.contains(at + way)) return;
    at = at + way;
    left_ -= map_.dig(at);
  }

  // One step in four is toward `to`.
  void stagger(Point at, Point to) {
    while (left_ > 0 && at != to) {
      std::uint32_t bits = random_.bits();
      for (int i = 0; i < 8 && at != to; ++i, bits >>= 4) {
        const Point toward = gap(at.x, to.x) > gap(at.y, to.y) ? Point{at.x < to.x ? 1 : -1, 0}
                                                               : Point{0, at.y < to.y ? 1 : -1};
        step(at, (bits & 12U) == 0 ? toward : direction(all_sides[bits & 3U]));
      }
    }
  }

  void wander(Point& at) {
    for (int draws = 0; draws < 2; ++draws) {
      std::uint32_t bits = random_.bits();
      for (int i = 0; i < 16; ++i, bits >>= 2) step(at, direction(all_sides[bits & 3U]));
    }
  }

  BitMap& map_;
  Rect inner_;
  Random<Engine>& random_;
  int left_ = 0;
};

}  // namespace warren::detail
