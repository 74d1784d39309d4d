#include "quest/arena.hpp"
#include "sim/screens.hpp"
#include "support/seeds.hpp"

namespace quest {
namespace {

// Plays to the end, and checks from outside that the bot keeps to the floor and to the locks.
Game honest_win(Game game, bool careless) {
  Bot bot(careless, game.setup.seed);
  while (game.outcome == Outcome::playing && game.steps < 200'000) {
    const warren::State before = game.state;
    const Point from = game.player.at;
    const int floor = game.floor;
    step(game, bot.decide(game));
    const bool on_floor = stands_on(game.player.at, [&](Point cell) {
      return game.dungeon.legend.walkable(game.tile_at(cell)) && game.blocked[cell] == 0;
    });
    if (!on_floor) FAIL("in a wall at step ", game.steps);
    if (floor == game.floor && length(game.player.at - from) > 2 * pixel) FAIL("a jump");
    if (game.state.room == before.room) continue;
    bool legal = false;
    for (warren::LinkId id = 0; id < game.graph().links.size(); ++id) {
      legal = legal ||
              (game.graph().links[id].other(before.room) == game.state.room &&
               warren::barrier(game.graph(), before, id, before.room) == warren::Barrier::none);
    }
    REQUIRE(legal);
  }
  REQUIRE(game.outcome == Outcome::won);
  CHECK(game.state.room == game.graph().goals[0]);
  CHECK(!is_guarded(game));
  return game;
}

Game for_bot(Setup setup) {
  setup.invulnerable = true;
  return must(new_game(real_data(), setup));
}

}  // namespace

TEST_CASE("the bot wins zelda, by the solver's plan and with keys spent in random order") {
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    CAPTURE(seed);
    const Setup setup = {.seed = seed, .floors = 1 + seed % 3};
    honest_win(for_bot(setup), false);
    const Game careless = honest_win(for_bot(setup), true);
    CHECK(careless.state.keys.empty());
    const std::vector<std::string>& earned = careless.feats.earned;
    CHECK(std::count(earned.begin(), earned.end(), "Locksmith") ==
          (careless.state.unlocked.size() >= 3 ? 1 : 0));
  }
}

TEST_CASE("the bot wins temples, with a rope over a chasm and the miniboss dead") {
  for (int seed = 0; seed < support::seed_count(2); ++seed) {
    for (const bool careless : {false, true}) {
      CAPTURE(seed);
      const Game game = honest_win(
          for_bot({.world = World::temple, .seed = seed, .floors = 1 + seed % 2}), careless);
      CHECK(!game.memory.spanned.empty());
      const std::vector<warren::Marker>& all = game.dungeon.markers;
      const auto is_warden = [&](const warren::Marker& each) {
        return game.graph().names[each.name] == "warden";
      };
      const auto warden = std::find_if(all.begin(), all.end(), is_warden);
      REQUIRE(warden != all.end());
      CHECK(game.memory.gone.contains(place_of(game, warden->at, warden->kind)));
    }
  }
}

TEST_CASE(
    "the bot wins the end of a campaign, with the items and coins of each temple in the next") {
  Game game = for_bot({.world = World::campaign, .seed = 7, .rooms = 24, .level = 7});
  const auto items_of = [](const Game& each) {
    std::set<std::string> titles;
    for (const warren::Name item : each.state.items) titles.insert(thing_of(each, item).title);
    return titles;
  };
  CHECK(items_of(game) ==
        std::set<std::string>{"grapple", "bombs", "flippers", "bow", "lantern", "hammer"});
  const Game won = honest_win(game, false);
  REQUIRE(has_next_temple(won));
  game = must(go_on(won));
  CHECK(game.state.items.size() == 7);
  for (const std::string& item : items_of(game)) CHECK(items_of(won).contains(item));
  CHECK(game.player.coins == won.player.coins);

  game = honest_win(game, true);
  CHECK(!has_next_temple(game));
  std::set<std::string> thrown;
  for (const warren::LinkId gate : game.memory.spanned) thrown.insert(tool_for(game, gate).title);
  CHECK(thrown.size() >= 3);
  CHECK(!items_of(game).contains(real_data().thing("other").title));
}

