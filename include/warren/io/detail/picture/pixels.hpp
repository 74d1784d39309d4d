// Colour and letters on an image.
#pragma once

#include "warren/io/detail/picture/colours.hpp"
#include "warren/io/detail/picture/font.hpp"
#include "warren/io/detail/picture/scene.hpp"
#include "warren/io/image.hpp"

namespace warren::detail {

constexpr Pixel pixel_of(Colour colour) {
  return {static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
          static_cast<std::uint8_t>(colour)};
}

inline void blend(Pixel& pixel, Colour colour, std::uint32_t parts, std::uint32_t whole) {
  pixel =
      pixel_of(mix(to_u32(pixel.red << 16 | pixel.green << 8 | pixel.blue), colour, parts, whole));
}

template <class Visit>
void each_pixel(Image& image, Rect area, Visit visit) {
  const Rect seen = area.clipped(image.bounds());
  for (int y = seen.y; y < seen.bottom(); ++y) {
    for (int x = seen.x; x < seen.right(); ++x) visit(image[{x, y}], Point{x, y} - area.corner());
  }
}

inline void paint_text(Image& image, Point corner, std::string_view text, Colour colour, int dot) {
  Rect cell = rect_at(corner, {letter_cell.width * dot, letter_cell.height * dot});
  for (const char letter : in_ascii(text)) {
    each_pixel(image, cell, [&](Pixel& pixel, Point at) {
      if (has_dot(letter, {at.x / dot, at.y / dot})) pixel = pixel_of(colour);
    });
    cell.x += cell.width;
  }
}

}  // namespace warren::detail
