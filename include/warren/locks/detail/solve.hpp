#pragma once

#include "warren/locks/detail/lost_rooms.hpp"
#include "warren/locks/detail/solver/decide.hpp"
#include "warren/locks/detail/validate_state.hpp"
#include "warren/locks/solve.hpp"

namespace warren {

WARREN_API Result<SolveReport> solve(const Graph& graph, const SolveOptions& options) {
  if (auto ok = detail::validate_play(graph, options); !ok) return ok.error();
  SolveReport report = detail::Decision(graph, options).run();
  if (options.lost_rooms)
    report.lost_rooms = detail::find_lost_rooms(graph, options, report.states);
  return report;
}

WARREN_API Result<State> replay(const Graph& graph, std::span<const Step> steps,
                                const SolveOptions& options) {
  if (auto ok = detail::validate_play(graph, options); !ok) return ok.error();
  detail::StateTables tables(graph, options.from ? *options.from : first_state(graph));
  RoomId room = options.from ? options.from->room : graph.start;
  detail::List<std::uint8_t> wins(graph.rooms.size());
  // In side view the goal is a tile, and play goes on in the rest of its room.
  bool side_view = false;
  for (const Doubt& doubt : graph.doubts) side_view = side_view || doubt.kind == DoubtKind::gravity;
  for (const RoomId goal : graph.goals) wins[goal] = side_view ? 0 : 1;
  for (const Step& step : steps) {
    const char* refusal = nullptr;
    if (wins[room] != 0) {
      refusal = "the game is already won";
    } else if (step.action == Action::warp && !options.warp_to_start) {
      refusal = "warping is not allowed";
    } else {
      refusal = detail::make_step(graph, step, room, tables);
    }
    if (refusal != nullptr)
      return detail::malformed({"step ", &step - steps.data(), ": ", refusal});
  }
  return tables.state(room);
}

}  // namespace warren