TEST_CASE("a campaign goes on after a win, and tries the temple again after a loss") {
  Session session = must(new_session(real_data(), {.world = World::campaign, .rooms = 24}));
  for (const Outcome outcome : {Outcome::won, Outcome::lost}) {
    session.screen = Screen::play;
    session.game.outcome = outcome;
    for (int i = 0; i < steps_per_second + 2; ++i) step(session, {.use = true});
    CHECK(session.screen == Screen::play);
    CHECK(session.game.outcome == Outcome::playing);
    CHECK(session.game.setup.level == 2);
  }
}

TEST_CASE("the pursuer cannot be hurt, shuts nobody in, and leaves once the item is found") {
  Setup setup = {.world = World::campaign, .seed = 0, .shutters = 100};
  Game game = for_bot(setup);
  while (game.graph().names[game.graph().story] != "pursuit") {
    REQUIRE(++setup.seed.value < 100);
    game = for_bot(setup);
  }
  Bot bot(false, 0);
  int met = 0;
  int missed = 0;
  while (game.outcome == Outcome::playing && game.steps < 200'000) {
    step(game, bot.decide(game));
    const warren::Name role = game.graph().rooms[game.state.room].role;
    if (times(game.events, Happened::entered) == 0 || game.graph().names[role] != "ambush")
      continue;
    CHECK(!shutters_down(game));
    REQUIRE(game.monsters.size() == (has_new_item(game) ? 0U : 1U));
    ++(game.monsters.empty() ? missed : met);
    for (Actor& pursuer : game.monsters) {
      damage(game, pursuer, {1000, Element::blade}, game.player.at);
      CHECK(pursuer.health == real_data().boss.creature.health);
      CHECK(!goal_spot(game));
    }
  }
  CHECK((met > 0 && missed > 0));
  CHECK(game.outcome == Outcome::won);
}

TEST_CASE("the bot wins every other world that has a goal") {
  for (int seed = 0; seed < support::seed_count(1); ++seed) {
    for (const World world : {World::isaac, World::bsp, World::caves, World::flow, World::delve}) {
      CAPTURE(seed);
      CAPTURE(world);
      honest_win(for_bot({.world = world, .seed = seed}), seed % 2 == 0);
    }
  }
}

TEST_CASE("the bot wins furnished dungeons, and never stands in the furniture") {
  constexpr std::array worlds = {World::bsp,  World::temple, World::delve, World::zelda,
                                 World::flow, World::isaac,  World::caves};
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    CAPTURE(seed);
    const World world = worlds[static_cast<std::size_t>(seed) % worlds.size()];
    const Game game =
        honest_win(for_bot({.world = world, .seed = seed, .furnish = true}), seed % 2 == 1);
    int standing = 0;
    for (const warren::Marker& marker : game.dungeon.markers)
      standing += marker.blocks && is_furniture(game, marker) ? 1 : 0;
    CHECK(standing > 0);
  }
}

TEST_CASE("the bot goes to a bat that sleeps over water, in a room that is shut") {
  honest_win(for_bot({.world = World::flow, .seed = 41}), false);
}

TEST_CASE("the bot wins a dungeon full of toggles, drops and shutters") {
  for (int seed = 0; seed < support::seed_count(1); ++seed) {
    CAPTURE(seed);
    const warren::LockOptions puzzle = {.toggle_gates = 3, .shortcuts = 30, .drops = 70};
    honest_win(for_bot({.seed = seed, .floors = 2, .puzzle = puzzle, .shutters = 100}),
               seed % 2 == 0);
  }
}

TEST_CASE("the bot cannot pass a lock that has no key, and gives up") {
  Game game = arena({"######", "#@.+.#", "######"}, {.key = warren::Name::small_key});
  Bot bot(false, 0);
  bot.follow(game, std::array{warren::Step{warren::Action::go, 0}});
  CHECK(autoplay(game, bot) == Outcome::playing);
  CHECK(game.state.room == 0);
}

}  // namespace quest
