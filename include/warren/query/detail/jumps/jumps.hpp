#pragma once

#include "warren/model/validate.hpp"
#include "warren/query/detail/jumps/stage.hpp"
#include "warren/query/detail/jumps/sure.hpp"
#include "warren/query/jumps.hpp"

namespace warren {

WARREN_API Result<std::vector<SideMove>> sure_moves(const Dungeon& dungeon,
                                                    const Figures& figures) {
  using namespace detail::side;
  const Result<Body> body = body_of(figures);
  if (!body) return body.error();
  if (auto ok = validate(dungeon); !ok) return ok.error();
  if (auto ok = Stage::takes(dungeon); !ok) return ok.error();
  const Stage stage(dungeon, body->height);
  SureMoves moves(stage.map, *body);
  std::vector<SideMove> all;
  detail::List<std::size_t> last(detail::to_size(stage.map.cells()),
                                 SIZE_MAX);  // By where it ends.
  for (int cell = 0; cell < stage.map.cells(); ++cell) {
    if (!stage.map.holds(cell)) continue;
    const std::size_t first = all.size();
    for (const auto& [to, kind, rise] : moves.from(cell)) {
      if (to == cell) continue;
      const SideMove move = {kind, stage.position(cell), stage.position(to), rise};
      if (last[to] < first || last[to] == SIZE_MAX) {
        last[to] = all.size();
        all.push_back(move);
      } else if (kind < all[last[to]].kind) {
        all[last[to]] = move;
      }
    }
  }
  return all;
}

}  // namespace warren
