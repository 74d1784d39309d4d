// The title, play, game over and victory.
#pragma once

#include "sim/game.hpp"

namespace quest {

enum class Screen : std::uint8_t { title, play, game_over, victory };

struct Session {
  const Data* data = nullptr;
  Setup setup = {};
  Game game = {};  // At the title it is the dungeon on offer, and stands still.
  Screen screen = Screen::title;
  int steps = 0;    // On this screen.
  Point held = {};  // The last step's move, so that the title takes one notch to a press.
};

warren::Result<Session> new_session(const Data& data, const Setup& setup);
void step(Session& session, const Input& input);
void show_title(Session& session);

}  // namespace quest
