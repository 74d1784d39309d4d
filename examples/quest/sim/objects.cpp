// What the player touches or pulls: pickups, keys, items, levers and the relic at the goal.
#include "sim/systems.hpp"

namespace quest {
namespace {

// Returns whether the object is used up.
bool take(Game& game, const Object& object) {
  Player& player = game.player;
  switch (object.role) {
    case warren::MarkerKind::key:
      return !!warren::play(game.graph(), game.state,
                            {.action = warren::Action::take_key, .name = object.name});
    case warren::MarkerKind::item:
      if (game.graph().rooms[object.room].forced) return true;  // Warren gave it at the door.
      return !!warren::play(game.graph(), game.state,
                            {.action = warren::Action::take_item, .name = object.name});
    case warren::MarkerKind::loot:
      player.health = std::min(player.health + object.kind->heals, player.kind->health);
      player.coins += object.kind->coins;
      return true;
    case warren::MarkerKind::goal:
      if (is_guarded(game)) return false;
      game.outcome = Outcome::won;
      return true;
    default: return false;
  }
}

}  // namespace

const Object* lever_in_reach(const Game& game) {
  // Not from a doorway, where the gate could come down on the player.
  const auto inside = [&](Point cell) { return game.room_at[cell] == game.state.room; };
  const Object* nearest = nullptr;
  int reach = tile;
  for (const Object& object : game.objects) {
    if (object.role != warren::MarkerKind::lever || object.room != game.state.room) continue;
    if (length(object.at - game.player.at) >= reach) continue;
    reach = length(object.at - game.player.at);
    nearest = &object;
  }
  return nearest != nullptr && stands_on(game.player.at, inside) ? nearest : nullptr;
}

bool pull_lever(Game& game) {
  const Object* lever = lever_in_reach(game);
  if (lever == nullptr || !warren::play(game.graph(), game.state,
                                        {.action = warren::Action::flip, .name = lever->name})) {
    return false;
  }
  game.events.push_back({.what = Happened::flipped, .at = lever->at, .object = lever->kind});
  return true;
}

bool is_guarded(const Game& game) {
  return std::any_of(game.monsters.begin(), game.monsters.end(),
                     [&](const Actor& monster) { return game.is_boss(monster); });
}

void touch_objects(Game& game) {
  if (game.outcome != Outcome::playing) return;
  const Rect reach = box_round(game.player.at, 9 * pixel);
  std::erase_if(game.objects, [&](const Object& object) {
    if (!reach.contains(object.at) || object.room != game.state.room) return false;
    if (!take(game, object)) return false;
    game.events.push_back(
        {.what = Happened::taken, .at = object.at, .origin = object.origin, .object = object.kind});
    return true;
  });
}

}  // namespace quest
