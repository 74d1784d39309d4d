// Corridors for rooms that were placed any way at all, by hand included.
#pragma once

#include <cstdint>
#include <utility>

#include "warren/layout/detail/connecting.hpp"
#include "warren/model/pacing.hpp"
#include "warren/model/validate.hpp"

namespace warren {

struct ConnectOptions {
  int corridor_width = 1;  // Tiles. Doors are as wide.
  // 0 makes a spanning tree, and 100 adds a loop for every second room where there is space. Those
  // that save the longest walk come first.
  int loops = 35;
};

// Adds one corridor between two rooms of a one-floor layout, or says that there is no space for it.
// Time and memory are linear in the map's area.
inline Result<LinkId> add_corridor(Layout& layout, RoomId from, RoomId to, int width = 1) {
  if (auto ok = detail::can_route(layout, width); !ok) return ok.error();
  if (from == to || detail::greater(from, to) >= layout.graph.rooms.size()) {
    return detail::malformed({"rooms ", from, " and ", to, " are not two rooms of the layout"});
  }
  detail::Router router(layout, width);
  if (auto ok = detail::rooms_apart(router); !ok) return ok.error();
  if (!router.join(from, to, max_side, detail::Dice(UINT32_MAX / 4))) {
    return detail::fail(ErrorCode::does_not_fit,
                        {"no corridor ", width, " wide fits between rooms ", from, " and ", to});
  }
  return detail::to_u32(layout.graph.links.size() - 1);
}

// Joins all the rooms of a one-floor layout, keeping any links that it has, adds loops, and calls
// pace_rooms. Corridors never meet, so rooms packed too tightly for them are an error. Time and
// memory are about linear in the map's area.
template <RandomEngine Engine = DefaultEngine>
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
