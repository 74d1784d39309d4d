#pragma once

#include "warren/layout/detail/branch_plan.hpp"
#include "warren/layout/detail/slot_limits.hpp"
#include "warren/layout/slots.hpp"
#include "warren/model/pacing.hpp"

namespace warren {
namespace detail {

inline int branch_grid_side(int rooms) {
  int side = 13;
  while (side * side < 5 * rooms) side += 2;
  return side;
}

// `rooms` is within range::branch_rooms.
inline Result<void> branches_fit(int rooms, Size slot_size) {
  if (auto ok = slot_size_in_range(slot_size); !ok) return ok;
  const auto fits = [&](int count) {
    const int side = branch_grid_side(count) + 2;  // With a margin for a secret room.
    return grid_within_limits({side, side}, slot_size, 1) == Size{side, side};
  };
  if (fits(rooms)) return {};
  return too_many_rooms(rooms, slot_size, most_that_fits(1, rooms, fits));
}

}  // namespace detail

template <RandomEngine Engine>
Result<Layout> place_branches(const BranchOptions& options, Seed seed) {
  const int ends = options.dead_ends;
  Result<void> ok = detail::in_range({{"dead_ends", ends, 2, 12},
                                      {"large_rooms", options.large_rooms, detail::range::percent},
                                      {"loops", options.loops, detail::range::percent}});
  if (ok)
    ok = detail::in_range({{"rooms", options.rooms,
                            detail::range::branch_rooms.from(ends + detail::least_spine(ends))}});
  if (ok) ok = detail::branches_fit(options.rooms, options.slot_size);
  if (!ok) return ok.error();

  const int side = detail::branch_grid_side(options.rooms);
  Layout layout{.slot_size = options.slot_size};
  Graph& graph = layout.graph;
  const std::size_t rooms = detail::to_size(options.rooms) + 4;
  graph.rooms.reserve(rooms);
  graph.slots.reserve(2 * rooms);
  graph.links.reserve(rooms);
  graph.doors.reserve(2 * rooms);
  detail::BranchPlan<Engine>(layout, side, options.large_rooms, options.loops,
                             detail::stream(seed, detail::Stream::layout))
      .grow(options.rooms, ends);
  detail::crop_to_slots(layout);
  graph.goals = {detail::dead_ends(graph).back().room};
  pace_rooms(graph);
  return layout;
}

}  // namespace warren
