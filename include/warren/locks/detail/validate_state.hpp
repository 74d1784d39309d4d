// Whether a State belongs to a graph.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/locks/state.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

// A Name belongs to the table that gave it, and a graph read from a file numbers its names anew. A
// game may hand out or take away things of its own, so only what no game would do is refused.
inline Result<void> validate_state_names(const Graph& graph, const State& state) {
  enum : std::uint8_t {
    key = 1,
    item = 2,
    toggle = 4,
    of_room = 8,
    lies = 16,
    earned = 32,
    in_hand = 64
  };
  List<std::uint8_t> uses(graph.names.size());
  const auto mark = [&](Name name, int use) { uses[name] |= static_cast<std::uint8_t>(use); };
  for (const Room& room : graph.rooms) {
    mark(room.template_name, of_room);
    mark(room.theme, of_room);
  }
  for (const Link& link : graph.links) {
    mark(link.template_name, of_room);
    mark(link.key, key);
    mark(link.toggle, toggle);
  }
  for (const Name name : graph.needs) mark(name, item);
  for (const Term term : graph.terms) mark(term.item, item);
  for (const Name name : graph.held) mark(name, item | earned);
  for (const Thing& thing : graph.things) mark(thing.name, 1 << to_int(thing.kind) | lies);
  for (const Name name : state.items) mark(name, in_hand);
  bool lost_item = false;
  for (const std::uint32_t index : state.taken) {
    const Thing& thing = graph.things[index];
    if (thing.kind != ThingKind::item) continue;
    mark(thing.name, earned);
    lost_item = lost_item || (uses[thing.name] & in_hand) == 0;
  }
  int kind = key;
  for (const std::vector<Name>* names : {&state.keys, &state.items, &state.toggles}) {
    for (const Name name : *names) {
      const int use = uses[name];
      const bool misused = (use & (kind | of_room)) == of_room;
      const bool from_the_game = (use & (item | lies)) == item;
      if (misused || (kind == item && lost_item && (use & earned) == 0 && !from_the_game)) {
        return malformed({"the state holds \"", graph.names[name], "\", so its names are another ",
                          "graph's; carry a state over with to_json and read_state"});
      }
    }
    kind *= 2;
  }
  return {};
}

// The graph must be valid.
inline Result<void> validate_state(const Graph& graph, const State& state) {
  bool known = state.room < graph.rooms.size();
  for (const std::vector<Name>* names : {&state.keys, &state.items, &state.toggles}) {
    for (const Name name : *names)
      known = known && name != Name::none && graph.names.contains(name);
  }
  for (const LinkId link : state.unlocked) known = known && link < graph.links.size();
  for (const std::uint32_t thing : state.taken) known = known && thing < graph.things.size();
  if (known) return validate_state_names(graph, state);
  return malformed({"the state has a room, a name, a link or a thing that the graph lacks"});
}

inline Result<void> validate_play(const Graph& graph, const SolveOptions& options) {
  if (auto ok = in_range({{"budget", options.budget, range::solver_budget}}); !ok) return ok;
  for (const Doubt& doubt : graph.doubts) {
    if (doubt.kind == DoubtKind::no_end) return malformed({"there is no verdict: ", doubt.message});
  }
  if (auto ok = validate(graph); !ok || !options.from) return ok;
  return validate_state(graph, *options.from);
}

}  // namespace warren::detail
