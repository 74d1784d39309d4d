// Pixels in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "warren/core/grid.hpp"

namespace warren {

// The most pixels that the floors of a picture take.
inline constexpr std::int64_t max_picture_pixels = 32 * 1'048'576LL;

// Four bytes, in the order RGBA.
struct Pixel {
  // These three run from 0 to 255.
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;  // 0 is clear, and 255 opaque.

  friend bool operator==(Pixel, Pixel) = default;
};

using Image = Grid<Pixel>;  // cells() is packed RGBA, top row first.

// Decodes the image at a path, or gives nothing.
using ImageReader = std::function<std::optional<Image>(const std::string& path)>;

}  // namespace warren
