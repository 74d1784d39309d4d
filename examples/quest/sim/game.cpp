// Starts a game, and runs the systems in order.
#include "sim/systems.hpp"

namespace quest {

warren::Result<Game> new_game(const Data& data, const Setup& setup) {
  auto dungeon = make_dungeon(data, setup);
  if (!dungeon) return dungeon.error();
  return game_in(*std::move(dungeon), data, setup);
}

Game game_in(warren::Dungeon dungeon, const Data& data, const Setup& setup) {
  Game game = {.data = &data, .setup = setup, .dungeon = std::move(dungeon)};
  game.state = warren::first_state(game.graph());
  game.random = warren::Random<>(setup.seed.split(0));
  for (const auto& floor : game.dungeon.floors) game.memory.seen.emplace_back(floor.size());
  game.player.kind = &data.hero;
  game.player.health = data.hero.health;
  game.player.at = centre_of(game.dungeon.find(warren::MarkerKind::start)->at.point());
  load_floor(game);
  game.memory.visited.insert(place_of(game, game.state.room));
  return game;
}

bool has_next_temple(const Game& game) {
  return game.setup.world == World::campaign && game.setup.level < campaign_temples;
}

// The items need no carrying: a temple's first_state holds those of the temples before it.
warren::Result<Game> go_on(const Game& game) {
  Setup setup = game.setup;
  if (game.outcome == Outcome::won) ++setup.level;
  auto next = new_game(*game.data, setup);
  if (!next) return next;
  if (game.outcome == Outcome::won) next->player.coins = game.player.coins;
  next->feats.earned = game.feats.earned;
  return next;
}

void step(Game& game, const Input& input) {
  game.events.clear();
  if (game.outcome != Outcome::playing) return;
  ++game.steps;

  if (game.passage.steps > 0) {
    walk_passage(game);
  } else {
    const Point cell = tile_of(game.player.at);
    update_player(game, input);
    if (tile_of(game.player.at) != cell) {
      look_around(game);
      spread_scent(game);
    }
    update_monsters(game);
    update_projectiles(game);
    update_combat(game);
    touch_objects(game);
    game.camera = camera_target(game);
    update_doors(game);
  }

  drop_loot(game);
  remember(game);
  write_messages(game);
  award_feats(game);
  if (input.hint && game.passage.steps == 0) game.message = hint(game);
}

}  // namespace quest
