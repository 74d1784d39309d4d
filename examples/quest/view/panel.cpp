// Hearts, keys and the minimap beside the stage, and the message under it.
#include "view/view.hpp"

namespace quest {
namespace {

constexpr int margin = stage.width + 5;

void draw_hearts(Canvas& canvas, const Player& player) {
  const Rect whole = canvas.clip;
  const int hearts = (player.kind->health + 1) / 2;
  for (int heart = 0; heart < hearts; ++heart) {
    const Point at = {margin + 4 + heart * std::min(11, 66 / hearts), 80};
    canvas.sprite("heart", 0x383850, at);
    const int halves = std::clamp(player.health - 2 * heart, 0, 2);
    canvas.clip = {at.x - 4, at.y - 5, 5 * halves, 10};
    canvas.sprite("heart", 0xf04058, at);
    canvas.clip = whole;
  }
}

void draw_pack(Canvas& canvas, const Game& game) {
  canvas.sprite("coin", gold, {margin + 4, 93});
  canvas.text(std::to_string(game.player.coins), {margin + 11, 91}, paper);
  int slot = 0;
  for (const auto* names : {&game.state.keys, &game.state.items}) {
    for (const warren::Name name : *names) {
      if (is_latch(game, name)) continue;
      canvas.sprite(thing_of(game, name).look, {margin + 5 + slot % 7 * 10, 107 + slot / 7 * 12});
      ++slot;
    }
  }
}

std::string prompt(const Game& game) {
  if (game.outcome != Outcome::playing) return "";
  if (game.message.steps > 0) return game.message.text;
  if (game.player.carrying != nullptr) return "X: throw";
  const warren::Tile ground = game.tile_at(tile_of(game.player.at));
  if (ground == warren::Tile::stairs_up) return "X: go up";
  if (ground == warren::Tile::stairs_down) return "X: go down";
  return lever_in_reach(game) != nullptr ? "X: pull the lever" : "";
}

}  // namespace

void draw_panel(Canvas& canvas, const Game& game) {
  const std::string world =
      game.setup.world == World::campaign
          ? std::to_string(game.setup.level) + " of " + std::to_string(campaign_temples)
          : world_names[static_cast<std::size_t>(game.setup.world)];
  const int depth = game.graph().rooms[game.state.room].depth;
  canvas.text(world, {margin, 4}, gold);
  const std::string where = game.dungeon.window ? "depth " + std::to_string(depth)
                                                : "floor " + std::to_string(game.floor + 1);
  canvas.text(where, {margin + 70 - text_width(where), 4}, slate);
  draw_minimap(canvas, game, {margin, 14, 70, 56});
  draw_hearts(canvas, game.player);
  draw_pack(canvas, game);
  canvas.text("Z sword", {margin, 137}, slate);
  canvas.text("X lift or use", {margin, 144}, slate);
  canvas.text("H hint", {margin, 151}, slate);

  canvas.centred(prompt(game), {stage.width / 2, stage.height + 7}, paper);
  for (const Actor& monster : game.monsters) {
    if (!game.is_boss(monster) || monster.room != game.state.room || !is_awake(game, monster))
      continue;
    canvas.fill({53, stage.height - 8, 102, 5}, ink);
    canvas.fill({54, stage.height - 7, 100 * monster.health / monster.kind->health, 3}, 0xf04058);
  }
}

}  // namespace quest
