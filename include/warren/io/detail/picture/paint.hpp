// A scene's shapes as pixels.
#pragma once

#include <algorithm>
#include <map>
#include <tuple>

#include "warren/io/detail/picture/draw.hpp"
#include "warren/io/detail/picture/pixels.hpp"
#include "warren/io/raster.hpp"

namespace warren {
namespace detail {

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

inline Image paint(const Scene& scene) {
  Image image(scene.size, pixel_of(paper));
  std::map<std::tuple<Icon, Side, int>, Grid<Coverage>> stencils;
  for (const Shape& shape : scene.shapes) {
    for (const Rect box : scene.boxes_of(shape)) {
      if (shape.percent == 100) {
        image.fill(box, pixel_of(shape.colour));
        continue;
      }
      each_pixel(image, box,
                 [&](Pixel& pixel, Point) { blend(pixel, shape.colour, shape.percent, 100); });
    }
    if (shape.form == Shape::Form::text)
      paint_text(image, shape.at, shape.text, shape.colour, shape.size);
    if (shape.form != Shape::Form::icon) continue;
    Grid<Coverage>& stencil = stencils[{shape.icon, shape.faces, shape.size}];
    if (stencil.width() == 0) stencil = stencil_of(shape.icon, shape.faces, shape.size);
    each_pixel(image, rect_at(shape.at, stencil.size()), [&](Pixel& pixel, Point at) {
      const auto [inked, dark] = stencil[at];
      if (inked > 0) blend(pixel, mix(shape.colour, paper, dark, inked), inked, 16);
    });
  }
  return image;
}

}  // namespace detail

WARREN_API Result<Image> to_image(const Document& document, const PictureOptions& options) {
  const Result<detail::Scene> scene = detail::draw_scene(document, options, max_picture_pixels);
  if (!scene) return scene.error();
  return detail::paint(*scene);
}

}  // namespace warren
