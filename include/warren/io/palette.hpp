// The colours that pictures give keys, items and levers, for a front end that draws its own.
#pragma once

#include <cstdint>
#include <memory>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/graph.hpp"

namespace warren {

namespace detail {
class Palette;
}  // namespace detail

// Warren's own names have their colours on every map. Others get theirs in the order of asking,
// which copies share.
class LockColours {
 public:
  // The graph must outlive it.
  WARREN_API explicit LockColours(const Graph& graph);

  // As 0xRRGGBB. A lock has the colour of what opens it.
  WARREN_API std::uint32_t of(ThingKind kind, Name name);

 private:
  std::shared_ptr<detail::Palette> palette_;
};

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/picture/palette.hpp"
#endif
