// Paints a map's own art, as nearly as a glance needs: with no tints, blending or smoothing.
#pragma once

#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/editor_file.hpp"
#include "warren/io/detail/picture/pixels.hpp"

namespace warren::detail {

class ArtPainter {
 public:
  ArtPainter(Image& image, const ImageReader& reader, int scale)
      : image_(image), reader_(reader), scale_(scale) {}

  // The map's cell 0,0 is at the pixel `zero`.
  void paint(const EditorFile& file, const EditorMap& map, Point zero) {
    within_ = rect_at(zero + map.area.corner() * scale_,
                      {map.area.width * scale_, map.area.height * scale_});
    const auto scaled = [&](Point pixels) {
      return Point{to_int(std::int64_t{pixels.x} * scale_ / file.cell_size.width),
                   to_int(std::int64_t{pixels.y} * scale_ / file.cell_size.height)};
    };
    for (const EditorLayer& layer : map.layers) {
      for (const Point at : points_in(layer.visible ? layer.area().clipped(map.area) : Rect{})) {
        const ArtCell cell = layer.cells[at - layer.corner];
        if (!cell) continue;
        // A tile stands on the bottom left corner of its cell.
        const ArtTileset& art = file.tilesets[cell.tileset()].art;
        const Size own = art.fills_cell ? file.cell_size : art.size_of(cell.id());
        const Point size = scaled({own.width, own.height});
        const Point foot =
            zero + (at + Point{0, 1}) * scale_ + scaled(layer.look.offset + art.offset);
        paint_tile(art, cell, {foot.x, foot.y - size.y, size.x, size.y},
                   layer.look.opacity * layer.look.alpha / 100);
      }
    }
    for (const EditorObject& object : map.objects) {
      if (object.shape != ObjectShape::tile || !map.area.overlaps(object.area) ||
          !map.area.grown(64).contains(object.area))
        continue;
      paint_tile(file.tilesets[object.tile.tileset()].art, object.tile,
                 rect_at(zero + object.area.corner() * scale_,
                         {object.area.width * scale_, object.area.height * scale_}),
                 100);
    }
  }

 private:
  const Image& image_at(const std::string& path) {
    const auto [known, added] = images_.try_emplace(path);
    if (added && reader_ && !path.empty() && pixels_kept_ < 4 * max_picture_pixels)
      known->second = reader_(path).value_or(Image());
    if (added) pixels_kept_ += known->second.size().area();
    return known->second;
  }

  void paint_tile(const ArtTileset& art, ArtCell cell, Rect onto, int percent) {
    const auto own = art.image.empty() ? art.tiles.find(cell.id()) : art.tiles.end();
    const Image& source = image_at(own != art.tiles.end() ? own->second.image : art.image);
    if (source.width() == 0 || onto.empty() || painted_ > 16 * max_picture_pixels) return;
    const ArtTileset measured = {.image_size = source.size(),
                                 .tile_size = art.tile_size,
                                 .margin = art.margin,
                                 .spacing = art.spacing};
    const int columns =
        greater(1, (art.ldtk_ids ? measured.ldtk_grid() : measured.tiled_grid()).width);
    const std::int64_t top =
        art.margin + std::int64_t{cell.id() / columns} * (art.tile_size.height + art.spacing);
    if (own == art.tiles.end() && top >= source.height()) return;
    const Rect part =
        own != art.tiles.end()
            ? own->second.part
            : rect_at({art.margin + cell.id() % columns * (art.tile_size.width + art.spacing),
                       to_int(top)},
                      art.tile_size);
    std::optional<Pixel> clear;
    if (Colour key = 0; std::from_chars(art.clear_colour.data(),
                                        art.clear_colour.data() + art.clear_colour.size(), key, 16)
                            .ec == std::errc())
      clear = pixel_of(key);
    const Rect seen = onto.clipped(within_).clipped(image_.bounds());
    painted_ += seen.size().area();
    for (const Point at : points_in(seen)) {
      // How far across and down the tile it is, out of twice its size.
      std::array<std::int64_t, 2> along = {2 * (at.x - onto.x) + 1, 2 * (at.y - onto.y) + 1};
      std::array<std::int64_t, 2> whole = {2LL * onto.width, 2LL * onto.height};
      for (const std::size_t axis : {0U, 1U}) {
        if ((cell.turn() >> axis & 1) != 0) along[axis] = whole[axis] - along[axis];
      }
      const std::size_t x = (cell.turn() & 4) != 0 ? 1 : 0;
      const Pixel pixel =
          source.get(part.corner() + Point{to_int(along[x] * part.width / whole[x]),
                                           to_int(along[1 - x] * part.height / whole[1 - x])},
                     {0, 0, 0, 0});
      if (pixel != clear)
        blend(image_[at], to_u32(pixel.red << 16 | pixel.green << 8 | pixel.blue),
              to_u32(pixel.alpha * percent), 255 * 100);
    }
  }

  Image& image_;
  const ImageReader& reader_;
  int scale_;
  Rect within_;
  std::map<std::string, Image> images_;
  std::int64_t pixels_kept_ = 0;
  std::int64_t painted_ = 0;
};

}  // namespace warren::detail
