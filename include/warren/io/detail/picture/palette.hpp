#pragma once

#include "warren/io/detail/picture/colours.hpp"
#include "warren/io/palette.hpp"

namespace warren {

WARREN_API LockColours::LockColours(const Graph& graph)
    : palette_(std::make_shared<detail::Palette>(graph)) {}

WARREN_API std::uint32_t LockColours::of(ThingKind kind, Name name) {
  return palette_->of(kind, name);
}

}  // namespace warren
