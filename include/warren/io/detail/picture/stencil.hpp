// Which pixels an icon or a prop covers, by 16 samples in each.
#pragma once

#include <algorithm>

#include "warren/io/detail/picture/pixels.hpp"

namespace warren::detail {

// Whether a part covers `at`, which is in units of 1 / `fine` of the icon's own.
inline bool covers(const IconPart& part, Point at, std::int64_t fine) {
  const std::int64_t radius = part.size * fine / (part.form == 'l' ? 2 : 1);
  bool inside = false;
  for (std::size_t i = 0; i < part.points.size(); ++i) {
    const Point from = part.points[i];
    const Point edge = part.points[(i + 1) % part.points.size()] - from;
    const std::int64_t x = at.x - from.x * fine;
    const std::int64_t y = at.y - from.y * fine;
    const std::int64_t across = x * edge.y - y * edge.x;
    if (part.form == 'p') {
      if ((y < 0) != (y < edge.y * fine) && (across < 0) == (edge.y > 0)) inside = !inside;
      continue;
    }
    if (x * x + y * y <= radius * radius) return true;
    const std::int64_t length = edge.x * edge.x + edge.y * edge.y;  // Squared.
    const std::int64_t along = x * edge.x + y * edge.y;
    if (i + 1 < part.points.size() && along >= 0 && along <= length * fine &&
        across * across <= radius * radius * length) {
      return true;
    }
  }
  return inside;
}

// Of 16 samples in a pixel, those that an icon covers, and those of them that are dark.
struct Coverage {
  std::uint8_t inked = 0;
  std::uint8_t dark = 0;
};

inline Grid<Coverage> stencil_of(Icon icon, Side faces, int side) {
  const std::vector<IconPart> parts = parts_of(icon, faces);
  Grid<Coverage> stencil({side, side});
  for (int y = 0; y < 4 * side; ++y) {
    for (int x = 0; x < 4 * side; ++x) {
      const auto front = std::find_if(parts.rbegin(), parts.rend(), [&](const IconPart& part) {
        return covers(part, Point{2 * x + 1, 2 * y + 1} * icon_units, 8 * side);
      });
      if (front == parts.rend()) continue;
      Coverage& coverage = stencil[{x / 4, y / 4}];
      ++coverage.inked;
      if (front->dark) ++coverage.dark;
    }
  }
  return stencil;
}

// One colour over another. Neither is multiplied by its alpha.
inline void lay_over(Pixel& under, Pixel over) {
  if (over.alpha == 0) return;
  const std::uint32_t top = over.alpha * 255U;
  const std::uint32_t all = top + under.alpha * (255U - over.alpha);
  blend(under, to_u32(over.red << 16 | over.green << 8 | over.blue), top, all);
  under.alpha = static_cast<std::uint8_t>((all + 127) / 255);
}

// The samples of one row of them, which lies `y` 256ths of a unit down the drawing.
inline void sample_row(const PropDrawing& drawing, int y, std::span<Pixel> samples) {
  const auto count = static_cast<std::int64_t>(samples.size());
  const std::int64_t width = drawing.units.width;
  for (const PropPart& part : drawing.parts) {
    Rect reach = rect_at(part.points[0]);
    for (const Point point : part.points) reach = reach.joined(rect_at(point));
    reach = reach.grown(part.size);
    if (y < reach.y * 256 || y > reach.bottom() * 256) continue;
    Pixel ink = pixel_of(part.colour);
    ink.alpha = static_cast<std::uint8_t>(part.percent * 255 / 100);
    const std::int64_t end = lesser(count, reach.right() * count / width + 1);
    for (std::int64_t x = greater(0, reach.x) * count / width; x < end; ++x) {
      if (!covers(part, {to_int((2 * x + 1) * width * 128 / count), y}, 256)) continue;
      if (part.percent == 100) {
        samples[to_size(x)] = ink;
      } else {
        lay_over(samples[to_size(x)], ink);
      }
    }
  }
}

// Clear where the drawing is not.
inline Image sprite_of(const PropDrawing& drawing, Size size) {
  constexpr Pixel clear = {0, 0, 0, 0};
  Image sprite(size, clear);
  std::vector<Pixel> samples;
  for (int y = 0; y < size.height; ++y) {
    std::vector<std::array<std::uint32_t, 4>> sums(to_size(size.width));
    for (std::int64_t row = 4 * y; row < 4 * y + 4; ++row) {
      samples.assign(4 * sums.size(), clear);
      sample_row(drawing, to_int((2 * row + 1) * drawing.units.height * 32 / size.height), samples);
      for (std::size_t x = 0; x < samples.size(); ++x) {
        const std::uint32_t alpha = samples[x].alpha;
        auto& sum = sums[x / 4];
        sum = {sum[0] + samples[x].red * alpha, sum[1] + samples[x].green * alpha,
               sum[2] + samples[x].blue * alpha, sum[3] + alpha};
      }
    }
    for (int x = 0; x < size.width; ++x) {
      const auto [red, green, blue, alpha] = sums[to_size(x)];
      if (alpha == 0) continue;
      sprite[{x, y}] = pixel_of(red / alpha << 16 | green / alpha << 8 | blue / alpha);
      sprite[{x, y}].alpha = static_cast<std::uint8_t>(alpha / 16);
    }
  }
  return sprite;
}

}  // namespace warren::detail
