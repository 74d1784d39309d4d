#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/locks/detail/rules.hpp"
#include "warren/locks/play.hpp"

namespace warren {

WARREN_API State first_state(const Graph& graph) {
  State state = {.room = graph.start, .items = graph.held};
  if (graph.start >= graph.rooms.size() || !graph.rooms[graph.start].forced) return state;
  for (const Thing& thing : graph.things_in(graph.start)) {
    if (thing.kind == ThingKind::lever) continue;
    (thing.kind == ThingKind::key ? state.keys : state.items).push_back(thing.name);
    state.taken.push_back(detail::to_u32(&thing - graph.things.data()));
  }
  return state;
}

WARREN_API Barrier barrier(const Graph& graph, const State& state, LinkId link, RoomId room) {
  if (link >= graph.links.size()) return Barrier::wrong_side;
  const detail::StateLists<const State> lists = {state};
  return detail::barrier_from(graph, link, room, lists);
}

WARREN_API bool is_taken(const Dungeon& dungeon, const State& state, const Marker& marker) {
  const detail::Shown shown = detail::thing_shown(dungeon, state, marker);
  return shown.any && shown.lying == nullptr;
}

WARREN_API Result<void> touch(const Dungeon& dungeon, State& state, const Marker& marker) {
  const detail::Shown shown = detail::thing_shown(dungeon, state, marker);
  if (!shown.any) return detail::fail(ErrorCode::bad_input, {"it is no key, item or lever"});
  if (shown.lying == nullptr) return detail::fail(ErrorCode::bad_input, {"it is taken already"});
  if (marker.room != state.room)
    return detail::fail(ErrorCode::bad_input, {"it is in another room"});
  detail::StateLists<State> lists = {state};
  detail::use_lying(dungeon.graph, *shown.lying, lists);
  return {};
}

WARREN_API Result<void> play(const Graph& graph, State& state, const Step& step) {
  detail::StateLists<State> lists = {state};
  const char* refusal = detail::make_step(graph, step, state.room, lists);
  if (refusal == nullptr) return {};
  return detail::fail(ErrorCode::bad_input, {refusal});
}

}  // namespace warren
