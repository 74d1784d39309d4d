// A game in progress as JSON. It goes by names, so it suits the dungeon however that was made:
// generated again from its seed, or read from a file.
#pragma once

#include <string>
#include <string_view>

#include "warren/io/detail/json/state.hpp"

namespace warren {

// Fails if the state does not suit the graph. Linear in the two.
inline Result<std::string> to_json(const Graph& graph, const State& state) {
  if (auto ok = detail::validate_records(graph); !ok) return ok.error();
  if (auto ok = detail::validate_state(graph, state); !ok) return ok.error();
  return detail::collect([&](const Sink& sink) { return detail::write_state(graph, state, sink); });
}

// Fails if the game was saved in another generated dungeon; or, with the place, if the text names a
// room, a door, a thing or a name that the graph lacks. Linear in the two.
inline Result<State> read_state(const Graph& graph, std::string_view text) {
  if (auto ok = detail::validate_records(graph); !ok) return ok.error();
  detail::JsonTree tree;
  if (auto ok = detail::parse_json(text, tree); !ok) return ok.error();
  State state = detail::StateReader(graph).read({tree, 0});
  if (tree.error) return *tree.error;
  if (auto ok = detail::validate_state(graph, state); !ok) return ok.error();
  return state;
}

}  // namespace warren
