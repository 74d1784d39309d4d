#pragma once

#include "warren/layout/connect.hpp"
#include "warren/layout/detail/connecting.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Layout> connect_rooms(Layout layout, const ConnectOptions& options, Seed seed) {
  if (auto ok = detail::in_range({{"loops", options.loops, detail::range::percent}}); !ok)
    return ok.error();
  if (auto ok = detail::can_route(layout, options.corridor_width); !ok) return ok.error();
  detail::Router router(layout, options.corridor_width);
  if (auto ok = detail::rooms_apart(router); !ok) return ok.error();
  detail::List<detail::RoomPair> pairs = detail::neighbouring_rooms(layout);
  // The tree is the same on every seed, so whether it fits depends on the rooms alone.
  Random<Engine> fixed(0);
  if (auto ok = detail::add_tree(layout, router, pairs, fixed); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::corridors).split(1));
  detail::add_loops(layout, router, std::move(pairs), options.loops, random);
  pace_rooms(layout.graph);
  return layout;
}

}  // namespace warren
