// Which screen is up, and what leads from one to the next.
#include "sim/screens.hpp"

#include "sim/systems.hpp"

namespace quest {
namespace {

void show(Session& session, Screen screen) {
  session.screen = screen;
  session.steps = 0;
}

// The first game. A campaign is refused here if any of its temples would be.
warren::Result<Game> offer(const Data& data, const Setup& setup) {
  for (Setup later = setup; later.world == World::campaign && later.level < campaign_temples;) {
    ++later.level;
    if (const auto temple = make_dungeon(data, later); !temple) return temple.error();
  }
  return new_game(data, setup);
}

// Left and right choose the world, and up and down the seed.
void choose(Session& session, Point move) {
  Setup setup = session.setup;
  const int worlds = static_cast<int>(world_names.size());
  setup.world = static_cast<World>((static_cast<int>(setup.world) + move.x + worlds) % worlds);
  if (move.y < 0) ++setup.seed.value;
  if (move.y > 0 && setup.seed.value > 0) --setup.seed.value;
  if (auto game = offer(*session.data, setup)) {
    session.setup = setup;
    session.game = *std::move(game);
  }
}

// A campaign goes on until its last temple is won.
void leave_ending(Session& session) {
  const Game& game = session.game;
  const bool again = game.setup.world == World::campaign && game.outcome == Outcome::lost;
  if (!again && !has_next_temple(game)) return show_title(session);
  session.game = *go_on(game);  // `offer` has made it once.
  show(session, Screen::play);
}

}  // namespace

warren::Result<Session> new_session(const Data& data, const Setup& setup) {
  auto game = offer(data, setup);
  if (!game) return game.error();
  return Session{&data, setup, *std::move(game)};
}

void show_title(Session& session) {
  choose(session, {});
  show(session, Screen::title);
}

void step(Session& session, const Input& input) {
  ++session.steps;
  const bool pressed = input.attack || input.use;
  if (session.screen == Screen::title) {
    if (input.move != Point{} && session.held == Point{}) choose(session, input.move);
    if (pressed) show(session, Screen::play);
  } else {
    step(session.game, input);
    const Outcome outcome = session.game.outcome;
    if (session.screen == Screen::play && outcome != Outcome::playing) {
      show(session, outcome == Outcome::won ? Screen::victory : Screen::game_over);
    } else if (session.screen != Screen::play && pressed && session.steps > steps_per_second) {
      leave_ending(session);  // Not at once, or a last frantic swing would skip the ending.
    }
  }
  session.held = input.move;
}

}  // namespace quest
