// The boss waits, draws an action from one of two tables, casts it as a warning, and acts.
#include <warren/query/free_spot.hpp>

#include "sim/systems.hpp"

namespace quest {
namespace {

constexpr int dash_speed = 7 * pixel / 2;

void begin_cast(Game& game, Actor& boss) {
  const Boss& rules = game.data->boss;
  const bool close = length(game.player.at - boss.at) <= rules.near_within;
  const auto& table = close ? rules.when_near : rules.when_far;
  if (!table) return;
  boss.action = &table->draw(game.random);
  boss.phase = Actor::Phase::cast;
  boss.timer = boss.action->cast;
  if (boss.action->kind != BossAction::Kind::dash) return;

  // Aimed now, so that the warning is fair. last_free stops it short of whatever is in the way.
  const auto floor = warren::map_of(
      game.room_at.size(), [&](Point cell) { return monster_can_stand(game, boss, cell); });
  const Point aim = boss.at + scaled(game.player.at - boss.at, boss.action->tiles * tile);
  const Point from = tile_of(boss.at);
  boss.dash_to = centre_of(warren::last_free(floor, from, tile_of(aim)).value_or(from));
}

void begin_action(Game& game, Actor& boss) {
  const BossAction& action = *boss.action;
  boss.phase = Actor::Phase::act;
  switch (action.kind) {
    case BossAction::Kind::walk: boss.timer = action.tiles * tile / boss.kind->speed; break;
    case BossAction::Kind::dash:
      boss.timer = length(boss.dash_to - boss.at) / dash_speed + 1;
      break;
    case BossAction::Kind::shoot:
      boss.timer = 1;
      for (int shot = 0; shot < action.count; ++shot) {
        const int turns = action.spread * (2 * shot - action.count + 1) / 2;
        launch(game, *action.projectile, boss.at,
               turned(scaled(game.player.at - boss.at, tile), turns));
      }
  }
}

void act(const Game& game, Actor& boss) {
  if (boss.action->kind == BossAction::Kind::dash) {
    const Point left = boss.dash_to - boss.at;
    boss.at = boss.at + Point{left.x / boss.timer, left.y / boss.timer};
  } else if (boss.action->kind == BossAction::Kind::walk) {
    boss.at = slide(boss.at, chase(game, boss),
                    [&](Point cell) { return monster_can_stand(game, boss, cell); });
  }
}

}  // namespace

void update_boss(Game& game, Actor& boss) {
  if (boss.phase == Actor::Phase::act) act(game, boss);
  if (--boss.timer > 0) return;
  switch (boss.phase) {
    case Actor::Phase::wait: return begin_cast(game, boss);
    case Actor::Phase::cast: return begin_action(game, boss);
    case Actor::Phase::act: boss.phase = Actor::Phase::wait; boss.timer = boss.action->wait;
  }
}

}  // namespace quest
