// A dungeon as pixels, for a texture or a PNG encoder. Whole numbers only, so that the pixels are
// the same on every platform.
#pragma once

#include <cstdint>

#include "warren/core/detail/linkage.hpp"
#include "warren/io/picture_options.hpp"

namespace warren {

// The most pixels that the floors of a picture take.
inline constexpr std::int64_t max_picture_pixels = 32 * 1'048'576LL;

struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend bool operator==(Pixel, Pixel) = default;
};

using Image = Grid<Pixel>;  // cells() is packed RGBA, top row first.

// The picture that write_svg gives, but for the lettering. Fails if the floors would take more than
// max_picture_pixels at the scale asked for, or at 1. Costs what write_svg does, and 4 bytes a
// pixel.
WARREN_API Result<Image> to_image(const Document& document, const PictureOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/picture/paint.hpp"
#endif
