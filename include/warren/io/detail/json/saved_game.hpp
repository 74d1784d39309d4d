#pragma once

#include "warren/io/detail/json/state.hpp"
#include "warren/io/state_json.hpp"
#include "warren/model/detail/validate_records.hpp"

namespace warren {

WARREN_API Result<std::string> to_json(const Graph& graph, const State& state) {
  if (auto ok = detail::validate_records(graph); !ok) return ok.error();
  if (auto ok = detail::validate_state(graph, state); !ok) return ok.error();
  return detail::collect([&](const Sink& sink) { return detail::write_state(graph, state, sink); });
}

WARREN_API Result<State> read_state(const Graph& graph, std::string_view text) {
  if (auto ok = detail::validate_records(graph); !ok) return ok.error();
  detail::JsonTree tree;
  if (auto ok = detail::parse_json(text, tree); !ok) return ok.error();
  State state = detail::StateReader(graph).read({tree, 0});
  if (tree.error) return *tree.error;
  if (auto ok = detail::validate_state(graph, state); !ok) return ok.error();
  return state;
}

}  // namespace warren
