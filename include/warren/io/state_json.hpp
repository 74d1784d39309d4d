// A game in progress as JSON. It goes by names, so it suits the dungeon however that was made:
// generated again from its seed, or read from a file.
#pragma once

#include <string>
#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// Fails if the state does not suit the graph. Linear in the two.
WARREN_API Result<std::string> to_json(const Graph& graph, const State& state);

// Fails if the game was saved in another generated dungeon; or, with the place, if the text names a
// room, a door, a thing or a name that the graph lacks. Linear in the two.
WARREN_API Result<State> read_state(const Graph& graph, std::string_view text);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/json/saved_game.hpp"
#endif
