// How Tiled draws a tileset and a layer.
#pragma once

#include <charconv>

#include "warren/import/detail/tiled_shapes.hpp"
#include "warren/io/detail/json/room_art.hpp"

namespace warren::detail {

struct TiledImage {
  std::string path;
  Size size;
  std::string clear_colour;
};

// Of a tileset, a tile or an image layer.
inline TiledImage read_image(const Importing& importing, const Element& owner) {
  const bool xml = owner.is_xml();
  const Element image = xml ? owner["image"] : owner;
  std::string colour(image.text(xml ? "trans" : "transparentcolor"));
  return {importing.named_by(owner.file(), image.text(xml ? "source" : "image")),
          {image.whole(xml ? "width" : "imagewidth", 0, most_art_pixels),
           image.whole(xml ? "height" : "imageheight", 0, most_art_pixels)},
          colour.erase(0, colour.find_first_not_of('#'))};
}

// Without its tiles.
inline ArtTileset read_tileset_art(const Importing& importing, const Element& element) {
  constexpr int most = most_art_pixels;
  const TiledImage image = read_image(importing, element);
  const Element offset = element["tileoffset"];
  // A collection that is still empty has tiles of no size.
  const int least = image.path.empty() ? 0 : 1;
  return {.name = std::string(element.text("name")),
          .image = image.path,
          .image_size = image.size,
          .tile_size = {greater(1, element.whole("tilewidth", least, most)),
                        greater(1, element.whole("tileheight", least, most))},
          .margin = element.whole("margin", 0, most),
          .spacing = element.whole("spacing", 0, most),
          .count = element.whole("tilecount", 0, max_tileset_tiles),
          .clear_colour = image.clear_colour,
          .offset = {offset.whole("x", -most, most), offset.whole("y", -most, most)},
          .fills_cell = element.text("tilerendersize") == "grid"};
}

inline ArtTile read_tile_art(const Importing& importing, const Element& element) {
  ArtTile tile;
  element["objectgroup"].each("object", "objects", [&](const Element& object) {
    read_shape(object, tile.shapes.emplace_back());
    if (tile.shapes.back().form == "text") tile.shapes.pop_back();
  });
  element["animation"].each("frame", [&](const Element& frame) {
    tile.frames.push_back(
        {frame.whole("tileid", 0, max_tileset_tiles - 1), frame.whole("duration", 0, INT32_MAX)});
  });
  const TiledImage image = read_image(importing, element);
  if (image.path.empty()) return tile;
  tile.image = image.path;
  tile.image_size = image.size;
  const auto part = [&](const char* name, int usual) {
    return element.has(name) ? element.whole(name, 0, most_art_pixels) : usual;
  };
  tile.part = {part("x", 0), part("y", 0), part("width", image.size.width),
               part("height", image.size.height)};
  return tile;
}

// The tint of a layer in a tinted group: each channel multiplies. Empty for none.
inline std::string read_tint(const Element& layer, const std::string& above) {
  const auto channels = [&](std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t bits = 0xffffffff;
    const char* const end = text.data() + text.size();
    if (!text.empty() && ((text.size() != 6 && text.size() != 8) ||
                          std::from_chars(text.data(), end, bits, 16).ptr != end))
      layer.refuse({"tintcolor is ", in_quotes(text), "; it must be #RRGGBB or #AARRGGBB"});
    return text.size() == 6 ? bits | 0xff000000 : bits;
  };
  const std::uint32_t own = channels(layer.text("tintcolor"));
  const std::uint32_t other = channels(above);
  std::uint32_t both = 0;
  for (int shift = 0; shift < 32; shift += 8)
    both |= ((own >> shift & 0xff) * (other >> shift & 0xff) + 127) / 255 << shift;
  if (both == 0xffffffff) return {};
  return both >> 24 == 0xff ? fmt::format("#{:06x}", both & 0xffffff)
                            : fmt::format("#{:08x}", both);
}

}  // namespace warren::detail
