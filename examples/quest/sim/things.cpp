// What a key, an item or a lever is to the player. Warren's own items have only numbers for names,
// so purpose_of says which is which.
#include <warren/locks/purposes.hpp>

#include "sim/systems.hpp"

namespace quest {
namespace {

warren::Purpose purpose_of_item(const Game& game, warren::Name name) {
  for (const warren::Thing& thing : game.graph().things) {
    if (thing.kind == warren::ThingKind::item && thing.name == name)
      return warren::purpose_of(game.graph(), thing).purpose;
  }
  return warren::Purpose::item;
}

}  // namespace

const ObjectKind& thing_of(const Game& game, warren::Name name) {
  switch (purpose_of_item(game, name)) {
    case warren::Purpose::seal: return game.data->thing("token");
    case warren::Purpose::half_seal: return game.data->thing("half_seal");
    case warren::Purpose::idol: return game.data->thing("idol");
    case warren::Purpose::latch: return game.data->thing("shortcut");
    default: return game.data->thing(game.graph().names[name]);
  }
}

bool is_latch(const Game& game, warren::Name name) {
  return purpose_of_item(game, name) == warren::Purpose::latch;
}

bool holds(const Game& game, warren::Name item) {
  const std::vector<warren::Name>& items = game.state.items;
  return std::find(items.begin(), items.end(), item) != items.end();
}

// Whether the player has found an item of the game's own in this dungeon.
bool has_new_item(const Game& game) {
  const warren::Graph& graph = game.graph();
  return std::any_of(graph.things.begin(), graph.things.end(), [&](const warren::Thing& thing) {
    return holds(game, thing.name) &&
           warren::purpose_of(graph, thing).purpose == warren::Purpose::item;
  });
}

// For a link whose barrier is an item: one that the player has too few of.
warren::Name wanted_item(const Game& game, const warren::Link& link) {
  const auto needs = game.graph().needs_of(link);
  const std::vector<warren::Name>& items = game.state.items;
  for (const warren::Name item : needs) {
    if (std::count(items.begin(), items.end(), item) < std::count(needs.begin(), needs.end(), item))
      return item;
  }
  for (const warren::Term term : game.graph().terms_of(link)) {
    if (term.alternative != warren::Term::unless && !holds(game, term.item)) return term.item;
  }
  return warren::Name::none;
}

}  // namespace quest
