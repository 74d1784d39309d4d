// A scene's shapes as pixels.
#pragma once

#include <map>
#include <tuple>

#include "warren/io/detail/picture/draw.hpp"
#include "warren/io/detail/picture/stencil.hpp"
#include "warren/io/raster.hpp"
#include "warren/model/detail/validate_records.hpp"

namespace warren {
namespace detail {

inline Image paint(const Scene& scene, Pixel ground = pixel_of(paper)) {
  Image image(scene.size, ground);
  std::map<std::uint32_t, Image> sprites;
  std::map<std::tuple<Icon, Side, int>, Grid<Coverage>> stencils;
  for (const Shape& shape : scene.shapes) {
    if (shape.form == Shape::Form::prop) {
      const Rect box = scene.boxes_of(shape)[0];
      Image& sprite = sprites[shape.id];
      if (sprite.size() != box.size()) sprite = sprite_of(scene.drawings[shape.id], box.size());
      each_pixel(image, box, [&](Pixel& pixel, Point at) { lay_over(pixel, sprite[at]); });
      if (box.size().area() > 1 << 16) sprites.erase(shape.id);  // Too large to keep.
      continue;
    }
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

WARREN_API Result<Image> props_image(const Dungeon& dungeon, int floor, Rect tiles, int scale) {
  using namespace detail;
  if (auto ok = validate(dungeon); !ok) return ok.error();
  if (auto ok = in_range({{"scale", scale, range::picture_scale},
                          {"floor", floor, 0, to_int(dungeon.floors.size()) - 1}});
      !ok) {
    return ok.error();
  }
  if (const Size map = tiles_on(dungeon, floor).size(); !inside(tiles, map, 0)) {
    return fail(ErrorCode::bad_option, {"the ", tiles.size(), " tiles from ", tiles.corner(),
                                        " are not a part of the ", map, " map"});
  }
  Scene scene = {.size = {tiles.width * scale, tiles.height * scale}};
  if (scene.size.area() > max_picture_pixels) {
    return fail(ErrorCode::too_large, {"scale ", scale, " makes a picture of ", scene.size,
                                       " pixels, and the most is ", max_picture_pixels});
  }
  scene.first_tiles.assign(dungeon.floors.size(), rect_at(tiles.corner() * -scale, {scale, scale}));
  // Those just outside may join one inside, or light it.
  PropDrawer(dungeon, scene).draw([&](const Marker& marker) {
    return marker.at.floor == floor && marker.area().overlaps(tiles.grown(2)) &&
           is_furniture(dungeon.graph, marker, true);
  });
  return paint(scene, {0, 0, 0, 0});
}

}  // namespace warren
