#pragma once

#include "warren/layout/connect.hpp"
#include "warren/layout/detail/connecting.hpp"

namespace warren {

WARREN_API Result<LinkId> add_corridor(Layout& layout, RoomId from, RoomId to, int width) {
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

}  // namespace warren
