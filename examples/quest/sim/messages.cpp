// The line of text under the screen.
#include "sim/systems.hpp"

namespace quest {
namespace {

std::string why_shut(const Game& game, warren::LinkId id) {
  if (shutters_down(game)) return "The shutters are down";
  const warren::Link& link = game.graph().links[id];
  const auto title = [&](warren::Name name) { return thing_of(game, name).title; };
  switch (warren::barrier(game.graph(), game.state, id, game.state.room)) {
    case warren::Barrier::key: return "It takes a " + title(link.key);
    case warren::Barrier::item: return "It needs the " + title(wanted_item(game, link));
    case warren::Barrier::none: return "X: use the " + tool_for(game, id).title;
    case warren::Barrier::toggle: return "A lever works this gate";
    default: return link.one_way ? "It opens only from the other side" : "It has fallen in";
  }
}

std::string words_for(const Game& game, const Event& event) {
  switch (event.what) {
    case Happened::entered: {
      const auto pursues = [](const Actor& monster) { return monster.pursues; };
      const bool ambush = std::any_of(game.monsters.begin(), game.monsters.end(), pursues);
      return ambush ? "You cannot hurt " + game.data->boss.creature.title + " here. Run!" : "";
    }
    case Happened::refused: return why_shut(game, event.link);
    case Happened::unlocked: return "Unlocked";
    case Happened::revealed:
      return is_terrain(game, event.link) ? "The way is clear" : "A secret door!";
    case Happened::opened: return "The shutters rise";
    case Happened::flipped: return "Somewhere, gates move";
    case Happened::taken: {
      const warren::MarkerKind role = event.origin.kind;
      const bool prize = role == warren::MarkerKind::key || role == warren::MarkerKind::item;
      return prize ? "You found the " + event.object->title : "";
    }
    default: return "";
  }
}

}  // namespace

void write_messages(Game& game) {
  if (game.message.steps > 0) --game.message.steps;
  for (const Event& event : game.events) {
    if (event.what == Happened::entered && game.message.spot) game.message = {};
    std::string words = words_for(game, event);
    if (!words.empty()) game.message = {std::move(words), 2 * steps_per_second};
  }
}

}  // namespace quest
