// Walking, the sword, lifting and throwing.
#include "sim/systems.hpp"

namespace quest {
namespace {

// On a diagonal the player keeps facing the way that they were, if that is one of the two.
void turn(Player& player, Point move) {
  const Point ahead = warren::direction(player.facing);
  if (move == Point{} || ahead.x * move.x + ahead.y * move.y > 0) return;
  if (move.x != 0) {
    player.facing = move.x > 0 ? Side::east : Side::west;
  } else {
    player.facing = move.y > 0 ? Side::south : Side::north;
  }
}

void walk(Game& game, Point move) {
  Player& player = game.player;
  if (move == Point{}) return;
  const auto free = [&](Point cell) { return player_can_stand(game, cell); };
  const Point from = player.at;
  const Point cell = tile_of(from);
  player.heading = scaled(move, player.kind->speed);
  player.at = slide(from, player.heading, free);

  for (const Point way : {Point{move.x, 0}, Point{0, move.y}}) {
    const bool stopped = way.x != 0 ? player.at.x == from.x : way.y != 0 && player.at.y == from.y;
    if (!stopped) continue;
    if (free(cell + way)) {
      // Caught on the corner of a gap: ease toward its middle.
      const Point off = centre_of(cell) - from;
      const Point aside = way.x != 0 ? Point{0, off.y} : Point{off.x, 0};
      if (way == move) player.at = slide(from, scaled(aside, pixel), free);
    } else if (const warren::LinkId link = door_at(game, cell + way); link != warren::no_link) {
      push_door(game, link);
    }
  }
}

bool lift(Game& game) {
  Player& player = game.player;
  const Point hands = player.at + warren::direction(player.facing) * (10 * pixel);
  const auto found = std::find_if(game.objects.begin(), game.objects.end(), [&](const Object& o) {
    return o.role == warren::MarkerKind::prop && o.kind->thrown != nullptr &&
           box_round(o.at, 10 * pixel).contains(hands);
  });
  if (found == game.objects.end()) return false;
  player.carrying = found->kind;
  game.blocked[tile_of(found->at)] = 0;
  game.events.push_back(
      {.what = Happened::lifted, .at = found->at, .origin = found->origin, .object = found->kind});
  game.objects.erase(found);
  return true;
}

// The item for the gate that the player faces, or else the last one that can be thrown.
const ObjectKind* item_in_hand(const Game& game) {
  const ObjectKind* last = nullptr;
  for (const warren::Name item : game.state.items) {
    const ObjectKind& tool = thing_of(game, item);
    if (tool.thrown == nullptr) continue;
    last = &tool;
    for (int ahead = 1; ahead <= tool.thrown->range / tile; ++ahead) {
      const warren::LinkId gate =
          door_at(game, tile_of(game.player.at) + warren::direction(game.player.facing) * ahead);
      if (gate != warren::no_link && is_gap(game, gate) && &tool_for(game, gate) == &tool)
        return &tool;
    }
  }
  return last;
}

// An item that can be thrown comes back, so it flies only once at a time.
void use_item(Game& game) {
  const ObjectKind* tool = item_in_hand(game);
  const auto is_it = [&](const Projectile& shot) { return shot.thrown == tool; };
  if (tool == nullptr || std::any_of(game.projectiles.begin(), game.projectiles.end(), is_it))
    return;
  launch(game, *tool->thrown, game.player.at, warren::direction(game.player.facing), tool);
}

void throw_load(Game& game) {
  Player& player = game.player;
  const ObjectKind* load = std::exchange(player.carrying, nullptr);
  launch(game, *load->thrown, player.at, warren::direction(player.facing), load);
}

}  // namespace

bool player_can_stand(const Game& game, Point cell) {
  if (!game.dungeon.walkable(warren::on_floor(cell, game.floor))) return false;
  const warren::LinkId link = door_at(game, cell);
  return game.blocked[cell] == 0 && (link == warren::no_link || is_open(game, link));
}

Rect sword_box(Point at, Side facing) {
  return box_round(at + warren::direction(facing) * (12 * pixel), 9 * pixel);
}

// The blade cuts in the first part of a swing. It has nothing to do with the player's hurtbox.
std::optional<Rect> hitbox(const Player& player) {
  if (player.swing <= swing_steps / 3) return std::nullopt;
  return sword_box(player.at, player.facing);
}

void update_player(Game& game, const Input& input) {
  Player& player = game.player;
  player.heading = {};
  if (player.swing > 0) --player.swing;
  if (player.reeling > 0) {
    player.at =
        slide(player.at, player.knock, [&](Point cell) { return player_can_stand(game, cell); });
    return;
  }
  if (player.swing > 0) return;

  turn(player, input.move);
  if (player.carrying != nullptr && (input.attack || input.use)) {
    throw_load(game);
  } else if (input.attack) {
    player.swing = swing_steps;
    strike_door(game, tile_of(player.at) + warren::direction(player.facing));
  } else if (input.use) {
    if (!take_stairs(game) && !pull_lever(game) && !lift(game)) use_item(game);
  } else {
    walk(game, input.move);
  }
}

}  // namespace quest
