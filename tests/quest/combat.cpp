#include "quest/arena.hpp"

namespace quest {

TEST_CASE("the monster that is hit is the one that dies") {
  for (const Side side : warren::all_sides) {
    Game game = arena({"#####", "#.P.#", "#P@P#", "#.P.#", "#####"});
    const Point target = game.player.at + warren::direction(side) * tile;
    auto events = hold(game, {.move = warren::direction(side), .attack = true}, 1);
    REQUIRE(times(events, Happened::killed) == 1);
    CHECK(events.back().at == target);
    hold(game, {}, 30);
    CHECK(game.monsters.size() == 3);
    for (const Actor& monster : game.monsters) CHECK((monster.at != target && monster.health == 2));
  }
}

TEST_CASE("the sword is a box apart from the hurtbox, and hits once a swing") {
  Game game = arena({"#####", "#@S.#", "#####"});
  CHECK(!hitbox(game.player));
  hold(game, {.move = {1, 0}, .attack = true}, 1);
  CHECK(hitbox(game.player).value_or(Rect{}).overlaps(game.monsters[0].hurtbox()));
  hold(game, {}, 40);
  CHECK(!hitbox(game.player));
  CHECK(game.monsters[0].health == 49);
  CHECK(game.player.health == 6);
}

TEST_CASE("resistances scale damage, and only a full one stops it") {
  const auto taken = [](Attack attack) {
    Game game = arena({"#####", "#@.S#", "#####"});
    damage(game, game.monsters[0], attack, {});
    return 50 - game.monsters[0].health;
  };
  CHECK(taken({4, Element::blade}) == 2);
  CHECK(taken({1, Element::blade}) == 1);
  CHECK(taken({4, Element::blunt}) == 6);
  CHECK(taken({4, Element::fire}) == 0);
  CHECK(taken({900, Element::blunt}) == 50);
}

TEST_CASE("a touch takes half a heart and gives a moment of safety, until the game is lost") {
  Game game = arena({"####", "#@P#", "####"});
  std::vector<int> hits;
  while (game.outcome == Outcome::playing && game.steps < 1000) {
    if (times(hold(game, go_east, 1), Happened::hurt) > 0) hits.push_back(game.steps);
    REQUIRE(game.player.health == 6 - std::ssize(hits));
  }
  REQUIRE(hits.size() == 6);
  for (std::size_t i = 1; i < hits.size(); ++i) CHECK(hits[i] - hits[i - 1] >= 60);
  CHECK(game.outcome == Outcome::lost);
}

TEST_CASE("a pot blocks, is lifted, and breaks on a wall, on a monster or after four tiles") {
  const auto thrown = [](const std::string& row) {
    const std::string wall(row.size(), '#');
    Game game = arena({wall, row, wall});
    hold(game, go_east, 30);
    CHECK(tile_of(game.player.at).x == 1);
    hold(game, {.use = true}, 1);
    CHECK((game.player.carrying != nullptr && game.objects.empty()));
    CHECK(player_can_stand(game, {2, 1}));
    hold(game, {.use = true}, 1);
    while (!game.projectiles.empty() && game.steps < 200) step(game, {});
    REQUIRE(times(game.events, Happened::broke) == 1);
    return game;
  };
  const Game open = thrown("#@o.::.....#");
  CHECK(open.events.back().at.x - open.player.at.x == 4 * tile);
  REQUIRE(open.objects.size() == 1);
  CHECK(open.tile_at(tile_of(open.objects[0].at)) == warren::Tile::floor);  // Not in the pit.
  CHECK(open.feats.earned.empty());

  CHECK(tile_of(thrown("#@o.#......#").events.back().at).x == 3);

  const Game hit = thrown("#@o.PP.....#");
  REQUIRE(hit.monsters.size() == 1);
  CHECK(tile_of(hit.monsters[0].at).x == 5);
  CHECK(hit.feats.earned == std::vector<std::string>{"Crockery"});
}

TEST_CASE("a shot outlives its shooter, crosses pits, and is not fired through a wall") {
  Game game = arena({"#########", "#@.::.PG#", "#########"});
  while (game.projectiles.empty() && game.steps < 1000) step(game, {});
  game.monsters.pop_back();
  hold(game, {}, 60);
  CHECK(game.player.health == 5);
  CHECK(game.monsters[0].health == 2);
  CHECK(game.projectiles.empty());

  Game hidden = arena({"#######", "#@.#.G#", "#.....#", "#######"});
  CHECK(times(hold(hidden, {}, 600), Happened::broke) == 0);
}

TEST_CASE("a chaser finds its way round a wall") {
  Game game = arena({"#######", "#@.#.H#", "#..#..#", "#.....#", "#######"});
  CHECK(times(hold(game, {}, 600), Happened::hurt) > 0);
}

TEST_CASE("drops follow their weights, and do what they say") {
  Game game = arena({"#####", "#@.P#", "#####"});
  game.events.assign(2000, {Happened::killed, game.player.at, {}, game.monsters[0].kind});
  drop_loot(game);
  const auto drops = std::ssize(game.objects);
  game.player.health = 1;
  step(game, {});
  CHECK(std::abs(drops - 1000) < 100);
  CHECK(std::abs(game.player.coins - 750) < 100);
  CHECK(game.player.health == 6);
}

TEST_CASE("the boss casts, acts and waits, and draws from the near table when near") {
  Game game = arena({"#######", "#.....#", "#@.B..#", "#.....#", "#######"});
  game.setup.invulnerable = true;
  const Actor& boss = game.monsters[0];
  const auto lasts = [&](Actor::Phase phase) {
    const int first = game.steps;
    while (boss.phase == phase && game.steps < 1000) step(game, {});
    return game.steps - first;
  };
  lasts(Actor::Phase::wait);
  for (int round = 0; round < 5; ++round) {
    CHECK(boss.action->kind == BossAction::Kind::shoot);
    CHECK(lasts(Actor::Phase::cast) == 20);
    CHECK(game.projectiles.size() == 8);
    lasts(Actor::Phase::act);
    CHECK(lasts(Actor::Phase::wait) == 30);
  }
}

TEST_CASE("from afar the boss dashes by its weights, and never ends in a wall") {
  Game game = arena({"##########", "#@..#....#", "#.#...::.#", "#...#.o..#", "#.::..#..#",
                     "#...#...B#", "##########"});
  game.setup.invulnerable = true;
  Actor& boss = game.monsters[0];
  const auto free = [&](Point cell) { return monster_can_stand(game, boss, cell); };
  warren::Random<> random(5);
  int dashes = 0;
  int moved = 0;
  for (int round = 0; round < 400; ++round) {
    const Point from = boss.at;
    game.player.at = from + turned({random.between(4, 9) * tile, 0}, round);
    while (boss.phase == Actor::Phase::wait) update_boss(game, boss);
    while (boss.phase != Actor::Phase::wait) update_boss(game, boss);
    REQUIRE(boss.action->kind != BossAction::Kind::shoot);
    REQUIRE(stands_on(boss.at, free));
    if (boss.action->kind != BossAction::Kind::dash) continue;
    ++dashes;
    moved += length(boss.at - from) > tile ? 1 : 0;
  }
  CHECK(std::abs(dashes - 300) < 40);
  CHECK(moved > 30);
}

TEST_CASE("the boss stays dead, and beating it unhurt is an achievement") {
  for (const bool hurt : {false, true}) {
    Game game = arena({"######", "#@..B#", "######"});
    if (hurt) damage(game, game.player, {1}, {});
    damage(game, game.monsters[0], {100, Element::blade}, {});
    update_combat(game);
    remember(game);
    award_feats(game);
    CHECK(game.feats.earned.size() == (hurt ? 0 : 1));
    load_floor(game);
    CHECK(game.monsters.empty());
  }
}

}  // namespace quest
