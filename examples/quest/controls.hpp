// The keyboard and gamepads, as the simulation's Input.
#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

#include "sim/game.hpp"

namespace quest {

struct Presses {
  Input input;
  bool boxes = false;  // Turn the overlay on or off.
  bool back = false;   // To the title, or from there out of the game.
  bool quit = false;
};

class Controls {
 public:
  // What is held now, and what went down since the last call. So a tap is never lost.
  Presses read();

 private:
  void handle(const SDL_Event& event, Presses& presses);

  std::vector<std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>> pads_;
};

}  // namespace quest
