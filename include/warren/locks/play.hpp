// The rules of locks, one step at a time: ask about a link, and change a State in place.
// `state` must suit the graph. Nothing here ends play at a goal; when to stop is the game's choice.
#pragma once

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// At the start, with what is held; and with the start's own keys and items, if it is forced.
WARREN_API State first_state(const Graph& graph);

// For a player who stands in `room`, which need not be state.room: a door is drawn from both sides.
// Linear in the state; allocates only for a link of over 16 needs.
WARREN_API Barrier barrier(const Graph& graph, const State& state, LinkId link, RoomId room);

// Whether the player has taken the key or item that one of the dungeon's markers shows. False for
// any other marker. Linear in the markers and the state; allocates nothing.
WARREN_API bool is_taken(const Dungeon& dungeon, const State& state, const Marker& marker);

// Takes the very key or item that a marker shows, or flips its lever; or fails and changes nothing.
// Linear in the markers and the state.
WARREN_API Result<void> touch(const Dungeon& dungeon, State& state, const Marker& marker);

// Makes one step, or fails and changes nothing. A warp is always allowed, and the step's `room` is
// not read. Linear in the state, where `replay` is linear in the graph.
WARREN_API Result<void> play(const Graph& graph, State& state, const Step& step);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/locks/detail/play.hpp"
#endif
