// Shots and thrown pots. Once launched, a projectile moves and collides by itself, and owes nothing
// to whoever launched it.
#include "sim/systems.hpp"

namespace quest {
namespace {

bool hits_wall(Game& game, const Projectile& shot) {
  const Point cell = tile_of(shot.at);
  const warren::Tile ground = game.tile_at(cell);
  if (shot.thrown != nullptr) {
    strike_door(game, cell);
    span_gap(game, cell, *shot.thrown);
  }
  if (ground == warren::Tile::pit || ground == warren::Tile::water) return false;
  return !player_can_stand(game, cell) ||
         (game.by_screens() && door_at(game, cell) != warren::no_link);
}

bool hits_actor(Game& game, const Projectile& shot) {
  const Rect box = shot.hitbox();
  const auto hits = [&](Actor& actor) {
    if (actor.health == 0 || !box.overlaps(actor.hurtbox())) return false;
    damage(game, actor, shot.kind->attack, actor.at - shot.velocity, shot.kind);
    return true;
  };
  if (shot.thrown == nullptr) return hits(game.player);
  return std::any_of(game.monsters.begin(), game.monsters.end(), hits);
}

}  // namespace

void launch(Game& game, const ProjectileKind& kind, Point from, Point way,
            const ObjectKind* thrown) {
  game.projectiles.push_back({&kind, from, scaled(way, kind.speed), kind.range, thrown});
}

void update_projectiles(Game& game) {
  for (Projectile& shot : game.projectiles) {
    shot.at = shot.at + shot.velocity;
    shot.range -= shot.kind->speed;
    if (hits_wall(game, shot)) {
      shot.at = shot.at - shot.velocity;
      shot.range = 0;
    } else if (hits_actor(game, shot)) {
      shot.range = 0;
    }
    if (shot.range > 0) continue;
    game.events.push_back(
        {.what = Happened::broke, .at = shot.at, .object = shot.thrown, .projectile = shot.kind});
  }
  std::erase_if(game.projectiles, [](const Projectile& shot) { return shot.range <= 0; });
}

}  // namespace quest
