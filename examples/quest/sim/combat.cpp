// Damage. Swords, touches, shots and pots all come through one function.
#include "sim/systems.hpp"

namespace quest {

bool damage(Game& game, Actor& target, Attack attack, Point from,
            const ProjectileKind* projectile) {
  if (target.health <= 0 || target.invulnerable > 0 || attack.damage == 0) return false;
  if (&target == &game.player && game.setup.invulnerable) return false;
  const Creature& kind = *target.kind;
  // Rounded up, so that only a resistance of 100 stops a hit altogether.
  const int share = 100 - kind.resists[static_cast<std::size_t>(attack.element)];
  const int amount =
      target.pursues ? 0 : std::min((attack.damage * share + 99) / 100, target.health);
  target.health -= amount;
  if (amount > 0) target.invulnerable = kind.recovery;
  if (amount > 0 && !kind.heavy) {
    target.reeling = 8;
    target.knock = scaled(target.at - from, 5 * pixel / 2);
  }
  Event event = {Happened::hurt, target.at, target.origin, &kind};
  event.projectile = projectile;
  event.amount = amount;
  game.events.push_back(event);
  if (target.health == 0) {
    event.what = Happened::killed;
    game.events.push_back(event);
  }
  return true;
}

void update_combat(Game& game) {
  Player& player = game.player;
  const auto recover = [](Actor& actor) {
    if (actor.invulnerable > 0) --actor.invulnerable;
    if (actor.reeling > 0) --actor.reeling;
  };
  recover(player);
  const std::optional<Rect> blade = hitbox(player);
  for (Actor& monster : game.monsters) {
    recover(monster);
    if (blade && blade->overlaps(monster.hurtbox())) {
      damage(game, monster, player.kind->attack, player.at);
    }
    if (monster.health > 0 && monster.hurtbox().overlaps(player.hurtbox())) {
      damage(game, player, monster.kind->attack, monster.at);
    }
  }
  // The dead leave only here, so no system ever holds a monster that has moved in the list.
  std::erase_if(game.monsters, [](const Actor& monster) { return monster.health == 0; });
  if (player.health == 0) game.outcome = Outcome::lost;
}

}  // namespace quest
