// Random tiles for things that are strewn over a whole floor.
#pragma once

#include "warren/core/geometry.hpp"
#include "warren/core/random.hpp"

namespace warren::detail {

// For thing `nth` of `count`. On a tall map they work down it in bands, which stay in the cache.
inline Point any_tile_for(std::int64_t nth, std::int64_t count, Size size, Random<>& random) {
  const std::int64_t bands =
      greater<std::int64_t>(1, lesser<std::int64_t>(size.height / 64, count / 8));
  const int x = random.between(0, size.width - 1);
  if (bands == 1) return {x, random.between(0, size.height - 1)};  // As below, with no division.
  const std::int64_t band = nth * bands / count;
  return {x, random.between(to_int(size.height * band / bands),
                            to_int(size.height * (band + 1) / bands) - 1)};
}

}  // namespace warren::detail
