// A dungeon as pixels, for a texture or a PNG encoder. Whole numbers only, so that the pixels are
// the same on every platform.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/io/image.hpp"
#include "warren/io/picture_options.hpp"

namespace warren {

// The picture that write_svg gives, but for the lettering. Fails if the floors would take more than
// max_picture_pixels at the scale asked for, or at 1. Costs what write_svg does, and 4 bytes a
// pixel.
WARREN_API Result<Image> to_image(const Document& document, const PictureOptions& options = {});

// The props on some tiles of a floor as pictures draw them, on a clear ground, for a game that has
// no art for them yet. A tile is `scale` pixels wide. The limit and the cost are as above.
WARREN_API Result<Image> props_image(const Dungeon& dungeon, int floor, Rect tiles, int scale);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/picture/paint.hpp"
#endif
