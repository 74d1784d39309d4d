// What to do next. The solver plans from the game's own State, room by room; shutters and the boss
// are the game's business, and come first.
#include <warren/locks/solve.hpp>

#include "sim/systems.hpp"

namespace quest {
namespace {

// The tile of the nearest of `list` in the player's room that passes `test`.
template <class T, class Test>
std::optional<Point> nearest(const Game& game, const std::vector<T>& list, Test test) {
  const T* best = nullptr;
  for (const T& each : list) {
    if (each.room != game.state.room || !test(each)) continue;
    if (best == nullptr || length(each.at - game.player.at) < length(best->at - game.player.at)) {
      best = &each;
    }
  }
  if (best == nullptr) return std::nullopt;
  return tile_of(best->at);
}

std::optional<Point> object_spot(const Game& game, warren::MarkerKind role,
                                 warren::Name name = warren::Name::none) {
  return nearest(game, game.objects,
                 [&](const Object& object) { return object.role == role && object.name == name; });
}

// The end of a link that is in the player's room, facing out of it.
warren::Door near_door(const Game& game, warren::LinkId id) {
  const warren::Link& link = game.graph().links[id];
  const auto doors = game.graph().doors_of(link);
  if (link.from == game.state.room) return doors.front();
  return {doors.back().at, warren::opposite(doors.back().faces)};
}

std::string words_for(const Game& game, const warren::Step& step) {
  if (step.link == warren::no_link) {
    return (step.action == warren::Action::flip ? "Pull the " : "Get the ") +
           thing_of(game, step.name).title;
  }
  if (game.graph().links[step.link].kind == warren::LinkKind::stairs) return "Take the stairs";
  if (game.graph().links[step.link].jumps()) return "Take the portal";
  constexpr std::array<const char*, 4> sides = {"north", "east", "south", "west"};
  const std::string side = sides[static_cast<std::size_t>(near_door(game, step.link).faces)];
  if (is_hidden(game, step.link)) return "Strike the " + side + " wall";
  if (is_gap(game, step.link))
    return "Use the " + tool_for(game, step.link).title + " to the " + side;
  return step.action == warren::Action::unlock ? "Unlock the " + side + " door" : "Go " + side;
}

}  // namespace

std::optional<Point> shutter_spot(const Game& game) {
  if (!shutters_down(game)) return std::nullopt;
  if (game.graph().rooms[game.state.room].shutter == warren::Shutter::floor_switch) {
    return object_spot(game, warren::MarkerKind::floor_switch);
  }
  return nearest(game, game.monsters, [](const Actor&) { return true; });
}

std::optional<Point> goal_spot(const Game& game) {
  const auto boss = nearest(game, game.monsters, [&](const Actor& m) { return game.is_boss(m); });
  return boss ? boss : object_spot(game, warren::MarkerKind::goal);
}

// Where in the player's room a step is made.
Point spot_for(const Game& game, const warren::Step& step) {
  using warren::MarkerKind;
  if (step.link != warren::no_link) return near_door(game, step.link).at.point();
  const MarkerKind role = step.action == warren::Action::take_key    ? MarkerKind::key
                          : step.action == warren::Action::take_item ? MarkerKind::item
                                                                     : MarkerKind::lever;
  return object_spot(game, role, step.name).value_or(tile_of(game.player.at));
}

Message hint(const Game& game) {
  constexpr int steps = 4 * steps_per_second;
  if (const auto spot = goal_spot(game)) {
    return {is_guarded(game) ? "Defeat " + game.data->boss.creature.title
                             : "Claim the " + game.data->thing("goal").title,
            steps, spot};
  }
  if (const auto spot = shutter_spot(game)) {
    const bool fight = game.graph().rooms[game.state.room].shutter == warren::Shutter::monsters;
    return {fight ? "Defeat every monster here" : "Step on the switch", steps, spot};
  }
  if (game.dungeon.window) return {"There is no end. How deep can you go?", steps};
  const auto report = warren::solve(game.graph(), {.from = game.state});
  if (!report || report->solution.empty()) return {"No way on is known", steps};
  const warren::Step& next = report->solution.front();
  return {words_for(game, next), steps, spot_for(game, next)};
}

}  // namespace quest
