// The rules of locks, one step at a time: ask about a link, and change a State in place.
// `state` must suit the graph. Nothing here ends play at a goal; when to stop is the game's choice.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/locks/detail/rules.hpp"

namespace warren {

// For a player who stands in `room`, which need not be state.room: a door is drawn from both sides.
// Linear in the state; allocates only for a link of over 16 needs.
inline Barrier barrier(const Graph& graph, const State& state, LinkId link, RoomId room) {
  if (link >= graph.links.size()) return Barrier::wrong_side;
  const detail::StateLists<const State> lists = {state};
  return detail::barrier_from(graph, link, room, lists);
}

// Whether the player has taken the key or item that one of the dungeon's markers shows. False for
// any other marker. Linear in the markers and the state; allocates nothing.
inline bool is_taken(const Dungeon& dungeon, const State& state, const Marker& marker) {
  const detail::Shown shown = detail::thing_shown(dungeon, state, marker);
  return shown.any && shown.lying == nullptr;
}

// Takes the very key or item that a marker shows, or flips its lever; or fails and changes nothing.
// Linear in the markers and the state.
inline Result<void> touch(const Dungeon& dungeon, State& state, const Marker& marker) {
  const detail::Shown shown = detail::thing_shown(dungeon, state, marker);
  if (!shown.any) return detail::fail(ErrorCode::bad_input, {"it is no key, item or lever"});
  if (shown.lying == nullptr) return detail::fail(ErrorCode::bad_input, {"it is taken already"});
  if (marker.room != state.room)
    return detail::fail(ErrorCode::bad_input, {"it is in another room"});
  detail::StateLists<State> lists = {state};
  detail::use_lying(dungeon.graph, *shown.lying, lists);
  return {};
}

// Makes one step, or fails and changes nothing. A warp is always allowed, and the step's `room` is
// not read. Linear in the state, where `replay` is linear in the graph.
inline Result<void> play(const Graph& graph, State& state, const Step& step) {
  detail::StateLists<State> lists = {state};
  const char* refusal = detail::make_step(graph, step, state.room, lists);
  if (refusal == nullptr) return {};
  return detail::fail(ErrorCode::bad_input, {refusal});
}

}  // namespace warren
