// The player, monsters, objects and projectiles, and the overlay of their boxes.
#include "view/view.hpp"

namespace quest {
namespace {

bool in_sight(const Game& game, Point at) {
  return game.by_screens() || game.view.sees(tile_of(at));
}

// Up and down by `height` pixels.
int bob(const Game& game, int phase, int height) {
  return std::abs((game.steps / 6 + phase) % (2 * height) - height);
}

// Stands a sprite on the ground at `at`, or `lift` pixels above it.
void stand(Canvas& canvas, const Game& game, Look look, Point at, int lift, Pose pose = {}) {
  const Point feet = on_stage(game, at) + Point{0, 6};
  canvas.oval(feet - Point{0, 1}, {std::max(3, look.sprite->width() / 2 - 1), 3}, ink, 38);
  canvas.sprite(look, feet - Point{0, (look.sprite->height() + 1) / 2 + lift}, pose);
}

void draw_object(Canvas& canvas, const Game& game, const Object& object) {
  using warren::MarkerKind;
  const Look look = object.kind->look;
  const Point at = on_stage(game, object.at);
  if (object.role == MarkerKind::floor_switch) {
    const bool pressed = game.memory.opened.contains(place_of(game, object.room));
    canvas.sprite("switch", pressed ? slate : game.steps / 20 % 2 == 0 ? gold : 0xf08830, at);
  } else if (object.role == MarkerKind::lever) {
    const std::vector<warren::Name>& toggles = game.state.toggles;
    const bool on = std::find(toggles.begin(), toggles.end(), object.name) != toggles.end();
    stand(canvas, game, {look.sprite, toggle_colour(on)}, object.at, 0, {.flip = on});
  } else if (object.role == MarkerKind::prop && !object.kind->blocks) {
    canvas.sprite(look, at);
  } else if (object.role == MarkerKind::prop) {
    const bool flicker = object.kind->glows && game.steps / 7 % 2 == 0;
    stand(canvas, game, {look.sprite, shade(look.colour, flicker ? 120 : 100)}, object.at, 0);
  } else if (object.role != MarkerKind::goal || !is_guarded(game)) {
    stand(canvas, game, look, object.at, 1 + bob(game, object.at.x / tile, 2));
  }
}

void draw_monster(Canvas& canvas, const Game& game, const Actor& monster) {
  const Creature& kind = *monster.kind;
  const bool casting = monster.phase == Actor::Phase::cast && monster.action->cast > 1;
  const bool warns = casting || (kind.shoots != nullptr && monster.reload < 25);
  if (casting && monster.action->kind == BossAction::Kind::dash) {
    canvas.oval(on_stage(game, monster.dash_to), {9 + bob(game, 0, 2), 7}, 0xff3040, 45);
  }
  Look look = kind.look;
  if (warns && game.steps / 4 % 2 == 0) look.colour = mix(look.colour, 0xff5040, 70);
  const int phase = static_cast<int>(monster.origin.x & 7);
  const int stride =
      kind.gait == Gait::still || kind.flies ? 0 : (game.steps / 10 + phase) % 2 * 2 - 1;
  stand(canvas, game, look, monster.at, kind.flies ? 3 + bob(game, phase, 3) : 0,
        {.flash = monster.invulnerable > kind.recovery - 6, .stride = stride});
}

void draw_player(Canvas& canvas, const Game& game) {
  const Player& player = game.player;
  const Point at = on_stage(game, player.at);
  const Point ahead = warren::direction(player.facing);
  if (hitbox(player)) {
    // The trail sweeps from one side to the other.
    for (int turns = -5; turns <= std::min(5, 3 * (swing_steps - player.swing) - 3); ++turns) {
      for (int reach = 15; reach <= 19; reach += 2) {
        canvas.oval(at + turned(ahead * reach, turns), {2, 2}, paper, 22 + 3 * turns);
      }
    }
    canvas.sprite("sword", paper, at + ahead * 12, {.points = player.facing});
  }
  if (player.invulnerable / 4 % 2 == 1) return;
  Look look = player.kind->look;
  if (ahead.y < 0) look.sprite = &game.data->sprites.at("hero_back");
  if (ahead.x != 0) look.sprite = &game.data->sprites.at("hero_side");
  const int stride = player.heading == Point{} ? 0 : game.steps / 7 % 2 * 2 - 1;
  stand(canvas, game, look, player.at, 0, {.flip = ahead.x < 0, .stride = stride});
  if (player.carrying != nullptr) canvas.sprite(player.carrying->look, at - Point{0, 14});
}

}  // namespace

// From back to front, a row of tiles at a time.
void draw_figures(Canvas& canvas, const Game& game) {
  const Rect shot = tiles_in_shot(game).grown(1);
  for (int row = shot.y; row < shot.bottom(); ++row) {
    for (const Object& object : game.objects) {
      if (tile_of(object.at).y == row && shot.contains(tile_of(object.at)))
        draw_object(canvas, game, object);
    }
    for (const Actor& monster : game.monsters) {
      if (tile_of(monster.at).y == row && in_sight(game, monster.at))
        draw_monster(canvas, game, monster);
    }
    if (tile_of(game.player.at).y == row) draw_player(canvas, game);
  }
  for (const Projectile& each : game.projectiles) {
    const int lift = each.thrown != nullptr ? 12 * each.range / each.kind->range : 2;
    if (in_sight(game, each.at)) stand(canvas, game, each.kind->look, each.at, lift);
  }
}

// Hurtboxes are green, what does damage is red, and the body that meets walls is blue.
void draw_boxes(Canvas& canvas, const Game& game) {
  const auto outline = [&](Rect box, Colour colour) {
    const Point corner = on_stage(game, box.corner());
    canvas.frame({corner.x, corner.y, box.width / pixel, box.height / pixel}, colour);
  };
  outline(box_round(game.player.at, body_radius), 0x40a0ff);
  outline(game.player.hurtbox(), 0x40ff60);
  for (const Actor& monster : game.monsters) outline(monster.hurtbox(), 0x40ff60);
  for (const Projectile& shot : game.projectiles) outline(shot.hitbox(), 0xff3030);
  if (const auto blade = hitbox(game.player)) outline(*blade, 0xff3030);
}

}  // namespace quest
