// The three tiles that side view adds to a legend.
#pragma once

#include "warren/model/detail/own_tiles.hpp"

namespace warren::detail::side {

struct SideTiles {
  Tile platform;
  Tile ladder;
  Tile spikes;
};

// All are walkable, since the body passes through them. The game's own of those names are kept.
inline Result<SideTiles> side_tiles(Legend& legend) {
  const Result<Tile> platform = own_tile(legend, {"platform", '=', true});
  const Result<Tile> ladder = platform ? own_tile(legend, {"ladder", 'H', true}) : platform;
  const Result<Tile> spikes = ladder ? own_tile(legend, {"spikes", 'x', true}) : ladder;
  if (!spikes) return fail(spikes.error().code, {"in side view, ", spikes.error()});
  return SideTiles{*platform, *ladder, *spikes};
}

}  // namespace warren::detail::side
