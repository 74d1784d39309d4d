// The colours that pictures give keys, items and levers, for a front end that draws its own.
#pragma once

#include <cstdint>

#include "warren/io/detail/picture/colours.hpp"
#include "warren/io/picture_options.hpp"

namespace warren {

// Warren's own names have their colours on every map. Others get theirs in the order of asking.
class LockColours {
 public:
  // The graph must outlive it.
  explicit LockColours(const Graph& graph) : palette_(graph) {}

  // As 0xRRGGBB. A lock has the colour of what opens it.
  std::uint32_t of(ThingKind kind, Name name) { return palette_.of(kind, name); }

 private:
  detail::Palette palette_;
};

}  // namespace warren
