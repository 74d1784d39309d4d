// Whether a `side` meets the floor, the ceiling and its neighbours. Its box cannot tell: stones
// stand out from its face, and its edges may be bevelled. Seen from the east:
//
//          |#          |#
//          |##         |##      So rays are cast at the rim of the rectangle that it must cover,
//          |#          |#       and the deepest hit is what is set on the tile's edge.
//       gap-> ____     |#____
#pragma once

#include "warren/io/detail/gltf/expected.hpp"

namespace warren::detail::gltf {

class Seams {
 public:
  // With `trimmed`, the corners of rooms are hidden, so its upright edges may lie back.
  Seams(const Surface& surface, const Box& box, const Kit& kit, bool trimmed)
      : surface_(surface), box_(box), kit_(kit), trimmed_(trimmed) {}

  // Whether anything shows past its edges, as it lies.
  [[nodiscard]] bool leaks() const { return surface_.whole && !face_of({1, 1, 1}, {}); }

  // Empty if all is well. None if no scale or offset closes it, as with a fence.
  [[nodiscard]] std::optional<std::string> advice(int turn) const {
    const double edge = -kit_.tile / 2;
    if (const std::optional<double> face = face_of({1, 1, 1}, {});
        face && *face > edge - hair() && box_.most[2] < edge + kit_.tile / 4 + hair())
      return "";
    // It should stand out into the room no more than it must.
    for (const double relief : {kit_.tile / 16, kit_.tile / 4}) {
      for (int percent = 0; percent <= 12; percent += 2) {
        const Triple scale = {growth(0, percent), growth(1, percent), 1};
        Triple by = centring(scale);
        const std::optional<double> face = face_of(scale, by);
        if (!face || box_.most[2] - *face > relief) continue;
        by[2] = edge - *face;
        if (scale == Triple{1, 1, 1}) return advice_to_move(by);
        return fmt::format("its edges would leave gaps; multiply its scale by [{:g}, {:g}, {:g}]",
                           scale[turn % 2 == 0 ? 0 : 2], scale[1], scale[turn % 2 == 0 ? 2 : 0]);
      }
    }
    return std::nullopt;
  }

 private:
  // More than advice is rounded by.
  [[nodiscard]] double hair() const { return std::max(1.0, kit_.tile) / 1'000; }

  // In whole hundredths, to be so much longer than its place.
  [[nodiscard]] double growth(std::size_t axis, int percent) const {
    const double wanted = (axis == 0 ? kit_.tile : kit_.height) * (100 + percent);
    return std::max(1.0, std::ceil(wanted / (box_.most[axis] - box_.least[axis]) - 0.01) / 100);
  }

  // A tall wall is sunk only a little.
  [[nodiscard]] Triple centring(const Triple& scale) const {
    const double spare = (box_.most[1] - box_.least[1]) * scale[1] - kit_.height;
    return {-(box_.least[0] + box_.most[0]) / 2 * scale[0],
            -box_.least[1] * scale[1] - std::min(spare / 2, kit_.height * 0.06), 0};
  }

  // The deepest of its face along the rim, were it scaled and then moved. None if a ray misses.
  [[nodiscard]] std::optional<double> face_of(const Triple& scale, const Triple& by) const {
    constexpr int steps = 23;
    const double half = kit_.tile / 2 - hair();
    const double top = kit_.height - hair();
    double deepest = HUGE_VAL;
    for (int step = 0; step < steps; ++step) {
      const double along = (step + 0.5) / steps;
      const double x = std::lerp(-half, half, along);
      const double y = std::lerp(hair(), top, along);
      const std::array<Triple, 4> rim = {{{x, hair()}, {x, top}, {-half, y}, {half, y}}};
      for (std::size_t i = 0; i < rim.size(); ++i) {
        const std::optional<double> depth =
            surface_.hit(2, {(rim[i][0] - by[0]) / scale[0], (rim[i][1] - by[1]) / scale[1], 0});
        if (!depth) return std::nullopt;
        if (i < 2 || !trimmed_) deepest = std::min(deepest, *depth);
      }
    }
    return deepest;
  }

  const Surface& surface_;
  const Box& box_;
  const Kit& kit_;
  bool trimmed_;
};

}  // namespace warren::detail::gltf
